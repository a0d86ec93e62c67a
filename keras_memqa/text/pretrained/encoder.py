"""A pretrained BERT-like encoder, through keras-hub."""

import json
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf
import tensorflow_text as tf_text

from keras_memqa.errors import InputError
from keras_memqa.text.tokenizer import clean, fold, split_at, strings
from keras_memqa.text.vocabulary import lookup_table

_BATCH = 512
# Pieces encoded at once; attention takes this times the longest text's pieces times the heads.
_PIECES_AT_ONCE = 4096
# sentence-transformers train on cosines times this, so it makes them logits.
_COSINE_SCALE = 20.0


def keras_hub() -> Any:
    try:
        import keras_hub
    except ImportError:
        raise InputError(
            "a pretrained encoder or backbone needs keras-hub. "
            'In the keras-memqa folder, run: pip install ".[encoder]"'
        ) from None
    return keras_hub


def load_backbone(path: Path) -> keras.Model:
    """A saved network that may hold keras-hub's layers."""
    try:
        return keras.saving.load_model(path, compile=False, safe_mode=True)
    except TypeError:
        keras_hub()
        raise


class SentenceEncoder:
    """Texts to vectors, and pairs of texts to how well they fit, in TensorFlow ops.

    Args:
        backbone: Takes `token_ids`, `padding_mask` and perhaps `segment_ids`, as keras-hub's BERT does.
        words: Its WordPiece vocabulary.
        lowercase: Whether it is uncased.
        longest: The most pieces that it reads at once.
        head: For a cross-encoder, the weights that turn `pooled_output` into a score.
    """

    def __init__(
        self, backbone: keras.Model, words: list[str], lowercase: bool, longest: int, head: list[float] | None
    ) -> None:
        self.backbone, self.words, self.lowercase = backbone, words, lowercase
        self.longest, self.head = longest, head
        self._open, self._close = words.index("[CLS]"), words.index("[SEP]")
        self._table = lookup_table(words, list(range(len(words))), -1, tf.int64)
        self.resources = [backbone, self._table]

    @classmethod
    def from_preset(cls, preset: str) -> Self:
        """From a keras-hub preset or folder, such as `hf://sentence-transformers/all-MiniLM-L6-v2`."""
        hub = keras_hub()
        try:
            backbone, tokenizer = (
                hub.models.Backbone.from_preset(preset),
                hub.tokenizers.Tokenizer.from_preset(preset),
            )
            words = list(tokenizer.get_vocabulary())
            return cls(
                backbone, words, tokenizer.lowercase, backbone.max_sequence_length, _scoring_head(preset)
            )
        except Exception as error:
            raise InputError(
                f"--encoder {preset}: it cannot be loaded as a BERT-like encoder ({str(error)[:300]})"
            ) from error

    def pieces(self, texts: tf.Tensor) -> tf.RaggedTensor:
        """`[batch, (pieces)]` ids."""
        texts = tf.strings.regex_replace(clean(texts), r"\p{Cf}", "")
        if self.lowercase:
            texts = tf.strings.regex_replace(tf_text.normalize_utf8(fold(texts), "NFD"), r"\p{Mn}", "")
        words = split_at(tf.strings.regex_replace(texts, r"[\pP\p{Han}$+<=>^`|~]", r" \0 "), " \n")
        found = tf_text.WordpieceTokenizer(self._table, token_out_type=tf.int32).tokenize(words.values)
        return words.with_values(found).merge_dims(1, 2)

    def encode(self, texts: list[str]) -> np.ndarray:
        """The mean of each short text's token vectors."""
        rows = (self.pieces(strings(texts[at : at + _BATCH])) for at in range(0, len(texts), _BATCH))
        return np.concatenate([self._read(pieces[:, : self.longest - 2], None) for pieces in rows])

    def closeness(self, questions: tf.Tensor, sentences: tf.Tensor, asked: tf.Tensor) -> tf.Tensor:
        """A logit for each sentence as the answer to `questions[asked]`; a long one's is its best part's."""
        question = self.pieces(questions)[:, : self.longest // 2 - 3]
        pieces, room = self.pieces(sentences), self.longest // 2
        counts = tf.maximum(-(-pieces.row_lengths() // room), 1)
        starts = tf.ragged.range(pieces.row_starts(), pieces.row_starts() + counts * room, room)
        parts = tf.RaggedTensor.from_row_starts(pieces.values, starts.values, validate=False)
        asked = tf.gather(asked, starts.value_rowids())
        if self.head:
            scores = tf.linalg.matvec(self._read(tf.gather(question, asked), parts), tf.constant(self.head))
        else:
            vectors = (tf.math.l2_normalize(self._read(texts, None), axis=-1) for texts in (question, parts))
            scores = _COSINE_SCALE * tf.reduce_sum(tf.gather(next(vectors), asked) * next(vectors), axis=-1)
        return tf.math.unsorted_segment_max(scores, starts.value_rowids(), pieces.nrows())

    def _read(self, first: tf.RaggedTensor, second: tf.RaggedTensor | None) -> tf.Tensor:
        """The mean vector of each text, or the pooled one of each pair. Texts of like length go together."""
        opening, closing = (tf.fill([first.nrows(), 1], mark) for mark in (self._open, self._close))
        ids = tf.concat([opening, first, closing, *([] if second is None else [second, closing])], axis=1)
        lengths, in_first = tf.cast(ids.row_lengths(), tf.int32), first.row_lengths() + 2
        order = tf.math.top_k(lengths, tf.size(lengths)).indices

        def read(start: tf.Tensor, done: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            rows = order[start : start + tf.maximum(_PIECES_AT_ONCE // lengths[order[start]], 1)]
            tokens, mask = tf.gather(ids, rows).to_tensor(), tf.sequence_mask(tf.gather(lengths, rows))
            later = mask & ~tf.sequence_mask(tf.gather(in_first, rows), tf.shape(tokens)[1])
            given = {"token_ids": tokens, "padding_mask": mask, "segment_ids": later}
            outputs = self.backbone({name: tf.cast(given[name], tf.int32) for name in self.backbone.input})
            if second is None:
                each = outputs["sequence_output"] if isinstance(outputs, dict) else outputs
                real = tf.cast(mask, tf.float32)[..., None]
                vectors = tf.reduce_sum(each * real, axis=1) / tf.reduce_sum(real, axis=1)
            else:
                vectors = outputs["pooled_output"]
            return start + tf.size(rows), tf.concat([done, vectors], axis=0)

        width = self.backbone.outputs[0].shape[-1]
        _, vectors = tf.while_loop(
            lambda start, _: start < tf.size(order),
            read,
            (tf.constant(0), tf.zeros([0, width])),
            shape_invariants=(tf.TensorShape([]), tf.TensorShape([None, width])),
            parallel_iterations=1,
        )
        return tf.gather(vectors, tf.math.invert_permutation(order))

    def save(self, folder: Path) -> None:
        self.backbone.save(folder / "encoder.keras")
        state = {name: getattr(self, name) for name in ("words", "lowercase", "longest", "head")}
        (folder / "encoder.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(
            load_backbone(folder / "encoder.keras"), **json.loads((folder / "encoder.json").read_text())
        )


def _scoring_head(preset: str) -> list[float] | None:
    """keras-hub leaves out a Hugging Face checkpoint's classifier, which is what makes it a cross-encoder."""
    import huggingface_hub
    import safetensors

    weights = Path(preset, "model.safetensors")
    if preset.startswith("hf://"):
        cached = huggingface_hub.try_to_load_from_cache(preset.removeprefix("hf://"), weights.name)
        weights = Path(cached) if isinstance(cached, str) else weights
    if not weights.is_file():
        return None
    with safetensors.safe_open(weights, "np") as tensors:
        rows = tensors.get_tensor("classifier.weight") if "classifier.weight" in tensors.keys() else []  # noqa: SIM118
    return rows[0].tolist() if len(rows) == 1 else None
