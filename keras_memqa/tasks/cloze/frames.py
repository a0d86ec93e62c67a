"""The frame-semantic rules of Hermann et al. (2015), over spaCy's dependency parse.

A verb or a noun with its dependants stands in for a PropBank frame, and the dependency for the role.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.batching.buckets import padded
from keras_memqa.data.entities import english_pipeline
from keras_memqa.data.example import BLANK
from keras_memqa.tasks.cloze.text import ClozeText
from keras_memqa.text.english import English
from keras_memqa.text.prose import bare
from keras_memqa.text.tokenizer import fold

RULES = 5
_ROLES = {"nsubjpass": "dobj", "agent": "nsubj", "attr": "dobj", "appos": "dobj", "dative": "dobj"}
_BE = {"am", "is", "are", "was", "were", "be", "been", "being", "'s", "'re"}


class Frame(NamedTuple):
    """A token in a role of a predicate, and the predicate's other arguments with their roles."""

    predicate: str
    role: str
    others: set[tuple[str, str]]


def rule_strengths(text: ClozeText, english: English) -> tf.Tensor:
    """`(batch, tokens)`: `RULES` for a token that the first rule finds, down to 0 where none does."""
    columns = []
    for marked in (text.article, text.question):
        written, entity = bare(padded(marked.written)), padded(marked.entity)
        columns += [written, tf.where(entity > 0, "@" + tf.as_string(entity), english.stem(fold(written)))]
    strengths = tf.numpy_function(_batch_strengths, columns, tf.float32)
    return tf.ensure_shape(strengths, [None, None])


def _batch_strengths(*columns: np.ndarray) -> np.ndarray:
    strengths = np.zeros(columns[0].shape, "float32")
    for row, texts in enumerate(zip(*columns, strict=True)):
        words, terms, query, query_terms = ([token.decode() for token in text if token] for text in texts)
        if BLANK not in query or len(words) != len(terms) or len(query) != len(query_terms):
            continue
        blank = query.index(BLANK)
        query[blank] = "Smith"  # any name, so that the sentence parses
        asked = [frame for place, frame in _frames(query, query_terms) if place == blank]
        for place, told in _frames(words, terms) if asked else ():
            strengths[row, place] = max(strengths[row, place], *(strength(frame, told) for frame in asked))
    return strengths


def strength(asked: Frame, told: Frame) -> int:
    """The rules in order: exact, with "to be", the same role, the roles swapped, the other argument."""
    same_predicate, same_role = asked.predicate == told.predicate, asked.role == told.role
    same_others = bool(asked.others & told.others)
    shares_a_word = bool({word for _, word in asked.others} & {word for _, word in told.others})
    rules = [
        same_predicate and same_role and same_others and asked.predicate != "be",
        same_predicate and shares_a_word and asked.predicate == "be",
        same_predicate and same_role and asked.predicate != "be",
        same_predicate and shares_a_word,
        same_role and any(word[0] == "@" for _, word in asked.others & told.others),
    ]
    return RULES - rules.index(True) if any(rules) else 0


def _frames(words: list[str], terms: list[str]) -> Iterator[tuple[int, Frame]]:
    from spacy.tokens import Doc

    pipeline = english_pipeline()
    for head in pipeline(Doc(pipeline.vocab, words), disable=["ner"]):
        arguments = list(_arguments(head))
        predicate = "be" if head.lower_ in _BE else terms[head.i]
        for role, token in arguments:
            others = {(other_role, terms[other.i]) for other_role, other in arguments if other != token}
            yield token.i, Frame(predicate, role, others)
            if token.dep_ == "appos":  # "Ana, the mayor" says that she is the mayor
                yield head.i, Frame("be", "nsubj", {("dobj", terms[token.i])})
                yield token.i, Frame("be", "dobj", {("nsubj", terms[head.i])})


def _arguments(head: Any) -> Iterator[tuple[str, Any]]:
    for child in head.children:
        role = _ROLES.get(child.dep_, child.dep_)
        if child.dep_ in ("prep", "agent"):
            objects = (token for token in child.children if token.dep_ == "pobj")
            yield from ((child.lower_ if role == "prep" else role, token) for token in objects)
        elif role in ("nsubj", "dobj", "poss", "compound", "nmod", "amod"):
            yield role, child
