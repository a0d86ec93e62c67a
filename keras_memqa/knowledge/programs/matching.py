"""The cells that some words name: whole, in part, in the plural, or with a slip of one letter."""

import string
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.store import Postings, Store, places_of, spread
from keras_memqa.knowledge.programs.words import Words, hashed, is_one_of, stems, whole_keys

# Words that people put beside a name, and a cell may lack.
_DISPENSABLE = "the a an of and inc ltd llc plc corp co company mr mrs ms dr"
_INFLECTIONS = [("s$", ""), ("es$", ""), ("ies$", "y"), ("$", "s")]
# A shorter word is one letter away from too many others.
_MAY_SLIP = "[a-z]{4,24}"
_CLOSEST = 3


class Match(NamedTuple):
    """Whether each of a column's entries is meant, and where none is, those with some of the words."""

    entries: tf.Tensor
    closest: tf.Tensor


def inflections(keys: tf.Tensor) -> tf.Tensor:
    """`(keys, forms)`: the singulars and the plural that each may have. Short ones are codes, and have none."""
    forms = tf.stack([tf.strings.regex_replace(keys, *rule) for rule in _INFLECTIONS], axis=1)
    return tf.where(tf.strings.length(keys)[:, None] > 2, forms, keys[:, None])


def slips(keys: tf.Tensor, may_slip: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """The hash of each spelling with a letter less, more, changed or swapped, after which key it is of."""
    lengths = tf.where(
        may_slip & tf.strings.regex_full_match(keys, _MAY_SLIP), tf.strings.length(keys) + 1, 0
    )
    owner, place = spread(tf.zeros_like(lengths), lengths)
    # The spaces let a cut start past the word's end.
    padded = tf.gather(keys, owner) + "  "

    def cut(start: tf.Tensor, length: tf.Tensor | int) -> tf.Tensor:
        return tf.strings.strip(tf.strings.substr(padded, start, length + tf.zeros_like(start)))[:, None]

    before = cut(tf.zeros_like(place), place)
    with_letter = before + list(string.ascii_lowercase)
    after = cut(place + 1, 99)
    swapped = before + cut(place + 1, 1) + cut(place, 1) + cut(place + 2, 99)
    spellings = tf.concat(
        [before + after, swapped, with_letter + after, with_letter + cut(place, 99)], axis=1
    )
    owners = tf.broadcast_to(owner[:, None], tf.shape(spellings))
    return tf.reshape(owners, [-1]), tf.reshape(hashed(spellings), [-1])


def named_entries(store: Store, column: tf.Tensor, words: Words, is_common: tf.Tensor) -> Match:
    """The cells that are the words, or failing that, those that hold them all.

    A common word alone is taken as meant: Iraq is no slip for Iran.
    """
    count = store.entry_count(column)
    is_dispensable = is_one_of(words.plain, _DISPENSABLE) | _in_heading(store, column, words)
    whole = whole_keys(tf.strings.reduce_join([words.keys, tf.where(is_dispensable, "", words.keys)], axis=1))
    forms = tf.concat([whole[:1], inflections(whole[:1])[0], whole[1:]], axis=0)
    exact = _entries_of_first(store.wholes, hashed(forms), column)

    def in_part() -> Match:
        held, needed = _words_held(store, column, words, is_common, is_dispensable)
        run_together = _mask(_entries_of_first(store.words, hashed(whole[:1]), column), count)
        holds_all = (held == needed) & (needed > 0)
        most, closest = tf.math.top_k(held, tf.minimum(_CLOSEST, count))
        entries = tf.where(tf.reduce_any(holds_all), holds_all, run_together)
        return Match(entries, tf.gather(closest, places_of((most > 0) & (most == most[0]))))

    return tf.cond(tf.size(exact) > 0, lambda: Match(_mask(exact, count), exact[:0]), in_part)


def _words_held(
    store: Store, column: tf.Tensor, words: Words, is_common: tf.Tensor, is_dispensable: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """How many of the words each entry holds, and how many it must."""
    is_word = words.keys != ""
    is_needed = is_word & (~is_dispensable | tf.reduce_all(is_dispensable | ~is_word))
    keys = tf.gather(words.keys, places_of(is_needed))
    may_slip = (tf.size(keys) > 1) | ~tf.gather(is_common, places_of(is_needed))
    slip_owners, slip_hashes = slips(keys, may_slip)
    inflected = hashed(inflections(keys))
    own = tf.range(tf.size(keys))
    owners = tf.concat([own, tf.repeat(own, len(_INFLECTIONS)), slip_owners], axis=0)
    hashes = tf.concat([hashed(keys), tf.reshape(inflected, [-1]), slip_hashes], axis=0)
    distances = tf.repeat([0, 1, 2], [tf.size(keys), tf.size(inflected), tf.size(slip_hashes)])

    # Each word counts only in the closest spellings that the column has.
    starts, ends = store.words.find(hashes, column)
    distances = tf.where(ends > starts, distances, 3)
    nearest = tf.math.unsorted_segment_min(distances, owners, tf.size(keys))
    spelling, places = spread(starts, tf.where(distances == tf.gather(nearest, owners), ends, starts))
    pairs = tf.stack([tf.gather(owners, spelling), tf.gather(store.words.entries, places)], axis=1)
    holds = tf.scatter_nd(pairs, tf.ones_like(places), [tf.size(keys), store.entry_count(column)])
    return tf.reduce_sum(tf.minimum(holds, 1), axis=0), tf.size(keys)


def entries_with_text(
    store: Store, column: tf.Tensor, words: Words, before: tf.Tensor, after: tf.Tensor
) -> tf.Tensor:
    """Whether each entry matches the words' letters between these two patterns."""
    quoted = tf.strings.regex_replace(words.written, r"[!-/:-@\[-`{-~]", r"\\\0")
    quoted = tf.gather(quoted, places_of(~is_one_of(words.written, "\" ' “ ”")))
    pattern = tf.strings.join(["(?is)", before, tf.strings.reduce_join(quoted, separator=r"\s*"), after])
    texts = store.of_column(store.texts, column)
    return tf.strings.regex_full_match(texts, pattern) & (texts != "")


def _in_heading(store: Store, column: tf.Tensor, words: Words) -> tf.Tensor:
    own = tf.concat([tf.gather(store.heading_words, column), tf.gather(store.table_words, column)], axis=0)
    is_long = tf.strings.length(words.plain) > 2
    return tf.reduce_any(stems(words.plain)[:, None] == stems(own), axis=1) & is_long


def _entries_of_first(postings: Postings, hashes: tf.Tensor, column: tf.Tensor) -> tf.Tensor:
    """The entries of the first key that has any."""
    starts, ends = postings.find(hashes, column)
    first = tf.argmax(ends > starts)
    return postings.entries[tf.gather(starts, first) : tf.gather(ends, first)]


def _mask(entries: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
    return tf.scatter_nd(entries[:, None], tf.ones_like(entries), [count]) > 0
