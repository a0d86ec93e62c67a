"""Inputs, encoders and answer heads that the builders share, and that your own can use."""

from typing import Any

import keras
import numpy as np
from keras import ops

from keras_memqa.errors import check_name
from keras_memqa.layers import JoinFacts, PositionEncoding, WordEmbedding
from keras_memqa.layers.recurrent import GRU, LSTM, Bidirectional
from keras_memqa.objectives.likelihood import masked_logits
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Tensor
from keras_memqa.text.pretrained.semantic_memory import COSINE_SCALE, SemanticMemory


def inputs_of(spec: Spec, needed: str = "story", *others: str) -> dict[str, Tensor]:
    """A `keras.Input` for each of the task's tensors, of which one must have one of these names."""
    if not spec.inputs.keys() & {needed, *others}:
        raise ValueError(
            f"This model reads a {needed!r} input, but the task has {', '.join(spec.inputs)}. "
            "`Answerer.build(task, name)` chooses the builder that fits a task."
        )
    if "story" in spec.inputs and not spec.label_words and not spec.answer_words:
        raise ValueError(
            "The `Spec` has no answers to choose from: give it `label_words` and `answer_words`, "
            "or use `Spec.for_stories(vocabulary_size)`."
        )
    return {name: keras.Input(shape, dtype=dtype, name=name) for name, (shape, dtype) in spec.inputs.items()}


def word_mask(ids: Tensor) -> Tensor:
    """True on the ids that are not padding."""
    return ops.not_equal(ids, 0)


def fact_mask(story: Tensor) -> Tensor:
    """`(batch, facts)`: true on the facts that have a word."""
    return ops.any(word_mask(story), axis=-1)


def word_embedding(spec: Spec, dim: int, stddev: float = 0.1) -> WordEmbedding:
    """An embedding for the task's vocabulary, on top of its pretrained vectors if it has any."""
    if spec.vectors is None:
        return WordEmbedding(spec.vocabulary_size, dim, stddev, learned_size=spec.learned_words)
    embedding = WordEmbedding(spec.vocabulary_size, dim, stddev, spec.vectors.shape[-1], spec.learned_words)
    embedding.pretrained.assign(spec.vectors)
    return embedding


def dropped(ids: Tensor, rate: float, to: int = 0) -> Tensor:
    """In training, that share of the ids become padding, or `to`."""
    kept = keras.layers.Dropout(rate)(ops.ones_like(ids, "float32")) > 0
    # The minimum leaves padding as it is.
    return ops.where(kept, ids, ops.minimum(ids, to))


def recurrent(cell: str, units: int, bidirectional: str | None = None, **options: Any) -> Any:
    """A GRU or LSTM layer; `bidirectional` is how its two directions merge, such as `"sum"`."""
    kinds = {"gru": GRU, "lstm": LSTM}
    kind = kinds[check_name("cell", cell, kinds)]
    # cuDNN fails on rows that are all padding, and on padding between facts.
    layer = kind(units, use_cudnn=False, **options)
    if bidirectional:
        layer = Bidirectional(layer, merge_mode=bidirectional)
    return layer


def rnn_encoder(ids: Tensor, embedding: WordEmbedding, rnn: Any) -> Tensor:
    """Runs `rnn` over a question's words, or over a story's from end to end."""
    if len(ids.shape) == 3:
        ids = JoinFacts()(ids)
    return rnn(embedding(ids), mask=word_mask(ids))


def sentence_encoder(ids: Tensor, embedding: WordEmbedding, formula: str = "centred") -> Tensor:
    """One position-encoded vector for a question, or for each fact of a story."""
    return PositionEncoding(formula)(embedding(ids), mask=word_mask(ids))


def pretrained_words(spec: Spec, inputs: dict[str, Tensor], finetune: bool) -> Tensor:
    """`(batch, words, dim)`: the pretrained encoder's state at each word's first piece."""
    by_window = SemanticMemory.from_checkpoint(_checkpoint(spec), finetune)(inputs["pieces"])
    places = ops.expand_dims(inputs["first_piece"], -1)
    return ops.take_along_axis(JoinFacts()(by_window), places, axis=1)


def pretrained_closeness(spec: Spec, inputs: dict[str, Tensor], finetune: bool) -> Tensor:
    """`(batch, sentences)`: the pretrained encoder's logit for each as the answer, by its best part."""
    checkpoint = _checkpoint(spec)
    pieces = inputs["pieces"]
    if "question_pieces" in inputs:
        encoder = SemanticMemory.from_checkpoint(checkpoint, finetune, "mean")
        question = ops.expand_dims(encoder(inputs["question_pieces"]), (1, 2))
        unit_length = keras.layers.UnitNormalization(dtype="float32")
        scores = COSINE_SCALE * ops.sum(unit_length(question) * unit_length(encoder(pieces)), axis=-1)
    else:
        first = SemanticMemory.from_checkpoint(checkpoint, finetune, "first")(pieces)
        pooled = _frozen_dense(first, checkpoint.pooler_activation, **checkpoint.pooler)
        # The classifier's bias would only shift the threshold.
        scores = _frozen_dense(pooled, None, checkpoint.classifier["kernel"], np.zeros(1))[..., 0]
    is_part = pieces[:, :, :, 0, 1] > 0
    best = ops.max(masked_logits(scores, is_part), axis=-1)
    return ops.where(is_part[:, :, 0], best - spec.threshold, 0.0)


def _checkpoint(spec: Spec) -> Any:
    if spec.checkpoint is None:
        raise ValueError("The `Spec` has the input `pieces`, but no `checkpoint` to read them with.")
    return spec.checkpoint()


def _frozen_dense(inputs: Tensor, activation: str | None, kernel: np.ndarray, bias: np.ndarray) -> Tensor:
    layer = keras.layers.Dense(len(bias), activation, trainable=False)
    outputs = layer(inputs)
    layer.set_weights([kernel, bias])
    return outputs


def label_head(state: Tensor, spec: Spec) -> Tensor:
    """A logit for each whole answer."""
    return keras.layers.Dense(len(spec.label_words), dtype="float32", name="labels")(state)


def tied_label_head(state: Tensor, spec: Spec, embedding: WordEmbedding) -> Tensor:
    """A logit for each whole answer: the state's product with that answer's row of `embedding`."""
    # A functional model calls a layer only on what descends from its inputs, so the ids are made to.
    one = ops.cast(ops.ones_like(state[:1, :1]), "int32")
    answers = embedding(one * np.array([spec.label_words], "int32"))[0]
    return ops.cast(ops.matmul(state, ops.transpose(answers)), "float32")
