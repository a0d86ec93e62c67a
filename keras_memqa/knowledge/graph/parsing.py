"""Finding the entities of documents, with spaCy."""

from collections.abc import Sequence

from keras_memqa.data.entities import entity_spans, in_pieces, parse
from keras_memqa.knowledge.graph.spotting import sentences_of
from keras_memqa.knowledge.sources.documents import Document


def find_entities(documents: Sequence[Document]) -> list[str]:
    """The people, places, organisations, dates and amounts that the documents name."""
    pieces = [piece for sentence in sentences_of(documents) for piece in in_pieces(sentence.text)]
    names = [span.text for parsed in parse(pieces, disable=["parser"]) for span in entity_spans(parsed)]
    return list(dict.fromkeys(names))
