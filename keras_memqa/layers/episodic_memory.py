from typing import Any, NamedTuple

import keras
from keras import ops

from keras_memqa.layers import through_time
from keras_memqa.layers._common import (
    Shape,
    Tensor,
    check_choice,
    check_positive,
    check_rank,
    masked_softmax,
    sum_after,
)
from keras_memqa.layers._memory import (
    MemoryLayer,
    as_sequence,
    attention_mask,
    check_query,
    like_query,
    times_memory,
    zero_unread,
)
from keras_memqa.layers.attention_gru_cell import AttentionGRUCell

# Added to an ordered gate's logit. Half-open gates would let no gradient past the nearest few facts.
_MOSTLY_SHUT = -3.0


class _Pass(NamedTuple):
    """What a pass's gates are computed from. `last_gates` are zeros in the first."""

    facts: Tensor
    queries: Tensor
    memory: Tensor
    mask: Tensor
    last_gates: Tensor


@keras.saving.register_keras_serializable(package="keras_memqa")
class EpisodicMemory(MemoryLayer):
    """Goes over the facts several times, each pass guided by what the earlier ones found.

    From `m = q`, each pass computes

    ```
    z = [f * q, f * m, |f - q|, |f - m|]        for each fact f
    g = softmax or sigmoid of W2 tanh(W1 z + b1) + b2
    e = the last state of a GRU over the facts, each let in as far as its g
    m = relu(W[pass] [m, e, q] + b)  or  GRU(e, m)
    ```

    The defaults are DMN+ (Xiong et al. 2016, arXiv:1603.01417). `gate="sigmoid"`,
    `episode="gated_gru"` and `update="gru"` give the DMN (Kumar et al. 2016, arXiv:1506.07285).
    A query or facts of another width than `units` are projected to it.

    With `gate="ordered"` a pass reads the latest or the earliest of the facts that match:

    ```
    s = sigmoid(W2 tanh(W1 [z, m, p] + b1) + b2)    p: whether the last pass read before f, f, or after f
    d = sigmoid(w . m + b)
    g = s (d prod(1 - s) over later facts + (1 - d) prod(1 - s) over earlier facts)
    ```

    Masking: a fact is read only if `memory_mask` and the implicit Keras mask of `facts` allow it.
    A sequence of queries passes its implicit mask on, and a masked query's outputs are zeros.

    Args:
        units: The width of the memory.
        passes: How many times the facts are read; with `end_of_passes`, the most.
        gate: `"softmax"` over the facts, a `"sigmoid"` for each, or `"ordered"`.
        episode: `"attention_gru"`, `"gated_gru"`, or `"sum"` for `e = sum(g f)`.
        update: `"relu"`, with weights for each pass, or one `"gru"`.
        end_of_passes: Lets the reading stop, by the share that the scores leave of 1; a softmax gets
            a learned fact to take it. In training a pass changes the memory by the real facts' share.
            Otherwise the passes end once that is a half or less, and later scores are 0.
        kernel_initializer: For every kernel, the recurrent ones too. By default those are
            `"orthogonal"`, and the others `"glorot_uniform"`.
        kernel_regularizer: For every kernel, the recurrent ones too.
        dropout: In training, the dropout on `e`. On the gates, its scaling would push them past 1.
        seed: Seeds the dropout.

    Call arguments:
        query: `(batch, dim)`, or `(batch, queries, dim)`; the outputs then have that axis too.
        facts: `(batch, slots, dim)`, or `(1, slots, dim)` for facts that the batch shares.
        memory_mask: `(batch or 1, slots)` or `(batch, queries, slots)`, false on padding.
        query_mask: `(batch, queries)`, false on padding; by default the implicit Keras mask.
        return_attention_scores: Also return the gates, `(batch, passes, slots)`.

    Returns:
        The last memory, `(batch, units)`.

    Example:

    >>> query, facts = keras.Input((16,)), keras.Input((None, 16))
    >>> layer = EpisodicMemory(units=32, passes=3)
    >>> state, scores = layer(query, facts, return_attention_scores=True)
    >>> state.shape, scores.shape
    ((None, 32), (None, 3, None))
    """

    def __init__(
        self,
        units: int,
        passes: int = 3,
        gate: str = "softmax",
        episode: str = "attention_gru",
        update: str = "relu",
        end_of_passes: bool = False,
        kernel_initializer: Any = None,
        kernel_regularizer: Any = None,
        dropout: float = 0.0,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(kernel_initializer, kernel_regularizer, dropout, seed, **kwargs)
        self.units = check_positive("units", units)
        self.passes = check_positive("passes", passes)
        self.gate = check_choice("gate", gate, "softmax", "sigmoid", "ordered")
        self.episode = check_choice("episode", episode, "attention_gru", "gated_gru", "sum")
        self.update = check_choice("update", update, "relu", "gru")
        self.end_of_passes = end_of_passes
        if end_of_passes and gate == "sigmoid":
            raise ValueError('`end_of_passes` needs gates that share 1: gate="softmax" or "ordered".')

    def build(self, query_shape: Shape, facts_shape: Shape) -> None:
        check_query(query_shape)
        check_rank("facts", facts_shape, "batch", "slots", "dim")
        self.project_query = self._to_units(query_shape[-1], "project_query")
        self.project_facts = self._to_units(facts_shape[-1], "project_facts")
        self.gate_hidden = self._dense(4 * self.units, self.units, "gate_hidden")
        self.gate_logit = self._dense(self.units, 1, "gate_logit")
        if self.episode != "sum":
            self._build_episode()
        self._build_update()
        if self.gate == "ordered":
            self.place_kernel = self._add_kernel("place_kernel", (3, self.units))
            self.gate_memory = self._dense(self.units, self.units, "gate_memory")
            self.direction = self._dense(self.units, 1, "direction", "sigmoid")
        elif self.end_of_passes:
            self.end_fact = self.add_weight((1, self.units), name="end_fact")

    def _build_episode(self) -> None:
        cell = AttentionGRUCell(
            self.units,
            update_gate=self.episode == "gated_gru",
            recurrent_initializer=self._initializer("orthogonal"),
            recurrent_regularizer=self.kernel_regularizer,
            dtype=self.dtype_policy,
        )
        self.episode_input = self._dense(self.units, cell.projected_size, "episode_input")
        self.episode_rnn = keras.layers.RNN(cell, dtype=self.dtype_policy, name="episode")
        self.episode_rnn.build((None, None, cell.projected_size + 1))

    def _build_update(self) -> None:
        if self.update == "gru":
            self.memory_gru = keras.layers.GRUCell(
                self.units,
                kernel_initializer=self._initializer(),
                recurrent_initializer=self._initializer("orthogonal"),
                kernel_regularizer=self.kernel_regularizer,
                recurrent_regularizer=self.kernel_regularizer,
                dtype=self.dtype_policy,
                name="memory_gru",
            )
            self.memory_gru.build((None, self.units))
        else:
            self.memory_updates = [
                self._dense(3 * self.units, self.units, f"memory_{index}", "relu")
                for index in range(self.passes)
            ]

    def _dense(self, inputs: int | None, units: int, name: str, activation: str | None = None) -> Any:
        layer = keras.layers.Dense(
            units,
            activation,
            kernel_initializer=self._initializer(),
            kernel_regularizer=self.kernel_regularizer,
            dtype=self.dtype_policy,
            name=name,
        )
        layer.build((None, inputs))
        return layer

    def _to_units(self, width: int | None, name: str) -> Any:
        return None if width == self.units else self._dense(width, self.units, name)

    def call(
        self,
        query: Tensor,
        facts: Tensor,
        memory_mask: Tensor | None = None,
        facts_mask: Tensor | None = None,
        query_mask: Tensor | None = None,
        return_attention_scores: bool = False,
        training: bool = False,
    ) -> Tensor:
        mask = attention_mask(facts, memory_mask, facts_mask)
        facts = zero_unread(facts, mask)
        queries = as_sequence(query, query_mask)
        if self.project_query is not None:
            queries = self.project_query(queries)
        if self.project_facts is not None:
            facts = self.project_facts(facts)
        episode_input = facts if self.episode == "sum" else self.episode_input(facts)

        memory = queries
        running = ops.ones_like(queries[..., :1])
        gates = ops.zeros_like(mask, self.compute_dtype)
        scores = []
        for index in range(self.passes):
            gates = self._gates(_Pass(facts, queries, memory, mask, gates), training)
            episode = self._drop(self._episode(episode_input, gates, training), training)
            updated = self._next_memory(memory, episode, queries, index)
            if self.end_of_passes:
                running = running * self._going_on(gates, training)
                updated = running * updated + (1 - running) * memory
                if not training:
                    gates = gates * running
            memory = updated
            scores.append(gates)

        memory = like_query(memory, query, query_mask)
        if return_attention_scores:
            return memory, like_query(ops.stack(scores, axis=2), query, query_mask)
        return memory

    def _gates(self, step: _Pass, training: bool) -> Tensor:
        """`g`, `(batch, queries, slots)`."""
        if self.gate == "ordered":
            return self._ordered_gates(step, training)
        facts, queries, memory, mask, _ = step
        if self.end_of_passes:
            facts = ops.concatenate([ops.zeros_like(facts[:, :1]) + self.end_fact, facts], axis=1)
            mask = ops.concatenate([ops.ones_like(mask[..., :1]), mask], axis=-1)
        logits = self._gate_logits(self._compare(facts, queries, memory, training))
        if self.gate == "sigmoid":
            return ops.sigmoid(logits) * ops.cast(mask, logits.dtype)
        gates = masked_softmax(logits, mask)
        return gates[..., 1:] if self.end_of_passes else gates

    def _ordered_gates(self, step: _Pass, training: bool) -> Tensor:
        read = step.last_gates
        place = ops.stack([_sum_before(read), read, sum_after(read)], axis=-1)
        hidden = self._compare(step.facts, step.queries, step.memory, training)
        hidden += ops.matmul(place, self.place_kernel) + ops.expand_dims(self.gate_memory(step.memory), 2)
        logits = ops.cast(self._gate_logits(hidden), "float32") + _MOSTLY_SHUT
        is_real = ops.cast(step.mask, "float32")
        is_open = ops.sigmoid(logits) * is_real
        log_shut = -ops.softplus(logits) * is_real
        latest = is_open * ops.exp(sum_after(log_shut))
        earliest = is_open * ops.exp(_sum_before(log_shut))
        wants_latest = ops.cast(self.direction(step.memory), "float32")
        return ops.cast(wants_latest * latest + (1 - wants_latest) * earliest, self.compute_dtype)

    def _compare(self, facts: Tensor, queries: Tensor, memory: Tensor, training: bool) -> Tensor:
        """`W1 z + b1`, `(batch, queries, slots, units)`."""
        facts = ops.expand_dims(facts, 1)
        queries = ops.expand_dims(queries, 2)
        memory = ops.expand_dims(memory, 2)
        features = [facts * queries, facts * memory, ops.abs(facts - queries), ops.abs(facts - memory)]
        if not training:
            return self.gate_hidden(ops.concatenate(features, axis=-1))
        # A product for each feature: XLA is slow to join them, and reuses the query's in every pass.
        products = map(ops.matmul, features, ops.split(self.gate_hidden.kernel, len(features)))
        return sum(products, start=self.gate_hidden.bias)

    def _gate_logits(self, hidden: Tensor) -> Tensor:
        return self.gate_logit(ops.tanh(hidden))[..., 0]

    def _episode(self, episode_input: Tensor, gates: Tensor, training: bool) -> Tensor:
        """`e`, `(batch, queries, units)`. Each query has its own gates, and so its own row of the RNN."""
        if self.episode == "sum":
            return times_memory(gates, episode_input)
        batch, queries, slots = ops.shape(gates)
        width = episode_input.shape[-1]
        facts = ops.broadcast_to(ops.expand_dims(episode_input, 1), (batch, queries, slots, width))
        facts = ops.reshape(facts, (batch * queries, slots, width))
        gates = ops.reshape(gates, (batch * queries, slots, 1))
        if training and through_time.IS_NEEDED:
            cell = self.episode_rnn.cell
            parts = ops.split(ops.swapaxes(facts, 0, 1), width // self.units, axis=-1)
            gates = ops.swapaxes(gates, 0, 1)
            episode = through_time.through_time(cell.equations, parts, gates, cell.recurrent_kernel)[-1]
        else:
            episode = self.episode_rnn(ops.concatenate([facts, gates], axis=-1))
        return ops.reshape(episode, (batch, queries, self.units))

    def _next_memory(self, memory: Tensor, episode: Tensor, queries: Tensor, index: int) -> Tensor:
        if self.update == "relu":
            return self.memory_updates[index](ops.concatenate([memory, episode, queries], axis=-1))
        rows = (-1, self.units)
        updated, _ = self.memory_gru(ops.reshape(episode, rows), [ops.reshape(memory, rows)])
        return ops.reshape(updated, ops.shape(memory))

    @staticmethod
    def _going_on(gates: Tensor, training: bool) -> Tensor:
        """How far a pass counts: the real facts' share in training, and otherwise 1 or 0."""
        share = ops.sum(gates, axis=-1, keepdims=True)
        return share if training else ops.cast(share > 0.5, gates.dtype)

    def compute_output_shape(self, query_shape: Shape, facts_shape: Shape) -> Shape:
        return (*query_shape[:-1], self.units)

    def compute_output_spec(
        self, query: Tensor, facts: Tensor, *_: Any, return_attention_scores: bool = False, **__: Any
    ) -> Tensor:
        return self._output_spec(query, facts, self.passes, return_attention_scores)

    def get_config(self) -> dict[str, Any]:
        names = ["units", "passes", "gate", "episode", "update", "end_of_passes"]
        return super().get_config() | {name: getattr(self, name) for name in names}


def _sum_before(values: Tensor) -> Tensor:
    """For each slot, the sum over the earlier ones."""
    return ops.cumsum(values, axis=-1) - values
