"""What needs spaCy: finding entities, and parsing sentences."""

import functools
from collections.abc import Sequence
from typing import Any

from keras_memqa.errors import InputError
from keras_memqa.knowledge.documents import Document
from keras_memqa.knowledge.spotting import sentences_of

_NOT_ANSWERS = {"ORDINAL"}


@functools.cache
def english_pipeline() -> Any:
    try:
        import spacy

        return spacy.load("en_core_web_sm", exclude=["lemmatizer"])
    except (ImportError, OSError):
        raise InputError(
            "finding entities and extracting facts need spaCy. In the keras-memqa folder, run: "
            'pip install ".[spacy]" && python -m spacy download en_core_web_sm. '
            "To read documents without it, list the entities with --entities FILE"
        ) from None


def entity_spans(parsed: Any) -> list[Any]:
    """A parsed sentence's entities, without a leading "the" or a final "'s"."""
    spans = []
    for span in parsed.ents:
        span = span[1:] if span[0].text == "the" else span
        span = span[:-1] if len(span) and span[-1].tag_ == "POS" else span
        if len(span) and parsed[span.start].ent_type_ not in _NOT_ANSWERS:
            spans.append(span)
    return spans


def find_entities(documents: Sequence[Document]) -> list[str]:
    """The people, places, organisations, dates and amounts that the documents name."""
    pipeline, texts = english_pipeline(), [sentence.text for sentence in sentences_of(documents)]
    parsed = pipeline.pipe(texts, disable=["parser"])
    return list(dict.fromkeys(span.text for sentence in parsed for span in entity_spans(sentence)))
