"""Texts as an encoder's ids, with its special tokens and cut to its window."""

import json
from pathlib import Path
from typing import Any, NamedTuple, Self

import tensorflow as tf

from keras_memqa.errors import InputError
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.pieces import Pieces
from keras_memqa.text.pretrained.tokenizers import Tokenizer, tokenizer_for

_FILE = "pieces.json"
# Attention takes time and memory by the square of this.
_MOST_WINDOW = 256
# The shapes and types of `of_words`, for a `Spec`.
WORD_INPUTS = {"pieces": ((None, None, 2), "int32"), "first_piece": ((None,), "int32")}


class Parts(NamedTuple):
    """Questions and sentences without special tokens, short enough that any two fit in the window.

    Attributes:
        questions: `[questions, (pieces)]`.
        parts: `[parts, (pieces)]`: the sentences, with the long ones in several parts.
        sentence_of: Each part's sentence.
    """

    questions: tf.RaggedTensor
    parts: tf.RaggedTensor
    sentence_of: tf.Tensor


def parts_of(tokenizer: Tokenizer, longest: int, questions: tf.Tensor, sentences: tf.Tensor) -> Parts:
    # A pair shares the window equally, and the special tokens come out of the question's half.
    room = longest // 2
    special_tokens = 2 + len(tokenizer.between_ids)
    question_pieces = tokenizer.pieces(questions)[:, : room - special_tokens]
    return Parts(question_pieces, *_in_parts(tokenizer.pieces(sentences), room))


def with_special_tokens(
    tokenizer: Tokenizer, first: tf.RaggedTensor, second: tf.RaggedTensor | None = None
) -> tuple[tf.RaggedTensor, tf.Tensor]:
    """The ids of each text or pair, and how many of them are in the first segment."""
    if second is None:
        ids = _joined(tokenizer.start_ids, first, tokenizer.end_ids)
    else:
        ids = _joined(tokenizer.start_ids, first, tokenizer.between_ids, second, tokenizer.end_ids)
    return ids, first.row_lengths() + 2


class PieceInputs:
    """A task's side of a `SemanticMemory`, whose weights the model holds.

    Args:
        definition: The encoder's vocabulary.
        longest: The most pieces that it reads at once.
        reads_pairs: Whether it is a cross-encoder.
        checkpoint, threshold: The encoder's, for the builder. The model keeps them; they are not saved here.
    """

    def __init__(
        self,
        definition: Pieces,
        longest: int,
        reads_pairs: bool,
        checkpoint: Checkpoint | None = None,
        threshold: float = 0.0,
    ) -> None:
        self.definition = definition
        self.longest = longest
        self.reads_pairs = reads_pairs
        self.checkpoint = checkpoint
        self.threshold = threshold
        self.tokenizer = tokenizer_for(definition)

    @classmethod
    def for_meanings(cls, meanings: Any) -> Self | None:
        """None unless these are a `SentenceEncoder` that can be fine-tuned."""
        checkpoint = getattr(meanings, "checkpoint", None)
        if checkpoint is None:
            return None
        return cls(checkpoint.pieces, meanings.longest, bool(meanings.head), checkpoint, meanings.threshold)

    def open_checkpoint(self) -> Checkpoint:
        if self.checkpoint is None:
            raise InputError(
                "a loaded task keeps no pretrained weights; for a new model, make the task again"
            )
        return self.checkpoint

    @property
    def resources(self) -> list[Any]:
        return self.tokenizer.resources

    def of_words(self, words: tf.RaggedTensor) -> dict[str, tf.RaggedTensor]:
        """For `[batch, (words)]`: `pieces`, `[batch, (windows), (tokens), 2]`, and each word's `first_piece`.

        That is its place when the padded windows are laid end to end.
        """
        # To byte pairs, a word without its space is the end of another.
        by_word = words.with_values(self.tokenizer.pieces(" " + tf.strings.strip(words.values)))
        by_text = by_word.merge_dims(1, 2)
        window = min(self.longest, _MOST_WINDOW)
        room = window - 2
        windows, text_of_window = _in_parts(by_text, room)

        text_of_word = words.value_rowids()
        offsets = by_word.values.row_starts() - tf.gather(by_text.row_starts(), text_of_word)
        # A word without pieces, such as an accent alone, takes the next word's, or else the last.
        offsets = tf.clip_by_value(offsets, 0, tf.gather(tf.nn.relu(by_text.row_lengths() - 1), text_of_word))
        # Where there is a second window the first is full, so padding cannot move these.
        places = offsets // room * window + offsets % room + 1
        return {
            "pieces": _grouped(self._tokens(windows), text_of_window, words.nrows()),
            "first_piece": words.with_values(tf.cast(places, tf.int32)),
        }

    @property
    def candidate_inputs(self) -> dict[str, Any]:
        """The shapes and types of `of_candidates`, for a `Spec`."""
        question = {} if self.reads_pairs else {"question_pieces": ((None, 2), "int32")}
        return question | {"pieces": ((None, None, None, 2), "int32")}

    def of_candidates(self, questions: tf.Tensor, sentences: tf.RaggedTensor) -> dict[str, tf.RaggedTensor]:
        """`pieces`, `[batch, (sentences), (parts), (tokens), 2]`. A cross-encoder's begin with the question.

        For another encoder that is in `question_pieces`, `[batch, (tokens), 2]`.
        """
        asked, parts, sentence_of = parts_of(self.tokenizer, self.longest, questions, sentences.values)
        if self.reads_pairs:
            question_of_part = tf.gather(sentences.value_rowids(), sentence_of)
            tokens = self._tokens(tf.gather(asked, question_of_part), parts)
            inputs = {}
        else:
            tokens = self._tokens(parts)
            inputs = {"question_pieces": self._tokens(asked)}
        by_sentence = _grouped(tokens, sentence_of, tf.size(sentences.values, tf.int64))
        return inputs | {"pieces": sentences.with_values(by_sentence)}

    def _tokens(self, first: tf.RaggedTensor, second: tf.RaggedTensor | None = None) -> tf.RaggedTensor:
        """`[texts, (tokens), 2]`: the id, and the segment counted from 1."""
        ids, first_lengths = with_special_tokens(self.tokenizer, first, second)
        positions = tf.ragged.range(ids.row_lengths()).values
        is_second = positions >= tf.gather(first_lengths, ids.value_rowids())
        return ids.with_values(tf.stack([ids.values, 1 + tf.cast(is_second, tf.int32)], axis=-1))

    def save(self, folder: Path) -> None:
        state = {"definition": self.definition, "longest": self.longest, "reads_pairs": self.reads_pairs}
        (folder / _FILE).write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        """None if the folder's model has no semantic memory."""
        if not (folder / _FILE).exists():
            return None
        state = json.loads((folder / _FILE).read_text())
        return cls(Pieces(*state["definition"]), state["longest"], state["reads_pairs"])


def _grouped(rows: tf.RaggedTensor, group_of_row: tf.Tensor, groups: tf.Tensor) -> tf.RaggedTensor:
    return tf.RaggedTensor.from_value_rowids(rows, group_of_row, groups, validate=False)


def _joined(*parts: tf.RaggedTensor | list[int]) -> tf.RaggedTensor:
    """Ids side by side. A list's go into every row."""
    rows = next(part.nrows() for part in parts if not isinstance(part, list))
    return tf.concat(
        [tf.tile([part], [rows, 1]) if isinstance(part, list) else part for part in parts], axis=1
    )


def _in_parts(texts: tf.RaggedTensor, room: int) -> tuple[tf.RaggedTensor, tf.Tensor]:
    """The texts cut into parts of at most `room` pieces, and each part's text. An empty text is one part."""
    counts = tf.maximum((texts.row_lengths() + room - 1) // room, 1)
    starts = tf.ragged.range(texts.row_starts(), texts.row_starts() + counts * room, room)
    parts = tf.RaggedTensor.from_row_starts(texts.values, starts.values, validate=False)
    return parts, starts.value_rowids()
