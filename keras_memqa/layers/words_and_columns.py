"""The layers by which `table_reader` puts a question and a table's columns through one encoder."""

from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor
from keras_memqa.text.pretrained.transformer import MASKED


def _bits(packed: Tensor, count: int, dtype: str) -> Tensor:
    powers = ops.convert_to_tensor([2**bit for bit in range(count)], "int32")
    return ops.cast(ops.not_equal(ops.bitwise_and(packed[..., None], powers), 0), dtype)


def _unit(vectors: Tensor) -> Tensor:
    return vectors * ops.rsqrt(ops.sum(vectors * vectors, axis=-1, keepdims=True) + 1e-4)


@keras.saving.register_keras_serializable(package="keras_memqa")
class WordsAndColumns(keras.layers.Layer):
    """One vector for the whole question, one for each of its words, and one for each column.

    A word or a heading is the sum of its pieces' pretrained vectors, so that a question about twenty columns
    is some thirty tokens. Each also gets what its links say: a word, the columns whose cells it is in.

    Args:
        vocabulary_size, positions, dim, epsilon: The encoder's.
        bits: How many flags `word_traits`, `column_traits` and `links` each pack.
        cell_bits: How many of the first flags of `links` are about cells.

    Call arguments:
        inputs: A `TableQA`'s.

    Returns:
        The vectors, `(batch, 1 + words + columns, dim)`, and the links, `(batch, words, columns, features)`,
        with the cosines of each word to the heading and to the sample of cells.
    """

    def __init__(
        self,
        vocabulary_size: int,
        positions: int,
        dim: int,
        epsilon: float,
        bits: dict[str, int],
        cell_bits: int,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.vocabulary_size = vocabulary_size
        self.positions = positions
        self.dim = dim
        self.epsilon = epsilon
        self.bits = dict(bits)
        self.cell_bits = cell_bits

    def build(self, inputs_shape: dict[str, Shape]) -> None:
        dim = self.dim
        # Not autocast: a mixed policy would otherwise copy the whole vocabulary at every step.
        self.pieces = self.add_weight(
            (self.vocabulary_size, dim), "zeros", trainable=False, autocast=False, name="pieces"
        )
        self.places = self.add_weight((self.positions, dim), "zeros", trainable=False, name="places")
        self.start = self.add_weight((dim,), "zeros", name="start")
        self.column = self.add_weight((dim,), "zeros", name="column")
        links = self.bits["links"] + 2
        small = keras.initializers.RandomNormal(stddev=0.05)
        self.word_kernel = self.add_weight((self.bits["word_traits"] + links, dim), small, name="word_kernel")
        self.column_kernel = self.add_weight(
            (self.bits["column_traits"] + links, dim), small, name="column_kernel"
        )
        self.context_kernel = self.add_weight((2 * dim, dim), "zeros", name="context_kernel")
        self.cell_kernel = self.add_weight((dim, dim), "zeros", name="cell_kernel")
        self.norm = keras.layers.LayerNormalization(
            epsilon=self.epsilon, name="norm", dtype=self.dtype_policy
        )
        self.norm.build((None, None, dim))

    def set_pretrained(self, embeddings: dict[str, Any], start_id: int) -> None:
        """The question is the encoder's first segment, and the columns are its second, in no order."""
        first_segment, second_segment = embeddings["segments"][0], embeddings["segments"][-1]
        self.pieces.assign(embeddings["words"])
        self.places.assign(embeddings["positions"][: self.positions] + first_segment)
        self.start.assign(embeddings["words"][start_id])
        self.column.assign(embeddings["positions"][20:40].mean(axis=0) + second_segment)
        self.norm.gamma.assign(embeddings["gamma"])
        self.norm.beta.assign(embeddings["beta"])

    def call(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        words, _ = self._embed(inputs["word_pieces"])
        headings, heading_pieces = self._embed(inputs["heading_pieces"])
        samples, _ = self._embed(inputs["sample_pieces"])
        tables, _ = self._embed(inputs["table_pieces"])
        links = self._links(inputs["links"], words, heading_pieces, samples)

        start = ops.zeros_like(words[:, :1]) + self.start
        question = ops.concatenate([start, words], axis=1) + self.places[: ops.shape(words)[1] + 1]
        pretrained = self.norm(ops.concatenate([question, headings + self.column], axis=1))

        in_cells = ops.max(links[..., : self.cell_bits], axis=-1)
        holders = ops.matmul(in_cells, headings) / ops.maximum(ops.sum(in_cells, axis=-1, keepdims=True), 1)
        of_words = self._traits(inputs, "word_traits", ops.max(links, axis=2), self.word_kernel)
        of_words += ops.matmul(holders, self.cell_kernel)
        of_columns = self._traits(inputs, "column_traits", ops.max(links, axis=1), self.column_kernel)
        of_columns += ops.matmul(ops.concatenate([samples, tables], axis=-1), self.context_kernel)
        return pretrained + ops.concatenate([ops.zeros_like(start), of_words, of_columns], axis=1), links

    def _embed(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The sum of the pieces' vectors, scaled to the length of one, and each piece's own."""
        is_real = ops.cast(ids > 0, self.compute_dtype)[..., None]
        vectors = ops.cast(ops.take(self.pieces, ids, axis=0), self.compute_dtype) * is_real
        return ops.sum(vectors, axis=2) * ops.rsqrt(ops.maximum(ops.sum(is_real, axis=2), 1)), vectors

    def _links(self, packed: Tensor, words: Tensor, heading_pieces: Tensor, samples: Tensor) -> Tensor:
        words = _unit(words)
        to_heading = ops.max(ops.einsum("bwd,bcpd->bwcp", words, _unit(heading_pieces)), axis=-1)
        to_sample = ops.einsum("bwd,bcd->bwc", words, _unit(samples))
        cosines = ops.relu(ops.stack([to_heading, to_sample], axis=-1))
        return ops.concatenate([_bits(packed, self.bits["links"], self.compute_dtype), cosines], axis=-1)

    def _traits(self, inputs: dict[str, Tensor], name: str, links: Tensor, kernel: Tensor) -> Tensor:
        traits = _bits(inputs[name], self.bits[name], self.compute_dtype)
        return ops.matmul(ops.concatenate([traits, links], axis=-1), kernel)

    def compute_output_shape(self, inputs_shape: dict[str, Shape]) -> tuple[Shape, Shape]:
        return (None, None, self.dim), (None, None, None, self.bits["links"] + 2)

    def get_config(self) -> dict[str, Any]:
        names = ("vocabulary_size", "positions", "dim", "epsilon", "cell_bits")
        return (
            super().get_config() | {name: getattr(self, name) for name in names} | {"bits": dict(self.bits)}
        )


@keras.saving.register_keras_serializable(package="keras_memqa")
class LinkBias(keras.layers.Layer):
    """For each head, what draws a word and a column that are linked to each other, and hides the padding."""

    # A bias must move by several units to matter, which Adam's small steps would take long to do.
    SCALE = 8.0

    def __init__(self, heads: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.heads = heads

    def build(self, links_shape: Shape) -> None:
        spread = keras.initializers.RandomUniform(-0.02, 0.1)
        self.kernel = self.add_weight((links_shape[-1], 2 * self.heads), spread, name="kernel")

    def call(self, links: Tensor, word_traits: Tensor, column_traits: Tensor) -> Tensor:
        _, words, columns, _ = ops.shape(links)
        to_column, to_word = ops.split(ops.matmul(links, self.kernel * self.SCALE), 2, axis=-1)
        to_column = ops.pad(
            ops.transpose(to_column, (0, 3, 1, 2)), [(0, 0), (0, 0), (1, columns), (1 + words, 0)]
        )
        to_word = ops.pad(
            ops.transpose(to_word, (0, 3, 2, 1)), [(0, 0), (0, 0), (1 + words, 0), (1, columns)]
        )
        is_padding = ops.pad(
            ops.cast(ops.equal(ops.concatenate([word_traits, column_traits], axis=1), 0), links.dtype),
            [(0, 0), (1, 0)],
        )
        return to_column + to_word + MASKED * is_padding[:, None, None]

    def compute_output_shape(self, links_shape: Shape) -> Shape:
        return (None, self.heads, None, None)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"heads": self.heads}


@keras.saving.register_keras_serializable(package="keras_memqa")
class SplitColumns(keras.layers.Layer):
    """The encoder's states as the question's and the columns', and which columns are real."""

    def call(self, states: Tensor, column_traits: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        start = ops.shape(states)[1] - ops.shape(column_traits)[1]
        return states[:, :start], states[:, start:], ops.not_equal(column_traits, 0)

    def compute_output_spec(self, states: Tensor, column_traits: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        question, columns = (keras.KerasTensor(states.shape, self.compute_dtype) for _ in range(2))
        return question, columns, keras.KerasTensor(column_traits.shape, "bool")


@keras.saving.register_keras_serializable(package="keras_memqa")
class ColumnPointer(keras.layers.Layer):
    """`(batch, queries, columns)` logits: how well each query fits each column."""

    def __init__(self, dim: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.dim = dim

    def build(self, queries_shape: Shape, columns_shape: Shape) -> None:
        self.query_kernel = self.add_weight((queries_shape[-1], self.dim), name="query_kernel")
        self.query_bias = self.add_weight((self.dim,), "zeros", name="query_bias")
        self.key_kernel = self.add_weight((columns_shape[-1], self.dim), name="key_kernel")

    def call(self, queries: Tensor, columns: Tensor, is_real: Tensor) -> Tensor:
        queries = (ops.matmul(queries, self.query_kernel) + self.query_bias) * self.dim**-0.5
        logits = ops.einsum("bqd,bcd->bqc", queries, ops.matmul(columns, self.key_kernel))
        return ops.where(is_real[:, None], logits, ops.cast(MASKED, logits.dtype))

    def compute_output_shape(self, queries_shape: Shape, columns_shape: Shape) -> Shape:
        return (*queries_shape[:2], columns_shape[1])

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"dim": self.dim}
