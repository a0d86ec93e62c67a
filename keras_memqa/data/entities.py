"""The entities of an article, found with spaCy."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import Any

from keras_memqa.errors import InputError

_NAMED = {"PERSON", "ORG", "GPE", "LOC", "NORP", "FAC", "EVENT", "PRODUCT", "WORK_OF_ART", "LANGUAGE", "LAW"}
_MOST_WORDS = 8


@functools.cache
def english_pipeline() -> Any:
    try:
        import spacy

        return spacy.load("en_core_web_sm", exclude=["lemmatizer"])
    except (ImportError, OSError):
        raise InputError(
            "finding entities and parsing need spaCy. In the keras-memqa folder, run: "
            'pip install ".[spacy]" && python -m spacy download en_core_web_sm. '
            "Without it, list the entities: --entities FILE for documents, candidates for a cloze question"
        ) from None


def entity_spans(parsed: Any) -> list[Any]:
    """A parsed text's entities, without a leading "the" or a final "'s"."""
    spans = []
    for span in parsed.ents:
        span = span[1:] if span[0].text == "the" else span
        span = span[:-1] if len(span) and span[-1].tag_ == "POS" else span
        if len(span) and parsed[span.start].ent_type_ != "ORDINAL":
            spans.append(span)
    return spans


def named_entities(texts: Sequence[str]) -> list[list[str]]:
    """Each entity of some texts that belong together, as its spellings, the fullest first."""
    pipeline = english_pipeline()
    kinds: dict[str, str] = {}
    paragraphs = [line for text in texts for line in text.split("\n") if line.strip()]
    for parsed in pipeline.pipe(paragraphs, disable=[name for name in pipeline.pipe_names if name != "ner"]):
        for span in parsed.ents:
            name = re.sub(r"^(?:[Tt]he |\W)+|(?:['’]s|[^\w.]|(?<=[a-z]{3})\.)+$", "", span.text)
            if span.label_ in _NAMED and not name.islower() and 0 < len(name.split()) <= _MOST_WORDS:
                kinds.setdefault(" ".join(name.split()), span.label_)
    return merged(kinds, people={name for name, kind in kinds.items() if kind == "PERSON"})


def merged(names: Iterable[str], people: set[str]) -> list[list[str]]:
    """Groups a name with its other letter cases, its initials, and the part that stands for no other name."""
    groups: list[list[str]] = []
    stands_for: dict[str, set[int]] = {}
    for name in sorted(names, key=lambda name: (-len(name.split()), name.isupper())):
        words = name.replace(".", "").casefold().split()
        owners = stands_for.get(" ".join(words), set())
        if len(owners) != 1:
            stands_for[" ".join(words)] = owners = {len(groups)}
            groups.append([])
        (group,) = owners
        groups[group].append(name)
        initials = "".join(word[0] for word in name.split() if word[0].isupper()).casefold()
        parts = [" ".join(words[start:]) for start in range(1, len(words))] + words[:1]
        for short in parts if name in people else [initials] * (len(initials) > 1):
            stands_for.setdefault(short, set()).add(group)
    return groups
