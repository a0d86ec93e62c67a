"""A pretrained BERT-like encoder, through keras-hub."""

import json
from collections.abc import Callable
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
# With these, the MiniLM checkpoints keep nine in ten of their right answers on the dev files of WikiQA and
# of SQuAD.
_CROSS_ENCODER_THRESHOLD = 4.0
_COSINE_THRESHOLD = 0.55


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
        threshold: The `closeness` at which a sentence is as likely as not to answer a question; by default
            that of the usual checkpoints of its kind.
    """

    def __init__(
        self,
        backbone: keras.Model,
        words: list[str],
        lowercase: bool,
        longest: int,
        head: list[float] | None,
        threshold: float | None = None,
    ) -> None:
        self.backbone = backbone
        self.words = words
        self.lowercase = lowercase
        self.longest = longest
        self.head = head
        usual_threshold = _CROSS_ENCODER_THRESHOLD if head else _COSINE_SCALE * _COSINE_THRESHOLD
        self.threshold = usual_threshold if threshold is None else threshold
        self._cls_id = words.index("[CLS]")
        self._sep_id = words.index("[SEP]")
        self._table = lookup_table(words, list(range(len(words))), -1, tf.int64)
        self.resources = [backbone, self._table]

    @classmethod
    def from_preset(cls, preset: str) -> Self:
        """From a keras-hub preset or folder, such as `hf://sentence-transformers/all-MiniLM-L6-v2`."""
        hub = keras_hub()
        try:
            backbone = hub.models.Backbone.from_preset(preset)
            tokenizer = hub.tokenizers.Tokenizer.from_preset(preset)
            words = list(tokenizer.get_vocabulary())
            head = _scoring_head(preset)
            return cls(backbone, words, tokenizer.lowercase, backbone.max_sequence_length, head)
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
        vectors = []
        for start in range(0, len(texts), _BATCH):
            pieces = self.pieces(strings(texts[start : start + _BATCH]))
            vectors.append(self._mean_vectors(pieces[:, : self.longest - 2]))
        return np.concatenate(vectors)

    def closeness(self, questions: tf.Tensor, sentences: tf.Tensor, question_of: tf.Tensor) -> tf.Tensor:
        """A logit for each sentence as the answer to its question; a long one's is its best part's."""
        # A pair shares the window equally, and has three special tokens.
        room = self.longest // 2
        question_pieces = self.pieces(questions)[:, : room - 3]
        parts, sentence_of = _in_parts(self.pieces(sentences), room)
        part_question = tf.gather(question_of, sentence_of)
        if self.head:
            pooled = self._pooled_vectors(tf.gather(question_pieces, part_question), parts)
            scores = tf.linalg.matvec(pooled, tf.constant(self.head))
        else:
            question_vectors = tf.math.l2_normalize(self._mean_vectors(question_pieces), axis=-1)
            part_vectors = tf.math.l2_normalize(self._mean_vectors(parts), axis=-1)
            cosines = tf.reduce_sum(tf.gather(question_vectors, part_question) * part_vectors, axis=-1)
            scores = _COSINE_SCALE * cosines
        return tf.math.unsorted_segment_max(scores, sentence_of, tf.size(sentences))

    def _mean_vectors(self, texts: tf.RaggedTensor) -> tf.Tensor:
        def mean(outputs: Any, mask: tf.Tensor) -> tf.Tensor:
            vectors = outputs["sequence_output"] if isinstance(outputs, dict) else outputs
            weights = tf.cast(mask, tf.float32)[..., None]
            return tf.reduce_sum(vectors * weights, axis=1) / tf.reduce_sum(weights, axis=1)

        ids = self._with_special_tokens(texts)
        return self._run(ids, ids.row_lengths(), mean)

    def _pooled_vectors(self, first: tf.RaggedTensor, second: tf.RaggedTensor) -> tf.Tensor:
        ids = self._with_special_tokens(first, second)
        return self._run(ids, first.row_lengths() + 2, lambda outputs, _: outputs["pooled_output"])

    def _with_special_tokens(self, *segments: tf.RaggedTensor) -> tf.RaggedTensor:
        """`[CLS]`, and then each segment and a `[SEP]`."""
        column = [segments[0].nrows(), 1]
        parts = [tf.fill(column, self._cls_id)]
        for segment in segments:
            parts += [segment, tf.fill(column, self._sep_id)]
        return tf.concat(parts, axis=1)

    def _run(
        self,
        ids: tf.RaggedTensor,
        first_segment_lengths: tf.Tensor,
        pool: Callable[[Any, tf.Tensor], tf.Tensor],
    ) -> tf.Tensor:
        """`pool(outputs, mask)` for each row. Rows of like length go through the backbone together."""
        lengths = tf.cast(ids.row_lengths(), tf.int32)
        longest_first = tf.math.top_k(lengths, tf.size(lengths)).indices

        def run_batch(start: tf.Tensor, done: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            batch_size = tf.maximum(_PIECES_AT_ONCE // lengths[longest_first[start]], 1)
            rows = longest_first[start : start + batch_size]
            tokens = tf.gather(ids, rows).to_tensor()
            mask = tf.sequence_mask(tf.gather(lengths, rows))
            in_first = tf.sequence_mask(tf.gather(first_segment_lengths, rows), tf.shape(tokens)[1])
            inputs = {"token_ids": tokens, "padding_mask": mask, "segment_ids": mask & ~in_first}
            outputs = self.backbone({name: tf.cast(inputs[name], tf.int32) for name in self.backbone.input})
            return start + tf.size(rows), tf.concat([done, pool(outputs, mask)], axis=0)

        width = self.backbone.outputs[0].shape[-1]
        _, vectors = tf.while_loop(
            lambda start, _: start < tf.size(longest_first),
            run_batch,
            (tf.constant(0), tf.zeros([0, width])),
            shape_invariants=(tf.TensorShape([]), tf.TensorShape([None, width])),
            parallel_iterations=1,
        )
        return tf.gather(vectors, tf.math.invert_permutation(longest_first))

    def save(self, folder: Path) -> None:
        self.backbone.save(folder / "encoder.keras")
        state = {name: getattr(self, name) for name in ("words", "lowercase", "longest", "head", "threshold")}
        (folder / "encoder.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "encoder.json").read_text())
        # A model stored without a threshold was trained on the closeness as it comes.
        state.setdefault("threshold", 0.0)
        return cls(load_backbone(folder / "encoder.keras"), **state)


def _in_parts(texts: tf.RaggedTensor, room: int) -> tuple[tf.RaggedTensor, tf.Tensor]:
    """The texts cut into parts of at most `room` pieces, and each part's text. An empty text is one part."""
    counts = tf.maximum((texts.row_lengths() + room - 1) // room, 1)
    starts = tf.ragged.range(texts.row_starts(), texts.row_starts() + counts * room, room)
    parts = tf.RaggedTensor.from_row_starts(texts.values, starts.values, validate=False)
    return parts, starts.value_rowids()


def _scoring_head(preset: str) -> list[float] | None:
    """keras-hub leaves out a Hugging Face checkpoint's classifier, which is what makes it a cross-encoder."""
    import huggingface_hub
    import safetensors

    weights = Path(preset, "model.safetensors")
    if preset.startswith("hf://"):
        cached = huggingface_hub.try_to_load_from_cache(preset.removeprefix("hf://"), weights.name)
        if isinstance(cached, str):
            weights = Path(cached)
    if not weights.is_file():
        return None
    with safetensors.safe_open(weights, "np") as tensors:
        if "classifier.weight" not in tensors.keys():  # noqa: SIM118
            return None
        classes = tensors.get_tensor("classifier.weight")
    return classes[0].tolist() if len(classes) == 1 else None
