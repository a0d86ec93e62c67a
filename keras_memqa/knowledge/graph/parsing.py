"""Finding the entities of documents, with spaCy."""

from collections.abc import Sequence

from keras_memqa.data.entities import english_pipeline, entity_spans
from keras_memqa.knowledge.graph.spotting import sentences_of
from keras_memqa.knowledge.sources.documents import Document


def find_entities(documents: Sequence[Document]) -> list[str]:
    """The people, places, organisations, dates and amounts that the documents name."""
    pipeline, texts = english_pipeline(), [sentence.text for sentence in sentences_of(documents)]
    parsed = pipeline.pipe(texts, disable=["parser"])
    return list(dict.fromkeys(span.text for sentence in parsed for span in entity_spans(sentence)))
