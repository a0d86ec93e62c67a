from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import Shape, Tensor, check_positive, check_rank, zero_padding
from keras_memqa.layers.scan import passed_on
from keras_memqa.layers.word_links import WordLinks, both_ways, from_both_sides

# Each of a sentence's first places has its own weights, and all later words share the last one's.
_PLACES = 12
# Up to this many occurrences, a word's sum grows with their root; past it, it grows no more.
_MANY = 32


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

    Words are linked by their ids, not their vectors, so a word that the model has never seen links
    like any other. Time and memory grow with the number of tokens, times its logarithm at worst.

    Masking: a token is read only if its id is above 0 and `memory_mask` allows its fact.

    Args:
        units: The width of a sentence's reading, and of the returned state.
        rounds: How many times messages are passed.
        heads: The gates on each side; it must divide `dim`.
        along_time, along_words: Switch off a kind of message, to see what it contributes.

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
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.units = check_positive("units", units)
        self.rounds = check_positive("rounds", rounds)
        self.heads = check_positive("heads", heads)
        self.along_time, self.along_words = along_time, along_words

    def build(self, query_shape: Shape, facts_shape: Any) -> None:
        check_rank("query", query_shape, "batch", "words", "dim")
        check_rank("facts", facts_shape, "batch", "slots", "words", "dim")
        dim, units, gates = facts_shape[-1], self.units, 2 * self.heads
        if dim % self.heads or query_shape[-1] != dim:
            raise ValueError(
                f"`query` and `facts` need one width that {self.heads} heads divide. "
                f"Received: {query_shape}, {facts_shape}"
            )

        def weight(name: str, stddev: float, *shape: int) -> Any:
            return self.add_weight(shape, keras.initializers.RandomNormal(stddev=stddev), name=name)

        def dense(name: str, inputs: int, outputs: int) -> Any:
            small = keras.initializers.VarianceScaling(1 / 3, distribution="uniform")
            layer = keras.layers.Dense(outputs, kernel_initializer=small, dtype=self.dtype_policy, name=name)
            layer.build((None, inputs))
            return layer

        self.places = weight("places", 0.3, _PLACES, dim)
        self.marks = weight("marks", 0.4, 2, dim)
        self.read = weight("read", 0.25 / dim**0.5, _PLACES, dim, units)
        self.read_bias = self.add_weight((units,), "zeros", name="read_bias")
        self.read_query = weight("read_query", 0.25 / dim**0.5, _PLACES, dim, 2 * units)
        self.time_message = dense("time_message", units, dim + gates)
        self.write = weight("write", 0.6 / units**0.5, units + 2 * dim, _PLACES, dim)
        self.read_anywhere = weight("read_anywhere", 0.25 / dim**0.5, 1, dim, units)
        self.write_anywhere = weight("write_anywhere", 0.6 / units**0.5, units + 2 * dim, 1, dim)
        self.word_gates = dense("word_gates", dim, gates)
        self.update_hidden = dense("update_hidden", 5 * dim, 2 * dim)
        self.update_output = dense("update_output", 2 * dim, dim)

    def call(
        self,
        query: Tensor,
        facts: Tensor,
        query_words: Tensor,
        fact_words: Tensor,
        memory_mask: Tensor | None = None,
        return_attention_scores: bool = False,
        return_tokens: bool = False,
    ) -> Tensor:
        dim, units, dtype = facts.shape[-1], self.units, self.compute_dtype
        fact_words, query_words = ops.cast(fact_words, "int32"), ops.cast(query_words, "int32")
        if memory_mask is not None:
            fact_words = zero_padding(fact_words, ops.cast(memory_mask, "bool"))
        words = _with_query_last(fact_words[..., None], query_words[..., None])[..., 0]
        batch, sentences, width = ops.shape(words)
        links = WordLinks(ops.reshape(words, (batch, -1)))
        same_word = both_ways(ops.cast(links.continues, dtype), self.heads)

        # From here on, tokens are rows of one long matrix, and so are sentences.
        real = ops.reshape(ops.cast(words > 0, "float32"), (-1, 1))
        asking = (
            real
            * ops.cast(
                ops.arange(batch * sentences * width) // width % sentences == sentences - 1, "float32"
            )[:, None]
        )
        flags = links.by_word(ops.concatenate([real, asking], axis=-1))
        counts = links.of_others(flags) + flags
        occurrences = ops.maximum(counts[:, :1], 1)
        damping = ops.cast(ops.rsqrt(occurrences * ops.maximum(occurrences / _MANY, 1)), dtype)
        marked = ops.concatenate([links.by_time(ops.minimum(counts[:, 1:], 1)), asking], axis=-1)
        real = ops.cast(real, dtype)
        has_words = ops.max(ops.reshape(real, (-1, width)), axis=1, keepdims=True)
        same_story = ops.cast(ops.arange(batch * sentences) % sentences > 0, dtype)[:, None, None]
        same_story = both_ways(same_story, self.heads)

        place = ops.minimum(ops.arange(width), _PLACES - 1)
        read = ops.reshape(ops.take(self.read, place, axis=0) + self.read_anywhere, (-1, units))
        modulate, summarise = ops.split(
            ops.reshape(ops.take(self.read_query, place, axis=0), (-1, 2 * units)), 2, -1
        )
        write = ops.reshape(ops.take(self.write, place, axis=1) + self.write_anywhere, (units + 2 * dim, -1))
        state = zero_padding(_with_query_last(facts, query), words > 0) + ops.take(self.places, place, axis=0)
        state = ops.reshape(state, (-1, dim)) + ops.matmul(ops.cast(marked, dtype), self.marks)

        word_gates = []
        for _ in range(self.rounds):
            normed = _normalised(state, real)
            rows = ops.reshape(normed, (batch, sentences, -1))
            hidden = ops.matmul(ops.reshape(normed, (batch * sentences, -1)), read) + self.read_bias
            hidden = ops.reshape(hidden, (batch, sentences, units)) * (
                1 + ops.matmul(rows[:, -1], modulate)[:, None]
            )
            hidden = ops.reshape(ops.silu(hidden), (-1, units))

            sent = self.time_message(hidden)
            time_gates = ops.sigmoid(sent[:, dim:] - 1) * has_words * float(self.along_time)
            heard = from_both_sides(sent[:, :dim], time_gates, same_story)
            message = ops.reshape(ops.matmul(ops.concatenate([hidden, heard], axis=-1), write), (-1, dim))

            sent = links.by_word(message if self.along_words else 0 * message)
            word_gates.append(ops.sigmoid(self.word_gates(sent)))
            heard = [from_both_sides(sent, word_gates[-1], same_word), links.of_others(sent * damping)]
            features = ops.concatenate([normed, message, links.by_time(ops.concatenate(heard, -1))], axis=-1)
            state = state + self.update_output(ops.relu(self.update_hidden(features)))

        final = ops.reshape(_normalised(state, real), (batch, sentences, width, dim))
        outputs = [ops.silu(ops.matmul(ops.reshape(final[:, -1], (batch, -1)), summarise))]
        if return_attention_scores:
            shares = ops.reshape(
                self._heard_by_query(links, word_gates, flags, counts), (batch, sentences, width, -1)
            )
            by_fact = ops.sum(shares, axis=2)[:, :-1]
            scores = by_fact[..., 1:] / ops.maximum(ops.sum(by_fact[..., :1], axis=1, keepdims=True), 1e-9)
            outputs.append(ops.cast(ops.reshape(ops.swapaxes(scores, 1, 2), (batch, self.rounds, -1)), dtype))
        if return_tokens:
            outputs.append(final[:, :-1, : ops.shape(facts)[2]])
        return tuple(outputs) if len(outputs) > 1 else outputs[0]

    def _heard_by_query(
        self, links: WordLinks, word_gates: list[Tensor], flags: Tensor, counts: Tensor
    ) -> Tensor:
        """For each token: the most that it could add to what the query hears, then its share each round."""
        in_story = flags[:, :1] - flags[:, 1:]
        gates = ops.concatenate([ops.cast(gate[:, : self.heads], "float32") for gate in word_gates], axis=-1)
        gates = ops.concatenate([in_story, gates * in_story], axis=-1)[..., None]
        rarity = flags[:, 1:] / ops.maximum(counts[:, :1] - counts[:, 1:], 1)
        shares = (gates * passed_on(1 - gates, rarity[:, None] + 0 * gates, links.continues, -1))[..., 0]
        by_round = ops.mean(ops.reshape(shares[:, 1:], (-1, self.rounds, self.heads)), axis=-1)
        return links.by_time(ops.concatenate([shares[:, :1], by_round], axis=-1))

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
        shapes = [(batch, self.units)] + [(batch, self.rounds, slots)] * return_attention_scores
        outputs = [
            keras.KerasTensor(shape, self.compute_dtype) for shape in shapes + [facts.shape] * return_tokens
        ]
        return tuple(outputs) if len(outputs) > 1 else outputs[0]

    def get_config(self) -> dict[str, Any]:
        names = ["units", "rounds", "heads", "along_time", "along_words"]
        return super().get_config() | {name: getattr(self, name) for name in names}


def _normalised(state: Tensor, real: Tensor) -> Tensor:
    size = ops.mean(ops.square(ops.cast(state, "float32")), axis=-1, keepdims=True)
    return state * (ops.cast(ops.rsqrt(size + 1e-4), state.dtype) * real)


def _with_query_last(facts: Tensor, query: Tensor) -> Tensor:
    (batch, slots, fact_width, dim), query_width = ops.shape(facts), ops.shape(query)[1]
    # Where both are numbers the maximum must stay one, for JAX.
    static = isinstance(fact_width, int) and isinstance(query_width, int)
    width = max(fact_width, query_width) if static else ops.maximum(fact_width, query_width)
    facts = ops.pad(facts, [[0, 0], [0, 0], [0, width - fact_width], [0, 0]])
    query = ops.pad(query, [[0, 0], [0, width - query_width], [0, 0]])
    return ops.reshape(ops.concatenate([facts, query[:, None]], axis=1), (batch, slots + 1, width, dim))
