"""RoBERTa's tokenizer, with the ids that Hugging Face's gives, in core TensorFlow ops."""

import tensorflow as tf

from keras_memqa.text.tokenizer import split_at, valid_utf8

# No UTF-8 holds this byte, so no pattern matches it or reaches across it.
_BOUNDARY = b"\xff"
_SPACE = r"\t-\r\x{85}\p{Z}"
_LAST_SPACE = f"[{_SPACE}][^{_SPACE}]"
_WORD = rf"'(?:s|t|re|ve|m|ll|d)| ?\pL+| ?\pN+| ?[^{_SPACE}\pL\pN]+|[{_SPACE}]+"
# A word takes a step for each merge, so a longer one is cut into parts of this many bytes.
_LONGEST_WORD = 256
_NO_MERGE = 2**30


def _byte_characters() -> list[str]:
    """How the vocabulary spells each byte: as in Latin-1 if that is visible, and else from U+0100 on."""
    invisible = [*range(0x21), *range(0x7F, 0xA1), 0xAD]
    return [chr(0x100 + invisible.index(byte) if byte in invisible else byte) for byte in range(256)]


_BYTE_CHARACTERS = _byte_characters()


class BytePairTokenizer:
    """Texts to the ids of their pieces. A text that spells `</s>` gets no special token for it.

    Args:
        vocabulary: The pieces, by id.
        merges: Two pieces with a space between them, the first to merge first.

    Attributes:
        start_ids, between_ids, end_ids: The special tokens before a text, between two, and after the last.
        resources: What an export must track.
    """

    def __init__(self, vocabulary: list[str], merges: list[str]) -> None:
        self.vocabulary = vocabulary
        ids = {piece: index for index, piece in enumerate(vocabulary)}
        self.start_ids = [ids["<s>"]]
        self.between_ids = [ids["</s>"], ids["</s>"]]
        self.end_ids = [ids["</s>"]]

        unknown = ids.get("<unk>", 0)
        self._byte_ids = tf.constant([ids.get(character, unknown) for character in _BYTE_CHARACTERS])
        pairs = [merge.split(" ") for merge in merges]
        self._merged_ids = tf.constant([ids[left + right] for left, right in pairs], tf.int32)
        ranks = {ids[left] * len(vocabulary) + ids[right]: rank for rank, (left, right) in enumerate(pairs)}
        entries = tf.lookup.KeyValueTensorInitializer(list(ranks), list(ranks.values()), tf.int64, tf.int64)
        self._ranks = tf.lookup.StaticHashTable(entries, _NO_MERGE)
        self.resources = [self._ranks]

    @property
    def words(self) -> list[str]:
        """The pieces that start a word, as text."""
        byte_of = {character: byte for byte, character in enumerate(_BYTE_CHARACTERS)}
        space = _BYTE_CHARACTERS[ord(" ")]
        spelled = (piece[1:] for piece in self.vocabulary if piece.startswith(space))
        return [bytes(byte_of[character] for character in word).decode(errors="replace") for word in spelled]

    def normalize(self, texts: tf.Tensor) -> tf.Tensor:
        """Strings of any shape as valid UTF-8. RoBERTa reads all else as it is."""
        return valid_utf8(texts)

    def pieces(self, texts: tf.Tensor) -> tf.RaggedTensor:
        """`[n]` texts to `[n, (pieces)]` ids, without special tokens."""
        words = self._words(texts)
        distinct, which = tf.unique(words.values)
        pieces = tf.gather(self._pieces_of_words(distinct), which)
        row_splits = tf.gather(pieces.row_splits, words.row_splits)
        return tf.RaggedTensor.from_row_splits(pieces.values, row_splits, validate=False)

    def _words(self, texts: tf.Tensor) -> tf.RaggedTensor:
        # The last of several spaces goes with the next word. RE2 has no lookahead to say so in `_WORD`.
        texts = tf.strings.regex_replace(self.normalize(texts), _LAST_SPACE, _BOUNDARY + rb"\0")
        return split_at(tf.strings.regex_replace(texts, _WORD, rb"\0" + _BOUNDARY), _BOUNDARY)

    def _pieces_of_words(self, words: tf.Tensor) -> tf.RaggedTensor:
        all_bytes = tf.io.decode_raw(tf.strings.reduce_join(words), tf.uint8)
        ids = tf.gather(self._byte_ids, tf.cast(all_bytes, tf.int32))
        places = tf.ragged.range(tf.strings.length(words))
        starts_part = places.values % _LONGEST_WORD == 0
        part_of = tf.cumsum(tf.cast(starts_part, tf.int32)) - 1

        _, ids, part_of = tf.while_loop(
            lambda has_merged, *_: has_merged,
            lambda _, ids, part_of: self._merge(ids, part_of),
            (tf.size(ids) > 0, ids, part_of),
            shape_invariants=(tf.TensorShape([]), tf.TensorShape([None]), tf.TensorShape([None])),
        )
        first_parts = tf.concat([[0], tf.cumsum((places.row_lengths() - 1) // _LONGEST_WORD + 1)], axis=0)
        row_splits = tf.searchsorted(part_of, tf.cast(first_parts, tf.int32), out_type=tf.int64)
        return tf.RaggedTensor.from_row_splits(ids, row_splits, validate=False)

    def _merge(self, ids: tf.Tensor, part_of: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        """Merges the best pair of each part. Returns whether any had one, and the new `ids` and `part_of`."""
        wide_ids = tf.cast(ids, tf.int64)
        ranks = self._ranks.lookup(wide_ids[:-1] * len(self.vocabulary) + wide_ids[1:])
        candidates = tf.where((ranks != _NO_MERGE) & (part_of[:-1] == part_of[1:]))[:, 0]

        # The lowest rank wins, and of equals the leftmost.
        count = tf.size(ids, tf.int64)
        priorities = tf.gather(ranks, candidates) * count + candidates
        _, groups = tf.unique(tf.gather(part_of, candidates))
        best = tf.math.segment_min(priorities, groups)
        lefts = (best % count)[:, None]

        ids = tf.tensor_scatter_nd_update(ids, lefts, tf.gather(self._merged_ids, best // count))
        is_right = tf.scatter_nd(lefts + 1, tf.ones_like(best), [count])
        kept = tf.where(is_right == 0)[:, 0]
        return tf.size(best) > 0, tf.gather(ids, kept), tf.gather(part_of, kept)
