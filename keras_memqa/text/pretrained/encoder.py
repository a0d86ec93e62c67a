"""A frozen pretrained encoder of sentences, or of pairs of them."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.tensors.segments import as_float
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.hub_layers import load_backbone
from keras_memqa.text.pretrained.network import network_of
from keras_memqa.text.pretrained.piece_inputs import parts_of, with_special_tokens
from keras_memqa.text.pretrained.pieces import Pieces
from keras_memqa.text.pretrained.semantic_memory import COSINE_SCALE
from keras_memqa.text.pretrained.tokenizers import Tokenizer, tokenizer_for
from keras_memqa.text.pretrained.wordpiece import FoldingWordPieceTokenizer
from keras_memqa.text.tokenizer import strings

_BATCH = 512
# Pieces encoded at once; attention takes this times the longest text's pieces times the heads.
_PIECES_AT_ONCE = 4096
# A text under this share of a batch's longest goes into the next, since padding costs as much as a piece.
_LEAST_FILLED = 0.7
# With these, the MiniLM checkpoints keep nine in ten of their right answers on the dev files of WikiQA and
# of SQuAD.
_CROSS_ENCODER_THRESHOLD = 4.0
_COSINE_THRESHOLD = 0.55


class SentenceEncoder:
    """Texts to vectors, and pairs of texts to how well they fit, in TensorFlow ops.

    Args:
        backbone: Takes `token_ids`, `padding_mask` and perhaps `segment_ids`, as `network_of`'s model does.
        words: Its vocabulary.
        lowercase: Whether it is uncased.
        longest: The most pieces that it reads at once.
        head: For a cross-encoder, the weights that turn `pooled_output` into a score.
        threshold: The `closeness` at which a sentence is as likely as not to answer a question; by default
            that of the usual checkpoints of its kind.
        merges: Those of a byte-pair vocabulary. Without them it is WordPiece.

    Attributes:
        checkpoint: What `from_preset` opened. A model can fine-tune only an encoder that has one.
    """

    def __init__(
        self,
        backbone: keras.Model,
        words: list[str],
        lowercase: bool,
        longest: int,
        head: list[float] | None,
        threshold: float | None = None,
        merges: list[str] | None = None,
    ) -> None:
        self.backbone = backbone
        self._definition = Pieces(words, lowercase, merges)
        self.tokenizer: Tokenizer = tokenizer_for(self._definition)
        self.longest = longest
        self.head = head
        self.checkpoint: Checkpoint | None = None
        usual_threshold = _CROSS_ENCODER_THRESHOLD if head else COSINE_SCALE * _COSINE_THRESHOLD
        self.threshold = usual_threshold if threshold is None else threshold

    @classmethod
    def from_preset(cls, preset: str | Path) -> Self:
        """From a Hugging Face folder, or a name like `sentence-transformers/all-MiniLM-L6-v2`."""
        checkpoint = Checkpoint.open(preset)
        encoder = cls.from_checkpoint(checkpoint)
        encoder.checkpoint = checkpoint
        return encoder

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Self:
        vocabulary, lowercase, merges = checkpoint.pieces
        # The classifier's bias would only shift the threshold.
        head = checkpoint.classifier["kernel"][:, 0].tolist() if checkpoint.classifier else None
        longest = checkpoint.sizes.positions
        return cls(network_of(checkpoint), vocabulary, lowercase, longest, head, merges=merges)

    @property
    def words(self) -> list[str]:
        """The pieces of its vocabulary that start a word, roughly the commonest first."""
        return self.tokenizer.words

    @property
    def resources(self) -> list[Any]:
        return [self.backbone, *self.tokenizer.resources]

    def pieces(self, texts: tf.Tensor) -> tf.RaggedTensor:
        """`[batch, (pieces)]` ids."""
        return self.tokenizer.pieces(texts)

    def encode(self, texts: list[str]) -> np.ndarray:
        """The mean of each short text's token vectors."""
        batches = (texts[start : start + _BATCH] for start in range(0, len(texts), _BATCH))
        return np.concatenate([self.vectors(strings(batch)) for batch in batches])

    def vectors(self, texts: tf.Tensor) -> tf.Tensor:
        """`encode` for a graph."""
        return self._mean_vectors(self.pieces(texts)[:, : self.longest - 2])

    def closeness(self, questions: tf.Tensor, sentences: tf.Tensor, question_of: tf.Tensor) -> tf.Tensor:
        """A logit for each sentence as the answer to its question; a long one's is its best part's."""
        question_pieces, parts, sentence_of = parts_of(self.tokenizer, self.longest, questions, sentences)
        part_question = tf.gather(question_of, sentence_of)
        if self.head:
            pooled = self._pooled_vectors(tf.gather(question_pieces, part_question), parts)
            scores = tf.linalg.matvec(pooled, tf.constant(self.head))
        else:
            question_vectors = tf.math.l2_normalize(self._mean_vectors(question_pieces), axis=-1)
            part_vectors = tf.math.l2_normalize(self._mean_vectors(parts), axis=-1)
            cosines = tf.reduce_sum(tf.gather(question_vectors, part_question) * part_vectors, axis=-1)
            scores = COSINE_SCALE * cosines
        return tf.math.unsorted_segment_max(scores, sentence_of, tf.size(sentences))

    def _mean_vectors(self, texts: tf.RaggedTensor) -> tf.Tensor:
        def mean(outputs: Any, mask: tf.Tensor) -> tf.Tensor:
            vectors = outputs["sequence_output"] if isinstance(outputs, dict) else outputs
            weights = tf.cast(mask, tf.float32)[..., None]
            return tf.reduce_sum(vectors * weights, axis=1) / tf.reduce_sum(weights, axis=1)

        return self._run(*with_special_tokens(self.tokenizer, texts), mean)

    def _pooled_vectors(self, first: tf.RaggedTensor, second: tf.RaggedTensor) -> tf.Tensor:
        ids, first_lengths = with_special_tokens(self.tokenizer, first, second)
        return self._run(ids, first_lengths, lambda outputs, _: outputs["pooled_output"])

    def _run(
        self,
        ids: tf.RaggedTensor,
        first_segment_lengths: tf.Tensor,
        pool: Callable[[Any, tf.Tensor], tf.Tensor],
    ) -> tf.Tensor:
        """`pool(outputs, mask)` for each row. Rows of like length go through the backbone together."""
        lengths = tf.cast(ids.row_lengths(), tf.int32)
        descending, longest_first = tf.math.top_k(lengths, tf.size(lengths))

        def run_batch(start: tf.Tensor, done: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            longest = descending[start]
            is_alike = as_float(descending[start:]) >= _LEAST_FILLED * as_float(longest)
            alike = tf.math.count_nonzero(is_alike, dtype=tf.int32)
            batch_size = tf.clip_by_value(_PIECES_AT_ONCE // longest, 1, alike)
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

    def save(self, folder: Path, name: str = "encoder") -> None:
        self.backbone.save(folder / f"{name}.keras")
        state = {
            "words": self._definition.vocabulary,
            "lowercase": self._definition.lowercase,
            "longest": self.longest,
            "head": self.head,
            "threshold": self.threshold,
        }
        if not isinstance(self.tokenizer, FoldingWordPieceTokenizer):
            state["merges"] = self._definition.merges
        (folder / f"{name}.json").write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path, name: str = "encoder") -> Self:
        state = json.loads((folder / f"{name}.json").read_text())
        # A model stored without a threshold was trained on the closeness as it comes.
        state.setdefault("threshold", 0.0)
        encoder = cls(load_backbone(folder / f"{name}.keras"), **state)
        # The key came with Hugging Face's exact splitting, and an encoder must answer as it did when stored.
        if "merges" not in state:
            encoder.tokenizer = FoldingWordPieceTokenizer(state["words"], state["lowercase"])
        return encoder
