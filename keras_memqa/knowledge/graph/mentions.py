"""From a question's text to its tokens, and to the spans of them that name an entity."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.names import MAX_NAME_TOKENS, Names
from keras_memqa.tensors.gathering import frozen_variable, gather_or
from keras_memqa.tensors.segments import search_sorted
from keras_memqa.text.english import English
from keras_memqa.text.tokenizer import clean, fold, split_tokens

MAX_MENTIONS = 6
# A private character, which stands for a space while the text is split.
_SPACE = "\ue000"
_OUTERMOST_FIRST = 1000


class Question(NamedTuple):
    """`(batch, tokens)`, padded with "" or False, and at least once.

    Attributes:
        tokens: Words, numbers and signs, as written.
        folded, stems: The same in one letter case, and then in one form for each word.
        real: Not padding.
        spaced: A space stands before it.
        capital: It starts with a capital or a digit.
        word: It is no sign.
        content: It is a word, and no function word.
    """

    tokens: tf.Tensor
    folded: tf.Tensor
    stems: tf.Tensor
    real: tf.Tensor
    spaced: tf.Tensor
    capital: tf.Tensor
    word: tf.Tensor
    content: tf.Tensor


class Mentions(NamedTuple):
    """`(batch, mentions)`: spans of a question that name an entity, the likeliest first.

    Attributes:
        entity: Its number in the `Names`, or -1 on padding.
        start, end: Its first token, and the one after its last.
        exact: It is spelled as in the knowledge, letter case aside, or it is the same value.
        inside: It lies inside a longer one.
        covers: `(batch, mentions, tokens)`, whether a token is one of its own.
    """

    entity: tf.Tensor
    start: tf.Tensor
    end: tf.Tensor
    exact: tf.Tensor
    inside: tf.Tensor
    covers: tf.Tensor


class MentionFinder:
    """Looks up every span of a question among the names.

    Args:
        names: What can be found.
        leads_on: For each of their entities, whether it is worth finding; by default all are.
    """

    def __init__(self, names: Names, leads_on: np.ndarray | None = None) -> None:
        self.names = names
        self.english = English()
        self._leads_on = frozen_variable(np.ones(names.count, bool) if leads_on is None else leads_on)
        self.resources = [self._leads_on, *names.resources, *self.english.resources]

    def read(self, text: tf.Tensor) -> Question:
        """`(batch,)` texts as tokens."""
        marked = split_tokens(tf.strings.regex_replace(clean(text), rf"[\s{_SPACE}]+", _SPACE))
        is_space = marked.values == _SPACE
        after_space = tf.pad(is_space, [[1, 0]])[:-1]
        kept = tf.where(~is_space)[:, 0]
        row_splits = search_sorted(kept, marked.row_splits)

        def dense(values: tf.Tensor, padding: str | bool) -> tf.Tensor:
            rows = tf.RaggedTensor.from_row_splits(tf.gather(values, kept), row_splits, validate=False)
            return tf.pad(rows.to_tensor(), [[0, 0], [0, 1]], constant_values=padding)

        tokens = dense(marked.values, "")
        folded = fold(tokens)
        word = tf.strings.regex_full_match(folded, r".*[\pL\pN].*")
        return Question(
            tokens=tokens,
            folded=folded,
            stems=self.english.stem(folded),
            real=tokens != "",
            spaced=dense(after_space, False),
            capital=tf.strings.regex_full_match(tokens, r"[\p{Lu}\pN].*"),
            word=word,
            content=word & ~self.english.is_function_word(folded),
        )

    def find(self, question: Question, hidden: tf.Tensor | None = None) -> Mentions:
        """Up to `MAX_MENTIONS` a question: those inside no other first, and of those the longest.

        Args:
            question: What `read` gave.
            hidden: `(batch,)` entities not to find, by which training learns what an unknown name is like.
        """
        # Every tensor over spans is `(batch, first token, length - 1)`.
        by_name, exact = self.names.match(question.folded)
        by_value = self.names.match_values(question.folded)
        entity = tf.where(by_name >= 0, by_name, by_value)
        width = tf.shape(entity)[1]
        lengths = tf.range(1, entity.shape[-1] + 1)
        ends = tf.range(width)[:, None] + lengths

        name_words = _count_name_words(question, ends)
        found = gather_or(self._leads_on, entity, False) & (name_words > 0)
        if hidden is not None:
            found &= entity != hidden[:, None, None]
        inside = _is_inside_another(found, ends)
        # The 6.50 of "$6.50" is no second mention.
        found &= (by_name >= 0) | ~inside

        rank = tf.where(inside, 0, _OUTERMOST_FIRST) + MAX_NAME_TOKENS * name_words + lengths
        span, real = _best_spans(tf.where(found, rank, 0))

        def of_mentions(by_span: tf.Tensor) -> tf.Tensor:
            return tf.gather(tf.reshape(by_span, [tf.shape(span)[0], -1]), span, batch_dims=1)

        start = span // entity.shape[-1]
        end = start + span % entity.shape[-1] + 1
        position = tf.range(width)
        return Mentions(
            entity=tf.where(real, of_mentions(entity), -1),
            start=start,
            end=end,
            exact=of_mentions(exact | ((by_name < 0) & (by_value >= 0))),
            inside=of_mentions(inside),
            covers=(position >= start[..., None]) & (position < end[..., None]) & real[..., None],
        )


def in_any(mentions: Mentions, chosen: tf.Tensor) -> tf.Tensor:
    """`(batch, tokens)`: whether each token is part of one of the `(batch, mentions)` chosen."""
    return tf.reduce_any(mentions.covers & chosen[..., None], axis=1)


def _count_name_words(question: Question, ends: tf.Tensor) -> tf.Tensor:
    """For each span, its words that can make a name. A function word can only if written as one: "It"."""
    width = tf.shape(question.real)[1]
    counts = tf.cast(question.content | (question.capital & (tf.range(width) > 0)), tf.int32)
    up_to_end = tf.gather(tf.cumsum(counts, axis=1), tf.minimum(ends, width) - 1, axis=1)
    return up_to_end - tf.cumsum(counts, axis=1, exclusive=True)[..., None]


def _is_inside_another(found: tf.Tensor, ends: tf.Tensor) -> tf.Tensor:
    position = tf.range(tf.shape(found)[1])
    farthest_end = tf.reduce_max(tf.where(found, ends, 0), axis=-1)
    starts_earlier = position[:, None] > position
    farthest_of_earlier = tf.reduce_max(tf.where(starts_earlier, farthest_end[:, None], 0), axis=-1)
    return (ends < farthest_end[..., None]) | (ends <= farthest_of_earlier[..., None])


def _best_spans(rank: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each question's best spans, numbered through, and which of them were found. Rank 0 was not."""
    rank, span = tf.math.top_k(tf.reshape(rank, [tf.shape(rank)[0], -1]), MAX_MENTIONS)
    most_found = tf.maximum(tf.reduce_max(tf.reduce_sum(tf.sign(rank), axis=1)), 1)
    return span[:, :most_found], rank[:, :most_found] > 0
