"""A frozen pretrained reader, which finds the answer to a question in a short text."""

import json
from pathlib import Path
from typing import Any, NamedTuple, Self

import keras
import tensorflow as tf

from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.network import network_of
from keras_memqa.text.pretrained.pieces import Pieces
from keras_memqa.text.pretrained.tokenizers import tokenizer_for

# No UTF-8 holds this byte, so no pattern matches it or reaches across it.
_BOUNDARY = b"\xff"
_LETTER = r"\pL\pM\pN_"
_CLOSING = r'.,;)\]"”'
# An answer starts and ends between these, so it never holds half of a word, a number or an option.
_WORD = "|".join(
    [
        r"\s*\n",
        r"\s*'(?:s|t|re|ve|m|ll|d)\b",
        rf"\s*--\pL[{_LETTER}-]*",
        rf"\s*[{_LETTER}]*\pN(?:[.,:]\pN+)+[{_LETTER}]*",
        rf"\s*[{_LETTER}]+",
        rf"\s*[{_CLOSING}]",
        rf"\s*[^\s{_LETTER}{_CLOSING}]+",
    ]
)
_IMPOSSIBLE = -1e4


class Pair(NamedTuple):
    """A question and a text as the network reads them.

    Attributes:
        inputs: The network's, without the batch axis.
        word_of_token: For each token its word of the text, or -1.
        starts, ends: Each word's bytes in the text. A line break is a word too.
        is_break: Whether a word is one.
    """

    inputs: dict[str, tf.Tensor]
    word_of_token: tf.Tensor
    starts: tf.Tensor
    ends: tf.Tensor
    is_break: tf.Tensor


class WordLogits(NamedTuple):
    """Each word's logit as the answer's first and as its last, and the same two for there being no answer."""

    first: tf.Tensor
    last: tf.Tensor
    none: tf.Tensor


class SpanReader:
    """An extractive reader, in TensorFlow ops.

    Args:
        network: From `network_of`, with the output `span_logits`.
        pieces: What defines its tokenizer.
        longest: The most pieces that it reads at once.
    """

    def __init__(self, network: keras.Model, pieces: Pieces, longest: int) -> None:
        self.network = network
        self.tokenizer = tokenizer_for(pieces)
        self.longest = longest
        self._definition = pieces

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Self:
        return cls(network_of(checkpoint), checkpoint.pieces, checkpoint.sizes.positions)

    @property
    def resources(self) -> list[Any]:
        return [self.network, *self.tokenizer.resources]

    @property
    def longest_question(self) -> int:
        """In pieces. The other half of its window is left for the text."""
        return self.longest // 2 - 4

    def question_ids(self, question: tf.Tensor) -> tf.Tensor:
        return self.tokenizer.pieces(question[None]).values

    def pair(self, question_ids: tf.Tensor, text: tf.Tensor, focus: tf.Tensor) -> Pair:
        """`text` is valid UTF-8. Of one that is too long, the part from the byte `focus` on is kept."""
        marked = tf.strings.regex_replace(text, _WORD, rb"\0" + _BOUNDARY)
        words = tf.raw_ops.StringSplit(input=marked[None], delimiter=_BOUNDARY, skip_empty=True).values
        ends = tf.cumsum(tf.strings.length(words))
        bare = tf.strings.regex_replace(words, r"^\s+", "")
        starts = ends - tf.strings.length(bare)
        is_break = bare == ""
        # Byte pairs spell a word with the space before it, and know words best so.
        follows_space = (bare != words) | tf.concat([[True], is_break[:-1]], axis=0)
        spelled = tf.where(is_break, "\n", tf.where(follows_space, " " + bare, bare))
        pieces = self.tokenizer.pieces(spelled)
        word_of_piece = tf.cast(pieces.value_rowids(), tf.int32)

        tokenizer = self.tokenizer
        opening = tf.concat([tokenizer.start_ids, question_ids, tokenizer.between_ids], axis=0)
        room = self.longest - tf.size(opening) - len(tokenizer.end_ids)
        before_focus = tf.math.count_nonzero(tf.gather(ends, word_of_piece) <= focus, dtype=tf.int32)
        first = tf.minimum(before_focus, tf.nn.relu(tf.size(word_of_piece) - room))
        kept = slice(first, first + room)
        ids = tf.concat([opening, pieces.values[kept], tokenizer.end_ids], axis=0)
        inputs = {
            "token_ids": ids,
            "padding_mask": tf.ones_like(ids),
            "segment_ids": tf.cast(tf.range(tf.size(ids)) >= tf.size(opening), tf.int32),
        }
        around = [[tf.size(opening), len(tokenizer.end_ids)]]
        return Pair(inputs, tf.pad(word_of_piece[kept], around, constant_values=-1), starts, ends, is_break)

    def read(self, pair: Pair) -> WordLogits:
        """A word's logit is its best piece's."""
        logits = self.network({name: ids[None] for name, ids in pair.inputs.items()})["span_logits"][0]
        by_word = tf.math.unsorted_segment_max(logits, pair.word_of_token, tf.size(pair.starts))
        by_word = tf.where(pair.is_break[:, None], _IMPOSSIBLE, tf.maximum(by_word, _IMPOSSIBLE))
        return WordLogits(by_word[:, 0], by_word[:, 1], logits[0])

    def save(self, folder: Path) -> None:
        self.network.save(folder / "span_reader.keras")
        state = {"pieces": self._definition._asdict(), "longest": self.longest}
        (folder / "span_reader.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "span_reader.json").read_text())
        network = keras.saving.load_model(folder / "span_reader.keras", compile=False, safe_mode=True)
        return cls(network, Pieces(**state["pieces"]), state["longest"])
