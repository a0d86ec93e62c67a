"""This project's reader of questions about tables. It chooses a program, and the table runs it.

A pretrained encoder reads the question's words and the columns together. The columns are then a key-value
memory, which the whole question addresses for its operation and its target, and each word for its condition.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import keras
from keras import layers, ops

from keras_memqa import zoo
from keras_memqa.layers import KeyValueMemory
from keras_memqa.layers.words_and_columns import ColumnPointer, LinkBias, SplitColumns, WordsAndColumns
from keras_memqa.models.recipes import qa_model
from keras_memqa.recipe import Between, Recipe
from keras_memqa.spec import Spec
from keras_memqa.tensors.types import Tensor, Tensors
from keras_memqa.text.pretrained.transformer import TransformerBlock

# `mq.models` must import where only Keras is installed, so safetensors is imported where it is used.
if TYPE_CHECKING:
    from keras_memqa.text.pretrained.checkpoint import Checkpoint

# For a user's own questions: short and gentle, so that what the shipped weights know stays.
RECIPE = Recipe(epochs=4, patience=2, batch_size=16, learning_rate=5e-5, clip=1.0, jit=False)
SEARCH = {"learning_rate": Between(1e-5, 3e-4), "batch_size": [8, 16, 32]}

WEIGHTS = "weights.safetensors"
_RANK = 32
_MEMORY_DIM = 128
_LINK_SCALE = 4.0


def table_reader(spec: Spec, trained: bool = True) -> keras.Model:
    """The encoder's own weights stay frozen: all that learns, and all that ships, is beside them.

    Args:
        trained: Start from the shipped weights. Otherwise only the encoder is pretrained.
    """
    if spec.checkpoint is None:
        raise ValueError("`table_reader` needs the `spec` of a `TableQA`.")
    inputs = {
        name: keras.Input(shape, dtype=dtype, name=name) for name, (shape, dtype) in spec.inputs.items()
    }
    states, links = _encode(spec, spec.checkpoint(), inputs)
    question, columns, is_column = SplitColumns(name="split")(states, inputs["column_traits"])
    question = _address(question, columns, is_column)

    whole, words = question[:, :1], question[:, 1:]
    is_missing = layers.Dense(1, name="missing")(whole)
    target = ColumnPointer(_MEMORY_DIM, name="target_pointer")(whole, columns, is_column)
    linked = layers.Dense(1, use_bias=False, kernel_initializer="zeros", name="linked")(links)[..., 0]
    outputs = {
        "operation": layers.Dense(spec.classes["operation"], name="operation")(whole)[:, 0],
        "order": layers.Dense(spec.classes["order"], name="order")(whole)[:, 0],
        "target": ops.concatenate([is_missing, target], axis=-1)[:, 0],
        "by": ColumnPointer(_MEMORY_DIM, name="by_pointer")(whole, columns, is_column)[:, 0],
        "tags": layers.Dense(spec.classes["tags"], name="tags")(words),
        "columns": ColumnPointer(_MEMORY_DIM, name="column_pointer")(words, columns, is_column)
        + _LINK_SCALE * linked,
        "comparisons": layers.Dense(spec.classes["comparisons"], name="comparisons")(words),
    }
    model = qa_model(spec, inputs, outputs, "table_reader")
    if trained:
        load_trained_weights(model, zoo.folder_of(zoo.TABLE_READER) / WEIGHTS)
    return model


def _encode(spec: Spec, checkpoint: "Checkpoint", inputs: Tensors) -> tuple[Tensor, Tensor]:
    sizes = checkpoint.sizes
    bits = {name: spec.classes[name] for name in ("word_traits", "column_traits", "links")}
    embedding = WordsAndColumns(
        sizes.vocabulary,
        spec.longest_memory + 1,
        sizes.dim,
        sizes.epsilon,
        bits,
        spec.classes["cell_links"],
        name="embedding",
    )
    states, links = embedding(inputs)
    embedding.set_pretrained(checkpoint.embeddings, checkpoint.pieces.vocabulary.index("[CLS]"))
    bias = LinkBias(sizes.heads, name="link_bias")(links, inputs["word_traits"], inputs["column_traits"])
    for number, weights in enumerate(checkpoint.blocks):
        block = TransformerBlock(
            sizes.heads, sizes.hidden_units, sizes.epsilon, _RANK, name=f"block_{number}"
        )
        states = block(states, bias)
        block.set_pretrained(weights)
    return states, links


def _address(question: Tensor, columns: Tensor, is_column: Tensor) -> Tensor:
    """Each of the question's states, with what it reads from the columns."""
    queries = layers.Dense(_MEMORY_DIM, name="queries")(question)
    keys = layers.Dense(_MEMORY_DIM, name="keys")(columns) * _MEMORY_DIM**-0.5
    values = layers.Dense(_MEMORY_DIM, name="values")(columns)
    read = KeyValueMemory(hops=2, name="memory")(queries, keys, values, memory_mask=is_column)
    return question + layers.Dense(question.shape[-1], "gelu", name="hidden")(
        ops.concatenate([question, read], axis=-1)
    )


def _trained_weights(model: keras.Model) -> dict[str, keras.Variable]:
    return {
        f"{layer.name}.{number}": weight
        for layer in model.layers
        for number, weight in enumerate(layer.trainable_weights)
    }


def save_trained_weights(model: keras.Model, path: Path) -> None:
    """All but the encoder's own, in float16."""
    import safetensors.numpy

    arrays = {name: weight.numpy().astype("float16") for name, weight in _trained_weights(model).items()}
    path.write_bytes(safetensors.numpy.save(arrays))


def load_trained_weights(model: keras.Model, path: Path) -> None:
    import safetensors.numpy

    arrays = safetensors.numpy.load_file(path)
    for name, weight in _trained_weights(model).items():
        weight.assign(arrays[name].astype("float32"))
