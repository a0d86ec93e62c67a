"""BERT's tokenizer, with the ids that Hugging Face's gives, in ops that need no ICU data."""

import tensorflow as tf

from keras_memqa.text.plain import decomposed, unless_ascii, without_case_or_accents
from keras_memqa.text.tokenizer import fold, split_at, valid_utf8, without_invisibles
from keras_memqa.text.vocabulary import lookup_table

_UNKNOWN = "[UNK]"
_LONGEST_WORD = 100  # characters, of up to four bytes
_SPACE = r"[\t\n\r\p{Z}]"
_INVISIBLE = r"[\p{Cc}\p{Cf}\p{Co}\x{fffd}]"
_PUNCTUATION = r"\pP$+<=>^`|~"
_IDEOGRAPHS = (
    r"\x{3400}-\x{4dbf}\x{4e00}-\x{9fff}\x{f900}-\x{faff}"
    r"\x{20000}-\x{2a6df}\x{2a700}-\x{2b81f}\x{2b920}-\x{2ceaf}\x{2f800}-\x{2fa1f}"
)


class WordPieceTokenizer:
    """Texts to the ids of their pieces. A text that spells `[SEP]` gets no special token for it.

    Attributes:
        vocabulary: The pieces, by id.
        start_ids, between_ids, end_ids: The special tokens before a text, between two, and after the last.
        resources: What an export must track.
    """

    def __init__(self, vocabulary: list[str], lowercase: bool) -> None:
        import tensorflow_text as tf_text  # only here, since no other model needs its ops

        self.vocabulary = vocabulary
        self.lowercase = lowercase
        # Some vocabularies repeat a piece, and its last id counts.
        ids = {piece: index for index, piece in enumerate(vocabulary)}
        self.start_ids = [ids["[CLS]"]]
        self.between_ids = [ids["[SEP]"]]
        self.end_ids = [ids["[SEP]"]]

        table = lookup_table(list(ids), list(ids.values()), -1, tf.int64)
        self.resources = [table]
        self._splitter = tf_text.WordpieceTokenizer(
            table, max_bytes_per_word=4 * _LONGEST_WORD, token_out_type=tf.int32, unknown_token=_UNKNOWN
        )

    @property
    def words(self) -> list[str]:
        """The pieces that start a word."""
        return [piece for piece in self.vocabulary if not piece.startswith("##")]

    def normalize(self, texts: tf.Tensor) -> tf.Tensor:
        """Strings of any shape, with plain spaces and nothing invisible; if uncased, no case or accents."""
        texts = unless_ascii(texts, _cleaned)
        return without_case_or_accents(texts) if self.lowercase else texts

    def pieces(self, texts: tf.Tensor) -> tf.RaggedTensor:
        """`[n]` texts to `[n, (pieces)]` ids, without special tokens."""
        words = self._words(texts)
        pieces = self._splitter.tokenize(words.values)
        row_splits = tf.gather(pieces.row_splits, words.row_splits)
        return tf.RaggedTensor.from_row_splits(pieces.values, row_splits, validate=False)

    def _words(self, texts: tf.Tensor) -> tf.RaggedTensor:
        spaced = tf.strings.regex_replace(self.normalize(texts), f"[{_PUNCTUATION}{_IDEOGRAPHS}]", r" \0 ")
        words = split_at(spaced, " ")
        is_too_long = tf.strings.length(words.values, unit="UTF8_CHAR") > _LONGEST_WORD
        return words.with_values(tf.where(is_too_long, _UNKNOWN, words.values))


class FoldingWordPieceTokenizer(WordPieceTokenizer):
    """The splitting that stored encoders with no `merges` in their state were trained and calibrated with.

    It folds with NFKC, so that "ß" is "ss" and "™" is "tm".
    """

    def _words(self, texts: tf.Tensor) -> tf.RaggedTensor:
        texts = without_invisibles(texts)
        if self.lowercase:
            texts = tf.strings.regex_replace(decomposed(fold(texts)), r"\p{Mn}", "")
        words = split_at(tf.strings.regex_replace(texts, rf"[{_PUNCTUATION}\p{{Han}}]", r" \0 "), " \n")
        is_too_long = tf.strings.length(words.values, unit="BYTE") > _LONGEST_WORD
        return words.with_values(tf.where(is_too_long, _UNKNOWN, words.values))


def _cleaned(texts: tf.Tensor) -> tf.Tensor:
    texts = tf.strings.regex_replace(valid_utf8(texts), _SPACE, " ")
    return tf.strings.regex_replace(texts, _INVISIBLE, "")
