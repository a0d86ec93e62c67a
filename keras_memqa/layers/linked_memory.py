from typing import Any, NamedTuple

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, built_dense, check_positive, check_rank, zero_padding
from keras_memqa.layers.linked_scores import heard_by_query
from keras_memqa.layers.rounds import rounds_left, settled, settling_loss, warmed_up
from keras_memqa.layers.token_grid import TokenGrid, with_query_last
from keras_memqa.layers.word_links import from_both_sides

# Each of a sentence's first places has its own weights, and all later words share the last one's.
_PLACES = 12
# With `most_rounds`, the kernels that sum over a sentence move at this share of the others' pace.
_READ_GAIN = 0.5


class _PlaceKernels(NamedTuple):
    """The weights of a sentence's places laid side by side, so that one product serves the sentence."""

    read: Tensor  # R, (width * dim, units)
    modulate: Tensor  # Q, (width * dim, units)
    summarise: Tensor  # S, (width * dim, units)
    write: Tensor  # W, (units + 2 dim, width * dim)


class _Story(NamedTuple):
    """What every round is given."""

    grid: TokenGrid
    kernels: _PlaceKernels
    first_state: Tensor  # (tokens, dim)


@keras.saving.register_keras_serializable(package="keras_memqa")
class LinkedMemory(keras.layers.Layer):
    """Facts exchange messages through the words they share, and later facts overrule earlier ones.

    This layer is this project's own. The query joins the facts as the last sentence, and every
    token has a state `x`. Each round, with the same weights:

    ```
    h = silu((sum(R[place] x) + b) * (1 + sum(Q[place] x of the query)))   read each sentence
    t = the nearest h before and after it whose gates are open             along time
    m = W[place] [h, t]                                                    a message for each token
    w = the nearest open m on each side, and the sum of all m,             along words
        among the other tokens of the same word
    x = x + MLP([x, m, w])
    ```

    A round reads `x` scaled to a root mean square of 1. The result is `silu(sum(S[place] x of the query))`.

    With `most_rounds` it goes as deep as each story needs: after `rounds`, on until the states have settled.
    So that any number of rounds works, it then computes

    ```
    x = first x + A (the first x of the query's tokens of the same word)   once: what it is asked as
    m = (W[place] [h, t] + U x) * (1 + V x)                                a token passes on what it knows
    x = first x + forget (x - first x) + MLP([x, m, w])                    `forget` is a gate of the MLP's
    ```

    and training adds the last round's change to the loss. Half of its batches begin with up to eight rounds
    that pass no gradient, as in Bansal et al. 2022, arXiv:2202.05826.

    Words are linked by their ids, not their vectors, so a word that the model has never seen links
    like any other. Time and memory grow with the number of tokens, times its logarithm at worst.

    Masking: a token is read only if its id is above 0 and `memory_mask` allows its fact.

    Args:
        units: The width of a sentence's reading, and of the returned state.
        rounds: How many times messages are passed.
        heads: The gates on each side; it must divide `dim`.
        along_time, along_words: Switch off a kind of message, to see what it contributes.
        most_rounds: The most rounds outside training. A story gets at most one more than it has facts.
        seed: Seeds how many rounds each training batch gets.

    Call arguments:
        query: `(batch, words, dim)`.
        facts: `(batch, slots, words, dim)`, oldest first, each sentence padded at its end.
        query_words: `(batch, words)` integer ids, 0 on padding.
        fact_words: `(batch, slots, words)`.
        memory_mask: `(batch, slots)`, false on padding.
        return_attention_scores: Also return `(batch, rounds, slots)`: how much the query's words
            heard from each fact through their gates, rare words counting most. At most 1 a round.
        return_tokens: Also return, last, the tokens' final states, shaped like `facts`.

    Returns:
        The query's last reading, `(batch, units)`.

    Example:

    >>> story, question = keras.Input((None, None), dtype="int32"), keras.Input((None,), dtype="int32")
    >>> embed = keras.layers.Embedding(100, 32)
    >>> layer = LinkedMemory(units=64, rounds=3)
    >>> state, scores = layer(embed(question), embed(story), question, story, return_attention_scores=True)
    >>> state.shape, scores.shape
    ((None, 64), (None, 3, None))
    """

    def __init__(
        self,
        units: int = 128,
        rounds: int = 4,
        heads: int = 4,
        along_time: bool = True,
        along_words: bool = True,
        most_rounds: int | None = None,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.units = check_positive("units", units)
        self.rounds = check_positive("rounds", rounds)
        self.heads = check_positive("heads", heads)
        self.along_time = along_time
        self.along_words = along_words
        self.most_rounds = most_rounds
        self.seed = seed
        if most_rounds is not None:
            check_positive("most_rounds", most_rounds)
            self.seed_generator = keras.random.SeedGenerator(seed)

    def build(self, query_shape: Shape, facts_shape: Any) -> None:
        check_rank("query", query_shape, "batch", "words", "dim")
        check_rank("facts", facts_shape, "batch", "slots", "words", "dim")
        dim = facts_shape[-1]
        units = self.units
        gates = 2 * self.heads
        if dim % self.heads or query_shape[-1] != dim:
            raise ValueError(
                f"`query` and `facts` need one width that {self.heads} heads divide. "
                f"Received: {query_shape}, {facts_shape}"
            )

        def weight(name: str, stddev: float, *shape: int) -> Any:
            return self.add_weight(shape, keras.initializers.RandomNormal(stddev=stddev), name=name)

        def dense(name: str, inputs: int, outputs: int, variance: float = 1 / 3) -> Any:
            small = keras.initializers.VarianceScaling(variance, distribution="uniform")
            return built_dense(self, name, inputs, outputs, small)

        read_stddev = 0.25 / dim**0.5 / self._read_gain
        self.places = weight("places", 0.3, _PLACES, dim)
        self.marks = weight("marks", 0.4, 2, dim)
        self.read = weight("read", read_stddev, _PLACES, dim, units)
        self.read_bias = self.add_weight((units,), "zeros", name="read_bias")
        self.read_query = weight("read_query", read_stddev, _PLACES, dim, 2 * units)
        self.time_message = dense("time_message", units, dim + gates)
        self.write = weight("write", 0.6 / units**0.5, units + 2 * dim, _PLACES, dim)
        self.read_anywhere = weight("read_anywhere", read_stddev, 1, dim, units)
        self.write_anywhere = weight("write_anywhere", 0.6 / units**0.5, units + 2 * dim, 1, dim)
        self.word_gates = dense("word_gates", dim, gates)
        self.update_hidden = dense("update_hidden", 5 * dim, 2 * dim, variance=0.75)
        self.update_output = dense("update_output", 2 * dim, dim, variance=0.75)
        if self.most_rounds:
            self.asked_as = dense("asked_as", dim, dim)
            self.own_message = dense("own_message", dim, 2 * dim, variance=0.75)
            self.forget = dense("forget", 2 * dim, dim)

    def call(
        self,
        query: Tensor,
        facts: Tensor,
        query_words: Tensor,
        fact_words: Tensor,
        memory_mask: Tensor | None = None,
        return_attention_scores: bool = False,
        return_tokens: bool = False,
        training: bool = False,
    ) -> Tensor:
        fact_words = ops.cast(fact_words, "int32")
        query_words = ops.cast(query_words, "int32")
        if memory_mask is not None:
            fact_words = zero_padding(fact_words, ops.cast(memory_mask, "bool"))
        words = with_query_last(fact_words[..., None], query_words[..., None])[..., 0]
        grid = TokenGrid(words, self.heads, self.compute_dtype)
        place = ops.minimum(ops.arange(grid.width), _PLACES - 1)
        kernels = self._place_kernels(place)

        vectors = zero_padding(with_query_last(facts, query), words > 0)
        story = _Story(grid, kernels, self._first_state(vectors, place, grid))
        state, word_gates = self._reason(story, training)

        tokens = grid.normalised(state)
        outputs = [_silu(ops.matmul(grid.of_query(tokens), kernels.summarise))]
        if return_attention_scores:
            outputs.append(ops.cast(heard_by_query(word_gates, grid), self.compute_dtype))
        if return_tokens:
            # A longer query has padded the facts.
            outputs.append(grid.of_facts(tokens, self._dim)[:, :, : ops.shape(facts)[2]])
        return tuple(outputs) if len(outputs) > 1 else outputs[0]

    @property
    def _dim(self) -> int:
        return self.places.shape[-1]

    @property
    def _read_gain(self) -> float:
        return _READ_GAIN if self.most_rounds else 1.0

    def _reason(self, story: _Story, training: bool) -> tuple[Tensor, list[Tensor]]:
        """The last `x`, and the gates along words in each of `rounds`."""

        def one_round(state: Tensor) -> Tensor:
            return self._round(state, story)[0]

        state = story.first_state
        if self.most_rounds and training:
            state = warmed_up(one_round, state, self.seed_generator)
        word_gates = []
        for _ in range(self.rounds):
            before = state
            state, gates = self._round(state, story)
            word_gates.append(gates)
        if self.most_rounds and training:
            self.add_loss(settling_loss(before, state, story.grid))
        elif self.most_rounds:
            left = rounds_left(story.grid, self.rounds, self.most_rounds)
            state = settled(one_round, before, state, story.grid, left)
        return state, word_gates

    def _round(self, state: Tensor, story: _Story) -> tuple[Tensor, Tensor]:
        """The next `x`, and the gates along words."""
        grid, kernels, first_state = story
        tokens = grid.normalised(state)
        readings = self._read_sentences(tokens, kernels, grid)
        from_time = self._hear_along_time(readings, grid)
        messages = self._write_messages(tokens, readings, from_time, kernels)
        from_words, gates = self._hear_along_words(messages, grid)
        hidden = ops.relu(self.update_hidden(ops.concatenate([tokens, messages, from_words], axis=-1)))
        if self.most_rounds:
            # The gate starts more open than shut.
            state = first_state + ops.sigmoid(self.forget(hidden) + 1) * (state - first_state)
        return state + self.update_output(hidden), gates

    def _place_kernels(self, place: Tensor) -> _PlaceKernels:
        read = self._read_gain * (ops.take(self.read, place, axis=0) + self.read_anywhere)
        read_query = self._read_gain * ops.take(self.read_query, place, axis=0)
        read_query = ops.reshape(read_query, (-1, 2 * self.units))
        modulate, summarise = ops.split(read_query, 2, axis=-1)
        write = ops.take(self.write, place, axis=1) + self.write_anywhere
        return _PlaceKernels(
            read=ops.reshape(read, (-1, self.units)),
            modulate=modulate,
            summarise=summarise,
            write=ops.reshape(write, (self.units + 2 * self._dim, -1)),
        )

    def _first_state(self, vectors: Tensor, place: Tensor, grid: TokenGrid) -> Tensor:
        """`x`, `(tokens, dim)`: a token's vector, with one for its place and those for its marks."""
        placed = vectors + ops.take(self.places, place, axis=0)
        state = ops.reshape(placed, (-1, self._dim)) + ops.matmul(grid.marks, self.marks)
        if not (self.most_rounds and self.along_words):
            return state
        of_query = grid.links.by_word(state) * ops.cast(grid.in_query, state.dtype)
        return state + self.asked_as(grid.links.by_time(grid.links.of_others(of_query)))

    def _read_sentences(self, tokens: Tensor, kernels: _PlaceKernels, grid: TokenGrid) -> Tensor:
        """`h`, `(sentences, units)`."""
        readings = ops.matmul(grid.by_sentence(tokens), kernels.read) + self.read_bias
        readings = ops.reshape(readings, (grid.batch, grid.sentences, self.units))
        modulation = 1 + ops.matmul(grid.of_query(tokens), kernels.modulate)
        return ops.reshape(_silu(readings * modulation[:, None]), (-1, self.units))

    def _hear_along_time(self, readings: Tensor, grid: TokenGrid) -> Tensor:
        """`t`, `(sentences, 2 dim)`."""
        sent = self.time_message(readings)
        values = sent[:, : self._dim]
        # The gates start more shut than open, so that a message reaches past its neighbours.
        gates = ops.sigmoid(sent[:, self._dim :] - 1) * grid.has_words
        if not self.along_time:
            gates = ops.zeros_like(gates)
        return from_both_sides(values, gates, grid.same_story)

    def _write_messages(
        self, tokens: Tensor, readings: Tensor, from_time: Tensor, kernels: _PlaceKernels
    ) -> Tensor:
        """`m`, `(tokens, dim)`."""
        messages = ops.matmul(ops.concatenate([readings, from_time], axis=-1), kernels.write)
        messages = ops.reshape(messages, (-1, self._dim))
        if not self.most_rounds:
            return messages
        added, scale = ops.split(self.own_message(tokens), 2, axis=-1)
        return (messages + added) * (1 + scale)

    def _hear_along_words(self, messages: Tensor, grid: TokenGrid) -> tuple[Tensor, Tensor]:
        """`w`, `(tokens, 3 dim)`; and the gates, `(tokens, 2 heads)`, sorted by word."""
        if not self.along_words:
            messages = ops.zeros_like(messages)
        sent = grid.links.by_word(messages)
        gates = ops.sigmoid(self.word_gates(sent))
        nearest = from_both_sides(sent, gates, grid.same_word)
        total = grid.links.of_others(sent * grid.damping)
        return grid.links.by_time(ops.concatenate([nearest, total], axis=-1)), gates

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor) -> None:
        return None

    def compute_output_spec(
        self,
        query: Tensor,
        facts: Tensor,
        *_: Any,
        return_attention_scores: bool = False,
        return_tokens: bool = False,
        **__: Any,
    ) -> Tensor:
        batch, slots = facts.shape[:2]
        shapes: list[Shape] = [(batch, self.units)]
        if return_attention_scores:
            shapes.append((batch, self.rounds, slots))
        if return_tokens:
            shapes.append(facts.shape)
        outputs = [keras.KerasTensor(shape, self.compute_dtype) for shape in shapes]
        return tuple(outputs) if len(outputs) > 1 else outputs[0]

    def get_config(self) -> dict[str, Any]:
        names = ["units", "rounds", "heads", "along_time", "along_words", "most_rounds", "seed"]
        return super().get_config() | {name: getattr(self, name) for name in names}


def has_linked_memory(model: keras.Model) -> bool:
    return any(isinstance(layer, LinkedMemory) for layer in model.layers)


def _silu(values: Tensor) -> Tensor:
    """`x sigmoid(x)`, through tanh: oneDNN's op for it wakes every thread, however few the values."""
    half = ops.cast(values, "float32") * 0.5
    return ops.cast(half + half * ops.tanh(half), values.dtype)
