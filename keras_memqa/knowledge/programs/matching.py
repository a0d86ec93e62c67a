"""The cells that some words name: whole, in part, in the plural, or with a slip of one letter."""

import string
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.programs.store import Store, mask_of, places_of, spread
from keras_memqa.knowledge.programs.words import Words, hashed, is_one_of, stems, whole_keys

# Words that people put beside a name, and a cell may lack.
_DISPENSABLE = "the an of and inc ltd llc plc corp co company dr"
_AFTER_A_NAME = "in at on for from by to with is"
_TITLES = "mr mrs ms"
_INFLECTIONS = [
    ("s$", ""),
    ("es$", ""),
    ("ies$", "y"),
    ("$", "s"),
    (r"(?:(g)g|(n)n|(d)d|([^aeiou]))y$", r"\1\2\3\4"),
]
# A shorter word is one letter away from too many others.
_MAY_SLIP = "[a-z]{4,24}"
_CLOSEST = 3
_AS_TYPED, _INFLECTED, _SLIPPED, _ABSENT = range(4)
_QUOTE = "[\"'“”‘’`]"
# A regular expression that is much longer cannot be compiled.
_LONGEST_PATTERN = 2000


class Match(NamedTuple):
    """What some words name in a column.

    Attributes:
        entries: Whether each entry is meant.
        closest: A few entries that hold the most of the words.
        outweighs_number: Whether the words are a cell such as "Apollo 11" or "12A", and so no number.
    """

    entries: tf.Tensor
    closest: tf.Tensor
    outweighs_number: tf.Tensor


def inflections(keys: tf.Tensor) -> tf.Tensor:
    """`(keys, forms)`: each one's singulars and plural, and "sun" for "sunny". Short codes have none."""
    forms = tf.stack([tf.strings.regex_replace(keys, *rule) for rule in _INFLECTIONS], axis=1)
    as_typed = tf.expand_dims(keys, 1)
    return tf.where(tf.strings.length(as_typed) > 2, forms, as_typed)


def slips(keys: tf.Tensor, may_slip: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Each spelling with a letter less, more, changed or swapped: which key it is of, and its hash."""
    may_slip &= tf.strings.regex_full_match(keys, _MAY_SLIP)
    lengths = tf.where(may_slip, tf.strings.length(keys) + 1, 0)
    owner, place = spread(tf.zeros_like(lengths), lengths)
    # The spaces let a cut start past the word's end.
    padded = tf.expand_dims(tf.gather(keys, owner) + "  ", 1)
    place = tf.expand_dims(place, 1)
    zero = tf.zeros_like(place)
    one = zero + 1
    rest = zero + 99

    def cut(start: tf.Tensor, length: tf.Tensor) -> tf.Tensor:
        return tf.strings.strip(tf.strings.substr(padded, start, length))

    before = cut(zero, place)
    after = cut(place + one, rest)
    with_letter = before + list(string.ascii_lowercase)
    dropped = before + after
    swapped = before + cut(place + one, one) + cut(place, one) + cut(place + 2, rest)
    changed = with_letter + after
    added = with_letter + cut(place, rest)
    spellings = tf.concat([dropped, swapped, changed, added], axis=1)
    return _owners_of(spellings, owner), tf.reshape(hashed(spellings), [-1])


def named_entries(
    store: Store,
    column: tf.Tensor,
    twin: tf.Tensor,
    words: Words,
    is_common: tf.Tensor,
    only_whole: tf.Tensor,
) -> Match:
    """The cells that are the words, or failing that, those that hold them all.

    Args:
        store: The tables.
        column: The column to search.
        twin: Another that is searched too, or the same. If it has Sudan, South Sudan is not meant here.
        words: The name.
        is_common: For each word. A common word alone is taken as meant: Iraq is no slip for Iran.
        only_whole: Whether to leave out the cells that merely hold the words.
    """
    count = store.entry_count(column)
    is_dispensable = _is_dispensable(store, column, words)
    whole = whole_keys(tf.strings.reduce_join(words.keys, keepdims=True))
    shortened = whole_keys(tf.strings.reduce_join(tf.where(is_dispensable, "", words.keys), keepdims=True))
    forms = tf.concat([whole, tf.reshape(inflections(whole), [-1]), shortened], axis=0)
    hashes = hashed(forms)
    is_spelled = forms != ""  # all cells of signs alone have the empty key

    starts, ends = store.wholes.find(hashes, column)
    is_cell = is_spelled & (ends > starts)
    twin_starts, twin_ends = store.wholes.find(hashes, twin)
    is_either_cell = is_cell | (is_spelled & (twin_ends > twin_starts))
    best_form = tf.argmax(is_either_cell)

    def as_whole() -> tuple[tf.Tensor, tf.Tensor]:
        end = tf.where(is_cell, ends, starts)
        places = tf.range(tf.gather(starts, best_form), tf.gather(end, best_form))
        return mask_of(tf.gather(store.wholes.entries, places), count), tf.zeros([0], tf.int32)

    entries, closest = tf.cond(
        tf.reduce_any(is_either_cell) | only_whole,
        as_whole,
        lambda: _in_part(store, column, words, is_common, is_dispensable, whole),
    )
    has_letters = tf.reduce_any(tf.strings.regex_full_match(words.keys, r"\pL.*"))
    return Match(entries, closest, tf.gather(is_cell, 0) & has_letters & (tf.size(words.keys) > 1))


def entries_with_text(
    store: Store, column: tf.Tensor, words: Words, before: tf.Tensor, after: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Whether each entry has the words' letters between these two patterns, and whether it could be tried."""
    escaped = tf.strings.regex_replace(words.written, r"[!#-&(-/:-@\[-_{-~]", r"\\\0")
    letters = tf.strings.reduce_join(escaped, separator=r"\s*")
    # Quotation marks around the letters are dropped. One among them, as in O'Brien, fits any of its kind.
    letters = tf.strings.regex_replace(letters, rf"^{_QUOTE}(\\s\*)?|(\\s\*)?{_QUOTE}$", "")
    letters = tf.strings.regex_replace(letters, _QUOTE, _QUOTE)
    letters = tf.strings.regex_replace(letters, r"\\-|−", "[-‐-―−]")
    is_searched = (letters != "") & (tf.strings.length(letters) <= _LONGEST_PATTERN)

    pattern = tf.where(is_searched, tf.strings.join(["(?is)", before, letters, after]), "")
    texts = store.of_column(store.texts, column)
    return tf.strings.regex_full_match(texts, pattern) & (texts != ""), is_searched


def _is_dispensable(store: Store, column: tf.Tensor, words: Words) -> tf.Tensor:
    """Whether a cell may lack each word."""
    # "A" is an article before a name, but tells vitamin A from vitamin C after one.
    is_article = (words.plain == "a") & (tf.range(tf.size(words.plain)) == 0)

    # Where the cells have titles, Mr Smith is not Mrs Smith.
    starts, ends = store.words.find(hashed(tf.constant(_TITLES.split())), column)
    is_spare_title = is_one_of(words.plain, _TITLES) & tf.reduce_all(starts == ends)

    heading = tf.concat(
        [tf.gather(store.heading_stems, column), tf.gather(store.table_stems, column)], axis=0
    )
    is_in_heading = tf.reduce_any(tf.expand_dims(hashed(stems(words.plain)), 1) == heading, axis=1)
    is_in_heading &= tf.strings.length(words.plain) > 2
    is_stray = is_one_of(words.written, _AFTER_A_NAME) & (tf.range(tf.size(words.plain), 0, -1) == 1)
    return is_one_of(words.plain, _DISPENSABLE) | is_stray | is_article | is_spare_title | is_in_heading


def _in_part(
    store: Store,
    column: tf.Tensor,
    words: Words,
    is_common: tf.Tensor,
    is_dispensable: tf.Tensor,
    whole: tf.Tensor,
) -> tuple[tf.Tensor, tf.Tensor]:
    """Whether each entry holds all the words that are needed, and the few that hold the most."""
    count = store.entry_count(column)
    is_word = words.keys != ""
    is_telling = is_word & ~is_dispensable
    needed = places_of(tf.where(tf.reduce_any(is_telling), is_telling, is_word))
    may_slip = (tf.size(needed) > 1) | ~tf.gather(is_common, needed)
    held, has_rival_slips = _words_held(store, column, tf.gather(words.keys, needed), may_slip)
    holders = places_of(held == tf.maximum(tf.size(needed), 1))

    def as_one_word() -> tf.Tensor:
        """A name typed apart may be one word of a cell. Signs alone must be a cell as it is written."""
        _, places = spread(*store.words.find(hashed(whole), column))
        is_same = store.of_column(store.texts, column) == tf.strings.reduce_join(words.written)
        return tf.concat([tf.gather(store.words.entries, places), places_of(is_same)], axis=0)

    found = tf.cond(tf.size(holders) > 0, lambda: holders, as_one_word)
    # Irak is as near to Iran as to Iraq, and does not mean both.
    is_in_doubt = has_rival_slips & (tf.size(holders) > 1)
    entries = mask_of(found, count) & (tf.range(count) > 0) & ~is_in_doubt

    most, closest = tf.math.top_k(held, tf.minimum(_CLOSEST, count))
    return entries, tf.gather(closest, places_of(most == tf.maximum(tf.reduce_max(most), 1)))


def _words_held(
    store: Store, column: tf.Tensor, keys: tf.Tensor, may_slip: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """How many of the keys each entry holds, and whether any key is a slip for several of the column's."""
    key_count = tf.size(keys)
    forms = tf.concat([tf.expand_dims(keys, 1), inflections(keys)], axis=1)
    form_distances = tf.tile([_AS_TYPED] + [_INFLECTED] * len(_INFLECTIONS), [key_count])
    slip_owners, slip_hashes = slips(keys, may_slip)
    owners = tf.concat([_owners_of(forms, tf.range(key_count)), slip_owners], axis=0)
    hashes = tf.concat([tf.reshape(hashed(forms), [-1]), slip_hashes], axis=0)
    distances = tf.concat([form_distances, tf.fill(tf.shape(slip_owners), _SLIPPED)], axis=0)

    # Each key counts only in the closest spellings that the column has.
    starts, ends = store.words.find(hashes, column)
    is_present = ends > starts
    nearest = tf.math.unsorted_segment_min(tf.where(is_present, distances, _ABSENT), owners, key_count)
    is_used = is_present & (distances == tf.gather(nearest, owners))
    spelling, places = spread(starts, tf.where(is_used, ends, starts))
    pairs = tf.stack([tf.gather(owners, spelling), tf.gather(store.words.entries, places)], axis=1)
    holds = tf.scatter_nd(pairs, tf.ones_like(places), [key_count, store.entry_count(column)])

    is_used_slip = is_used & (distances == _SLIPPED)
    last_slips = tf.math.unsorted_segment_max(tf.where(is_used_slip, starts, -1), owners, key_count)
    has_rival_slips = tf.reduce_any(is_used_slip & (starts != tf.gather(last_slips, owners)))
    return tf.reduce_sum(tf.minimum(holds, 1), axis=0), has_rival_slips


def _owners_of(spellings: tf.Tensor, owner_of_row: tf.Tensor) -> tf.Tensor:
    """For each of `(rows, forms)` spellings, laid end to end, its row's owner."""
    return tf.reshape(tf.broadcast_to(tf.expand_dims(owner_of_row, 1), tf.shape(spellings)), [-1])
