"""The entities of an article, found with spaCy."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from keras_memqa.errors import InputError

_NAMED = {"PERSON", "ORG", "GPE", "LOC", "NORP", "FAC", "EVENT", "PRODUCT", "WORK_OF_ART", "LANGUAGE", "LAW"}
_MOST_WORDS = 8
# spaCy's memory grows with the length of a text times the texts in a batch, and it refuses a long one.
PIECE_CHARACTERS = 2000
_BATCH_PIECES = 64
# Where to cut, from the best place to the worst.
_CUTS = (". ", "\n", ", ", " ")
# The recogniser has token vectors of its own, so it needs none of the pipeline's other parts.
_NOT_FOR_ENTITIES = ("tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer")
# A process takes as long to start as to read about this many.
_ARTICLES_WORTH_A_PROCESS = 60


@functools.cache
def english_pipeline() -> Any:
    """spaCy's tagger, parser and entity recogniser."""
    return _loaded(without=["lemmatizer"])


@functools.cache
def _entity_recogniser() -> Any:
    pipeline = _loaded(without=_NOT_FOR_ENTITIES)
    from thinc.api import NumpyOps

    # Matrix products are most of its time, and NumPy's are quicker than those that spaCy brings.
    for layer in pipeline.get_pipe("ner").model.walk():
        layer.ops = NumpyOps(use_blis=False)
    return pipeline


def _loaded(without: Sequence[str]) -> Any:
    try:
        import spacy

        return spacy.load("en_core_web_sm", exclude=without)
    except (ImportError, OSError):
        raise InputError(
            "finding entities and parsing need spaCy. In the keras-memqa folder, run: "
            'pip install ".[spacy]" && python -m spacy download en_core_web_sm. '
            "Without it, list the entities: --entities FILE for documents, candidates for a cloze question"
        ) from None


def in_pieces(text: str) -> Iterator[str]:
    """The text in pieces that are short enough to parse, cut after a sentence or else a word if possible."""
    start = 0
    while len(text) - start > PIECE_CHARACTERS:
        limit = start + PIECE_CHARACTERS
        cuts = [text.rfind(separator, start + PIECE_CHARACTERS // 2, limit) for separator in _CUTS]
        end = next((cut + 1 for cut in cuts if cut >= 0), limit)
        yield text[start:end].strip()
        start = end
    yield text[start:].strip()


def parse(pieces: Iterable[str], disable: Sequence[str] = ()) -> Iterator[Any]:
    """spaCy's reading of each of `in_pieces`, without the steps in `disable`."""
    return english_pipeline().pipe(pieces, disable=disable, batch_size=_BATCH_PIECES)


def entity_spans(parsed: Any) -> list[Any]:
    """A parsed text's entities, without a leading "the" or a final "'s"."""
    spans = []
    for span in parsed.ents:
        span = span[1:] if span[0].text == "the" else span
        span = span[:-1] if len(span) and span[-1].tag_ == "POS" else span
        if len(span) and parsed[span.start].ent_type_ != "ORDINAL":
            spans.append(span)
    return spans


def entities_of_each(articles: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    """The `named_entities` of each article's texts, found on as many cores as pay."""
    import joblib  # slow to import, and most commands never come here

    processes = min(joblib.cpu_count(), len(articles) // _ARTICLES_WORTH_A_PROCESS)
    # Unlike spaCy's own processes, joblib's neither fork TensorFlow's threads nor run the main script again.
    in_parallel = joblib.Parallel(max(processes, 1))
    return in_parallel(joblib.delayed(named_entities)(texts) for texts in articles)


def named_entities(texts: Sequence[str]) -> tuple[str, ...]:
    """Each entity of some texts that belong together: its spellings, the fullest first, parted by tabs."""
    kinds: dict[str, str] = {}
    paragraphs = [line for text in texts for line in text.split("\n") if line.strip()]
    pieces = [piece for paragraph in paragraphs for piece in in_pieces(paragraph)]
    for parsed in _entity_recogniser().pipe(pieces, batch_size=_BATCH_PIECES):
        for span in parsed.ents:
            name = re.sub(r"^(?:[Tt]he |\W)+|(?:['’]s|[^\w.]|(?<=[a-z]{3})\.)+$", "", span.text)
            if span.label_ in _NAMED and not name.islower() and 0 < len(name.split()) <= _MOST_WORDS:
                kinds.setdefault(" ".join(name.split()), span.label_)
    people = {name for name, kind in kinds.items() if kind == "PERSON"}
    return tuple("\t".join(spellings) for spellings in merged(kinds, people))


def merged(names: Iterable[str], people: set[str]) -> list[list[str]]:
    """Groups a name with its other letter cases, its initials, and the part that stands for no other name."""
    groups: list[list[str]] = []
    stands_for: dict[str, set[int]] = {}
    for name in sorted(names, key=lambda name: (-len(name.split()), name.isupper())):
        words = name.replace(".", "").casefold().split()
        spelling = " ".join(words)
        if len(stands_for.get(spelling, ())) != 1:
            stands_for[spelling] = {len(groups)}
            groups.append([])
        (group,) = stands_for[spelling]
        groups[group].append(name)
        for short in _parts_of_a_name(words) if name in people else _initials(name):
            stands_for.setdefault(short, set()).add(group)
    return groups


def _parts_of_a_name(words: list[str]) -> list[str]:
    endings = [" ".join(words[start:]) for start in range(1, len(words))]
    return endings + words[:1]


def _initials(name: str) -> list[str]:
    letters = "".join(word[0] for word in name.split() if word[0].isupper())
    return [letters.casefold()] if len(letters) > 1 else []
