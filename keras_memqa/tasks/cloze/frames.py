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
from keras_memqa.tasks.cloze.text import ClozeText, Marked
from keras_memqa.text.english import English
from keras_memqa.text.prose import bare
from keras_memqa.text.tokenizer import fold

RULES = 5
# Dependencies that fill the same role as another: a passive's subject is the active's object.
_ROLES = {"nsubjpass": "dobj", "agent": "nsubj", "attr": "dobj", "appos": "dobj", "dative": "dobj"}
_ARGUMENT_ROLES = {"nsubj", "dobj", "poss", "compound", "nmod", "amod"}
_BE = {"am", "is", "are", "was", "were", "be", "been", "being", "'s", "'re"}
_ENTITY_MARK = "@"


class Frame(NamedTuple):
    """A token in a role of a predicate, and the predicate's other arguments as `(role, term)`."""

    predicate: str
    role: str
    others: set[tuple[str, str]]


class _Text(NamedTuple):
    """Tokens as the parser reads them, and as frames are compared: a stem, or an entity's number."""

    words: list[str]
    terms: list[str]


def rule_strengths(text: ClozeText, english: English) -> tf.Tensor:
    """`(batch, tokens)`: `RULES` for a token that the first rule finds, down to 0 where none does."""
    columns = [*_words_and_terms(text.article, english), *_words_and_terms(text.question, english)]
    strengths = tf.numpy_function(_batch_strengths, columns, tf.float32)
    return tf.ensure_shape(strengths, [None, None])


def _words_and_terms(marked: Marked, english: English) -> tuple[tf.Tensor, tf.Tensor]:
    words = bare(padded(marked.written))
    entity = padded(marked.entity)
    terms = tf.where(entity > 0, _ENTITY_MARK + tf.as_string(entity), english.stem(fold(words)))
    return words, terms


def _batch_strengths(
    article_words: np.ndarray,
    article_terms: np.ndarray,
    question_words: np.ndarray,
    question_terms: np.ndarray,
) -> np.ndarray:
    strengths = np.zeros(article_words.shape, "float32")
    for row in range(len(strengths)):
        article = _Text(_unpadded(article_words[row]), _unpadded(article_terms[row]))
        question = _Text(_unpadded(question_words[row]), _unpadded(question_terms[row]))
        # A token whose stem is empty looks like padding, and would shift the terms against the words.
        if len(article.words) != len(article.terms) or len(question.words) != len(question.terms):
            continue
        blank_frames = _frames_of_blank(question)
        if not blank_frames:
            continue
        for position, frame in _frames(article):
            best = max(strength(blank_frame, frame) for blank_frame in blank_frames)
            strengths[row, position] = max(strengths[row, position], best)
    return strengths


def _unpadded(tokens: np.ndarray) -> list[str]:
    return [token.decode() for token in tokens if token]


def strength(question: Frame, article: Frame) -> int:
    """How strongly a frame of the article fills the blank's: `RULES` for the first rule, 0 for none."""
    same_predicate = question.predicate == article.predicate
    same_role = question.role == article.role
    is_be = question.predicate == "be"
    shared_arguments = question.others & article.others
    shared_terms = {term for _, term in question.others} & {term for _, term in article.others}
    shares_an_entity = any(term.startswith(_ENTITY_MARK) for _, term in shared_arguments)
    # By the paper's names, in its order.
    rules = {
        "exact match": same_predicate and same_role and shared_arguments and not is_be,
        "be.01.V match": same_predicate and shared_terms and is_be,
        "correct frame": same_predicate and same_role and not is_be,
        "permuted frame": same_predicate and shared_terms,
        "matching entity": same_role and shares_an_entity,
    }
    for rank, applies in enumerate(rules.values()):
        if applies:
            return RULES - rank
    return 0


def _frames_of_blank(question: _Text) -> list[Frame]:
    if BLANK not in question.words:
        return []
    blank = question.words.index(BLANK)
    words = list(question.words)
    words[blank] = "Smith"  # any name, so that the sentence parses
    return [frame for position, frame in _frames(_Text(words, question.terms)) if position == blank]


def _frames(text: _Text) -> Iterator[tuple[int, Frame]]:
    """Each argument's position, and its frame."""
    from spacy.tokens import Doc

    pipeline = english_pipeline()
    terms = text.terms
    for head in pipeline(Doc(pipeline.vocab, text.words), disable=["ner"]):
        arguments = list(_arguments(head))
        predicate = "be" if head.lower_ in _BE else terms[head.i]
        for role, token in arguments:
            others = {(other_role, terms[other.i]) for other_role, other in arguments if other != token}
            yield token.i, Frame(predicate, role, others)
            if token.dep_ == "appos":  # "Ana, the mayor" says that she is the mayor
                yield head.i, Frame("be", "nsubj", {("dobj", terms[token.i])})
                yield token.i, Frame("be", "dobj", {("nsubj", terms[head.i])})


def _arguments(head: Any) -> Iterator[tuple[str, Any]]:
    """The role and the token of each argument of a spaCy token. A preposition is its object's role."""
    for child in head.children:
        role = child.lower_ if child.dep_ == "prep" else _ROLES.get(child.dep_, child.dep_)
        if child.dep_ in ("prep", "agent"):
            for token in child.children:
                if token.dep_ == "pobj":
                    yield role, token
        elif role in _ARGUMENT_ROLES:
            yield role, child
