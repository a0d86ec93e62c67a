"""How each layer of a trained model changes for a grown task, so that the model answers as it did.

It goes by the layers, not by the builder, so it serves stored models and a user's own wiring alike.

- In an embedding, a new word starts as whatever stood for it while it was unseen.
- Any other layer with the config key `vocabulary_size` has a weight whose first axis is the word id, and
  there a new word starts at zero.
- A new answer starts less likely than the mean of the old ones.
- A new step of a written answer starts by ending it.
"""

import math
from typing import Any, NamedTuple

import keras
import numpy as np
from numpy.typing import ArrayLike

from keras_memqa import layers
from keras_memqa.errors import InputError
from keras_memqa.objectives.ranking import MOST_RELATION_IDS
from keras_memqa.spec import Spec
from keras_memqa.tasks import Task
from keras_memqa.tasks.growth import numbering
from keras_memqa.training.going_on import wiring
from keras_memqa.training.going_on.renumbering import NewEntries, Renumbering, Weight

GATE = "answer_gate"
# How far a new answer's logit starts below the mean of the others.
_HANDICAP = 6.0
# At a new step, the end mark's lead over each of a story's tokens, of which there may be very many.
_END_LEAD = 12.0


class CannotWiden(InputError):
    """The model's wiring is beyond these rules."""

    def __init__(self, reason: str) -> None:
        super().__init__(
            f"these examples have new words or answers, and this model cannot be widened for them: {reason}. "
            "Make a task from the old and the new examples together, and train a new model on them"
        )


class Gate(NamedTuple):
    """A scale and a bias on each logit of an output, for a head that has no weights of its own for them."""

    output: str
    scale: Weight
    bias: Weight


class Plan:
    """The changes. Layers and weights go by their `id`.

    Attributes:
        old, new: The `Spec`s of the task and of the grown one.
        configs: What changes in each layer's config.
        weights: Every weight as it is to be.
        gate: The one that the model is to end in, in place of any that it has.
    """

    def __init__(self, model: keras.Model, task: Task, grown: Task, new_entries: NewEntries) -> None:
        self.old: Spec = task.spec
        self.new: Spec = grown.spec
        self.configs: dict[int, dict[str, Any]] = {}
        self.weights = {id(one): Weight.of(one.numpy(), new_entries.get(id(one))) for one in model.weights}
        self.gate: Gate | None = None

        self._model = model
        old = numbering(task)
        new = numbering(grown)
        self._words = Renumbering.of_texts(old.words, new.words)
        self._labels = Renumbering.of_texts(old.labels, new.labels)
        self._steps = Renumbering.appending(self.old.answer_length, self.new.answer_length)
        # For each word, the id that the old task gave it where it had no vector of its own.
        self._stand_ins = np.array(old.unseen_ids(new.words), int)

        self._widen_inputs()
        self._widen_ages()
        if "logits" in model.output and self._labels.is_change:
            self._widen_labels()
        if "words" in model.output:
            self._widen_written_words()
        if "asked" in model.output:
            self._widen_asked_relations()

    def check(self, outputs: dict[str, keras.KerasTensor]) -> None:
        """Refuses a copy with these outputs if they have no room for the new labels."""
        if (
            "logits" in outputs
            and self._labels.is_change
            and outputs["logits"].shape[-1] != self._labels.size
        ):
            raise CannotWiden("its `logits` come neither from a Dense layer nor from `tied_label_head`")

    def _layers(self, kind: type) -> list[Any]:
        return [layer for layer in self._model.layers if isinstance(layer, kind)]

    def _configure(self, layer: keras.Layer, **changes: Any) -> None:
        self.configs.setdefault(id(layer), {}).update(changes)

    def _renumber(self, weight: keras.Variable, axis: int, ids: Renumbering, start: ArrayLike = 0.0) -> None:
        self.weights[id(weight)] = self.weights[id(weight)].along(axis, ids, start)

    def _widen_inputs(self) -> None:
        for layer in self._model.layers:
            if isinstance(layer, layers.WordEmbedding):
                self._widen_word_embedding(layer)
            elif isinstance(layer, layers.SymbolTable):
                self._widen_symbol_table(layer)
            elif isinstance(layer, keras.layers.Embedding) and layer.input_dim == self._words.old_size:
                self._configure(layer, input_dim=self._words.size)
                self._widen_word_vectors(layer.embeddings, self._words)
            elif self._words.is_change:
                self._widen_by_convention(layer)
        if self._words.is_change and not self.configs:
            raise CannotWiden("none of its layers is an embedding of the task's vocabulary")

    def _widen_word_embedding(self, layer: layers.WordEmbedding) -> None:
        # A small table of something else may happen to have the vocabulary's size, but has no `learned_size`.
        learned_size = max(one.learned_size for one in self._layers(layers.WordEmbedding))
        if (layer.vocabulary_size, layer.learned_size) != (self._words.old_size, learned_size):
            return
        self._configure(layer, vocabulary_size=self._words.size)
        learned = self._words
        if learned_size:
            self._configure(layer, learned_size=self.new.learned_words)
            learned = self._words.lowest(learned_size, self.new.learned_words)
        blanks = [one.blank for one in self._layers(layers.WordBlanking) if one.blank.shape == (layer.dim,)]
        if blanks:
            self._renumber(layer.table, 0, learned, blanks[0].numpy())
        else:
            self._widen_word_vectors(layer.table, learned)
        if layer.pretrained_dim:
            self._widen_word_vectors(layer.pretrained, self._words)

    def _widen_word_vectors(self, table: keras.Variable, ids: Renumbering) -> None:
        stand_ins = self._stand_ins[: ids.size]
        rows = self.weights[id(table)].values[stand_ins]
        # Id 0 embeds as zeros, whatever its row holds.
        self._renumber(table, 0, ids, np.where(stand_ins[:, None] > 0, rows, 0.0))

    def _widen_symbol_table(self, layer: layers.SymbolTable) -> None:
        """Tables of different things may have one size, so the inputs that they read tell them apart."""
        read = wiring.inputs_read_by(layer)
        if layer.size == self._words.old_size and read & {"question", "wording"}:
            self._configure(layer, size=self._words.size)
            self._widen_word_vectors(layer.table, self._words)
            return
        if layer.size == 1 + self.old.entities and read & {"subject", "answers", "subgraph 1"}:
            size = 1 + self.new.entities
        elif layer.size == _relation_ids(self.old) and read & {"path", "subgraph 0"}:
            size = _relation_ids(self.new)
        else:
            return
        self._configure(layer, size=size)
        self._renumber(layer.table, 0, Renumbering.appending(layer.size, size))

    def _widen_by_convention(self, layer: keras.Layer) -> None:
        by_word = [weight for weight in layer.weights if weight.shape[:1] == (self._words.old_size,)]
        is_users = not type(layer).__module__.startswith(("keras.", "keras_memqa."))
        if layer.get_config().get("vocabulary_size") == self._words.old_size:
            self._configure(layer, vocabulary_size=self._words.size)
            # The first alone, since the vocabulary may happen to be as large as another weight is wide.
            if by_word:
                self._renumber(by_word[0], 0, self._words)
        elif by_word and (is_users or isinstance(layer, keras.Model)):
            raise CannotWiden(f"the layer {layer.name!r} has a row for each word, but no `vocabulary_size`")

    def _widen_ages(self) -> None:
        """Longer stories need more ages. Until now, the older facts shared the last one's vector."""
        room = [layer.count for layer in self._layers(layers.RecentFacts)]
        ages = min([*room, self.new.longest_memory + 1])
        for layer in self._layers(layers.TemporalEncoding):
            if layer.ages == self.old.longest_memory + 1 < ages:
                self._configure(layer, ages=ages)
                self._renumber(
                    layer.by_age, 0, Renumbering.appending(layer.ages, ages), layer.by_age.numpy()[-1]
                )

    def _widen_labels(self) -> None:
        heads = wiring.heads_of(self._model.output["logits"])
        if len(heads) == 1 and isinstance(heads[0], keras.layers.Dense):
            self._configure(heads[0], units=self._labels.size)
            self._widen_softmax(heads[0], self._labels)
            return
        # With a head that shares the word embedding, a new label's logit could be the highest at once.
        _, scale, bias = self._gate_on("logits")
        self.gate = Gate("logits", scale.along(0, self._labels), bias.along(0, self._labels, -_HANDICAP))

    def _widen_softmax(self, dense: keras.layers.Dense, ids: Renumbering) -> None:
        self.weights[id(dense.kernel)] = self.weights[id(dense.kernel)].with_answers(ids)
        if dense.use_bias:
            self.weights[id(dense.bias)] = self.weights[id(dense.bias)].with_answers(ids, _HANDICAP)

    def _widen_asked_relations(self) -> None:
        classes = min(_relation_ids(self.new), MOST_RELATION_IDS)
        for head in wiring.heads_of(self._model.output["asked"]):
            self._configure(head, units=classes)
            self._widen_softmax(head, Renumbering.appending(head.units, classes))

    def _widen_written_words(self) -> None:
        old_size = self._model.output["words"].shape[-1]
        # A head writes the lowest ids, up to one of these.
        ends = ["answer_words", "vocabulary_size"]
        if "pointer" in self._model.output:
            ends.insert(0, "uncopied_words")
        sizes = [getattr(self.new, end) for end in ends if getattr(self.old, end) == old_size]
        ids = self._words.lowest(old_size, sizes[0] if sizes else old_size)
        if sizes and not ids.is_change and not self._steps.is_change:
            return
        decoders = self._layers(layers.PointerDecoder) + self._layers(layers.AnswerDecoder)
        if not sizes or len(decoders) != 1:
            raise CannotWiden(
                "its `words` come from no AnswerDecoder or PointerDecoder of the `Spec`'s sizes"
            )
        if isinstance(decoders[0], layers.PointerDecoder):
            self._widen_pointer_decoder(decoders[0], ids)
        else:
            self._widen_answer_decoder(decoders[0], ids)

    def _widen_pointer_decoder(self, layer: layers.PointerDecoder, ids: Renumbering) -> None:
        self._configure(layer, words=ids.size, length=self._steps.size)
        units = layer.write.shape[0]
        write = self.weights[id(layer.write)].reshaped(units, layer.length, layer.words)
        self.weights[id(layer.write)] = write.with_answers(ids).along(1, self._steps).reshaped(units, -1)
        bias = self.weights[id(layer.write_bias)].with_answers(ids, _HANDICAP)
        self.weights[id(layer.write_bias)] = bias.along(0, self._steps, _ending(ids.size, _END_LEAD))
        self._renumber(layer.point, 1, self._steps)

    def _widen_answer_decoder(self, layer: layers.AnswerDecoder, ids: Renumbering) -> None:
        self._configure(layer, words=ids.size, length=self._steps.size)
        self._widen_softmax(layer.to_word, ids)
        # The cell reads the last word and then the question.
        rows = layer.cell.kernel.shape[0]
        old_rows = np.concatenate([ids.old_ids, np.arange(layer.words, rows)])
        self._renumber(layer.cell.kernel, 0, Renumbering(old_rows, rows))

        # All steps share their weights, so only a gate can make a new one end the answer.
        if self._steps.is_change or has_gate(self._model, "words"):
            _, scale, bias = self._gate_on("words")
            ending = _ending(ids.size, _HANDICAP + math.log(ids.size))
            scale = scale.with_answers(ids).along(0, self._steps)
            self.gate = Gate("words", scale, bias.with_answers(ids).along(0, self._steps, ending))

    def _gate_on(self, output: str) -> Gate:
        """The gate that the model has, or one that changes nothing."""
        if has_gate(self._model, output):
            scale, bias = self._model.get_layer(GATE).weights
            return Gate(output, self.weights[id(scale)], self.weights[id(bias)])
        shape = self._model.output[output].shape[1:]
        return Gate(output, Weight.of(np.ones(shape, "float32")), Weight.of(np.zeros(shape, "float32")))


def has_gate(model: keras.Model, output: str) -> bool:
    return wiring.maker_of(model.output[output]).name == GATE


def _relation_ids(spec: Spec) -> int:
    return 2 * (1 + spec.relations)


def _ending(words: int, lead: float) -> np.ndarray:
    """The logits of a step at which the end mark, id 0, has that lead."""
    return np.where(np.arange(words) == 0, lead, 0.0)
