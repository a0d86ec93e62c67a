from typing import Any

import keras
from keras import ops

from keras_memqa.layers._common import (
    Shape,
    Tensor,
    check_choice,
    check_positive,
    check_rank,
    masked_softmax,
    slot_mask,
    zero_padding,
)
from keras_memqa.layers.attention_gru_cell import AttentionGRUCell


@keras.saving.register_keras_serializable(package="keras_memqa")
class EpisodicMemory(keras.layers.Layer):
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

    Masking: a fact is read only if `memory_mask` and the implicit Keras mask of `facts` allow it.

    Args:
        units: The width of the memory.
        passes: How many times the facts are read; with `end_of_passes`, the most.
        gate: `"softmax"` over the facts, or a `"sigmoid"` for each.
        episode: `"attention_gru"` or `"gated_gru"`.
        update: `"relu"`, with weights for each pass, or one `"gru"`.
        end_of_passes: Adds a learned fact that competes in the softmax; its share is what the
            scores leave of 1. In training a pass changes the memory by the share left to the real
            facts. Otherwise the passes end once it takes more than half, and later scores are 0.

    Call arguments:
        query: `(batch, dim)`.
        facts: `(batch, slots, dim)`.
        memory_mask: `(batch, slots)`, false on padding.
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
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.units = check_positive("units", units)
        self.passes = check_positive("passes", passes)
        self.gate = check_choice("gate", gate, "softmax", "sigmoid")
        self.episode = check_choice("episode", episode, "attention_gru", "gated_gru")
        self.update = check_choice("update", update, "relu", "gru")
        self.end_of_passes = end_of_passes
        if end_of_passes and gate != "softmax":
            raise ValueError('`end_of_passes` needs gate="softmax": its fact competes with the others.')

    def build(self, query_shape: Shape, facts_shape: Shape) -> None:
        check_rank("query", query_shape, "batch", "dim")
        check_rank("facts", facts_shape, "batch", "slots", "dim")
        units, policy = self.units, self.dtype_policy
        self.project_query = self._to_units(query_shape[-1], "project_query")
        self.project_facts = self._to_units(facts_shape[-1], "project_facts")
        self.gate_hidden = self._dense(4 * units, units, "gate_hidden", "tanh")
        self.gate_logit = self._dense(units, 1, "gate_logit")
        cell = AttentionGRUCell(units, update_gate=self.episode == "gated_gru", dtype=policy)
        self.episode_input = self._dense(units, cell.projected_size, "episode_input")
        self.episode_rnn = keras.layers.RNN(cell, dtype=policy, name="episode")
        self.episode_rnn.build((None, None, cell.projected_size + 1))
        if self.update == "gru":
            self.memory_gru = keras.layers.GRUCell(units, dtype=policy, name="memory_gru")
            self.memory_gru.build((None, units))
        else:
            self.memory_updates = [
                self._dense(3 * units, units, f"memory_{index}", "relu") for index in range(self.passes)
            ]
        if self.end_of_passes:
            self.end_fact = self.add_weight((1, units), name="end_fact")

    def _dense(self, inputs: int | None, units: int, name: str, activation: str | None = None) -> Any:
        layer = keras.layers.Dense(units, activation, dtype=self.dtype_policy, name=name)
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
        return_attention_scores: bool = False,
        training: bool = False,
    ) -> Tensor:
        mask = slot_mask(facts, memory_mask, facts_mask)
        facts = zero_padding(facts, mask)
        query = query if self.project_query is None else self.project_query(query)
        facts = facts if self.project_facts is None else self.project_facts(facts)
        episode_input = self.episode_input(facts)

        memory, running, scores = query, ops.ones_like(query[:, :1]), []
        for index in range(self.passes):
            gates = self._gates(facts, query, memory, mask)
            episode = self.episode_rnn(ops.concatenate([episode_input, gates[..., None]], axis=-1))
            updated = self._next_memory(memory, episode, query, index)
            if self.end_of_passes:
                going_on = ops.sum(gates, axis=-1, keepdims=True)
                running = running * (going_on if training else ops.cast(going_on > 0.5, gates.dtype))
                updated = running * updated + (1 - running) * memory
                gates = gates if training else gates * running
            memory = updated
            scores.append(gates)
        return (memory, ops.stack(scores, axis=1)) if return_attention_scores else memory

    def _gates(self, facts: Tensor, query: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        if self.end_of_passes:
            facts = ops.concatenate([ops.zeros_like(facts[:, :1]) + self.end_fact, facts], axis=1)
            mask = ops.concatenate([ops.ones_like(mask[:, :1]), mask], axis=1)
        query, memory = query[:, None], memory[:, None]
        features = [facts * query, facts * memory, ops.abs(facts - query), ops.abs(facts - memory)]
        logits = self.gate_logit(self.gate_hidden(ops.concatenate(features, axis=-1)))[..., 0]
        if self.gate == "sigmoid":
            return ops.sigmoid(logits) * ops.cast(mask, logits.dtype)
        gates = masked_softmax(logits, mask)
        return gates[:, 1:] if self.end_of_passes else gates

    def _next_memory(self, memory: Tensor, episode: Tensor, query: Tensor, index: int) -> Tensor:
        if self.update == "gru":
            return self.memory_gru(episode, [memory])[0]
        return self.memory_updates[index](ops.concatenate([memory, episode, query], axis=-1))

    def compute_mask(self, inputs: Tensor, previous_mask: Tensor) -> None:
        return None

    def compute_output_spec(
        self, query: Tensor, facts: Tensor, *_: Any, return_attention_scores: bool = False, **__: Any
    ) -> Tensor:
        batch = query.shape[0]
        state = keras.KerasTensor((batch, self.units), self.compute_dtype)
        scores = keras.KerasTensor((batch, self.passes, facts.shape[1]), self.compute_dtype)
        return (state, scores) if return_attention_scores else state

    def get_config(self) -> dict[str, Any]:
        names = ["units", "passes", "gate", "episode", "update", "end_of_passes"]
        return super().get_config() | {name: getattr(self, name) for name in names}
