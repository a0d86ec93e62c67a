"""A copy of a trained model with room for a grown task, which answers as the model did.

It goes by the layers, not by the builder, so it serves stored models and a user's own wiring alike.

- A layer with the config key `vocabulary_size` has the word id as its weights' first axis. A new word starts
  at zero there; in an embedding it starts as what stood for it while it was unseen.
- A new answer starts less likely than the mean of the old ones.
- A new step of a written answer starts by ending it.
"""

import math
from typing import Any, NamedTuple

import keras
import numpy as np

from keras_memqa import layers, models
from keras_memqa.errors import InputError
from keras_memqa.objectives.ranking import MOST_RELATION_IDS
from keras_memqa.spec import Spec
from keras_memqa.tasks import Task
from keras_memqa.tasks.growth import numbering
from keras_memqa.tensors.types import Tensor, Tensors
from keras_memqa.trainable import QAModel
from keras_memqa.training.choices import choose
from keras_memqa.training.going_on import wiring
from keras_memqa.training.going_on.renumbering import HANDICAP, NewEntries, Renumbering, Weight

# The layer that gives each logit a scale and a bias, where a head has no weights of its own for them.
_GATE = "answer_gate"
# The end mark's lead over each of a story's tokens, of which there may be very many.
_END_LEAD = 12.0


class Widened(NamedTuple):
    model: QAModel
    new_entries: NewEntries


def widened(model: keras.Model, task: Task, grown: Task, new_entries: NewEntries) -> Widened:
    """`new_entries` are those of an earlier growth that no training has followed."""
    result = _Widening(model, task, grown, new_entries).result()
    _compile_like(result.model, model)
    return result


def _compile_like(copy: QAModel, model: keras.Model) -> None:
    """With what the user compiled the model with. An optimizer is made anew, for the new weights."""
    arguments = choose(model, copy.recipe, {}, ()).compile_arguments
    optimizer = arguments.pop("optimizer")
    if optimizer is not None or arguments:
        with copy.scope():
            copy.compile(optimizer and type(optimizer).from_config(optimizer.get_config()), **arguments)


def _cannot(reason: str) -> InputError:
    return InputError(
        f"these examples have new words or answers, and this model cannot be widened for them: {reason}. "
        "Make a task from the old and the new examples together, and train a new model on them"
    )


class _Widening:
    """Plans each layer's new config and weights, and then makes the copy."""

    def __init__(self, model: keras.Model, task: Task, grown: Task, new_entries: NewEntries) -> None:
        if not hasattr(model, "outputs") or not isinstance(model.output, dict):
            raise _cannot("it is not a functional model with named outputs")
        self.model = model
        self.old: Spec = task.spec
        self.new: Spec = grown.spec
        old = numbering(task)
        new = numbering(grown)
        self.words = Renumbering.of_texts(old.words, new.words)
        self.labels = Renumbering.of_texts(old.labels, new.labels)
        self.steps = Renumbering.appending(self.old.answer_length, self.new.answer_length)
        # For each word, the id that the old task gave it where it had no vector of its own.
        self.stand_ins = np.array(old.unseen_ids(new.words), int)

        self.configs: dict[int, dict[str, Any]] = {}
        self.weights = {id(weight): Weight.trained(weight.numpy()) for weight in model.weights}
        for key, is_new in new_entries.items():
            self.weights[key] = self.weights[key]._replace(is_new=is_new)
        # The output that needs a gate, and that gate's weights.
        self.gated: tuple[str, list[Weight]] | None = None

    def result(self) -> Widened:
        self._plan_words()
        self._plan_ages()
        outputs = self.model.output
        if "logits" in outputs and self.labels.is_change:
            self._plan_labels(outputs["logits"])
        if "words" in outputs:
            self._plan_written_words(outputs["words"])
        if "asked" in outputs and self.new.relations != self.old.relations:
            self._plan_asked_relations(outputs["asked"])
        try:
            return self._copy()
        except (ValueError, TypeError, NotImplementedError) as error:
            raise _cannot(
                f"its layers cannot be made again from their configs ({str(error)[:200]})"
            ) from error

    def _configure(self, layer: keras.Layer, **changes: Any) -> None:
        self.configs.setdefault(id(layer), {}).update(changes)

    def _plan_words(self) -> None:
        for layer in self.model.layers:
            if isinstance(layer, layers.WordEmbedding):
                self._plan_word_embedding(layer)
            elif isinstance(layer, layers.SymbolTable):
                self._plan_symbol_table(layer)
            elif isinstance(layer, keras.layers.Embedding) and layer.input_dim == self.words.old_size:
                self._configure(layer, input_dim=self.words.size)
                self._plan_word_vectors(layer.embeddings, self.words)
            else:
                self._plan_by_convention(layer)
        if self.words.is_change and not self.configs:
            raise _cannot("none of its layers is an embedding of the task's vocabulary")

    def _plan_word_embedding(self, layer: layers.WordEmbedding) -> None:
        if layer.vocabulary_size != self.words.old_size:
            return
        # A small table of something else may happen to have the vocabulary's size, but has no `learned_size`.
        embeddings = [one for one in self.model.layers if isinstance(one, layers.WordEmbedding)]
        if not layer.learned_size and any(one.learned_size for one in embeddings):
            return
        self._configure(layer, vocabulary_size=self.words.size)
        learned = self.words
        if layer.learned_size:
            self._configure(layer, learned_size=self.new.learned_words)
            learned = self.words.lowest(layer.learned_size, self.new.learned_words)
        blanks = [one.blank.numpy() for one in self.model.layers if isinstance(one, layers.WordBlanking)]
        if blanks and len(blanks[0]) == layer.dim:
            self.weights[id(layer.table)] = self.weights[id(layer.table)].along(0, learned, blanks[0])
        else:
            self._plan_word_vectors(layer.table, learned)
        if layer.pretrained_dim:
            self._plan_word_vectors(layer.pretrained, self.words)

    def _plan_word_vectors(self, table: keras.Variable, ids: Renumbering) -> None:
        weight = self.weights[id(table)]
        stand_ins = self.stand_ins[: ids.size]
        start = np.where(stand_ins[:, None] > 0, weight.values[stand_ins], 0.0)
        self.weights[id(table)] = weight.along(0, ids, start)

    def _plan_symbol_table(self, layer: layers.SymbolTable) -> None:
        """Tables of different things may have one size, so the inputs that they read tell them apart."""
        read = wiring.inputs_read_by(layer)
        entities = Renumbering.appending(1 + self.old.entities, 1 + self.new.entities)
        relations = Renumbering.appending(_relation_ids(self.old), _relation_ids(self.new))
        if layer.size == self.words.old_size and read & {"question", "wording"}:
            self._configure(layer, size=self.words.size)
            self._plan_word_vectors(layer.table, self.words)
            return
        for ids, inputs in [
            (entities, {"subject", "answers", "subgraph 1"}),
            (relations, {"path", "subgraph 0"}),
        ]:
            if layer.size == ids.old_size and read & inputs:
                self._configure(layer, size=ids.size)
                self.weights[id(layer.table)] = self.weights[id(layer.table)].along(0, ids)
                return

    def _plan_by_convention(self, layer: keras.Layer) -> None:
        by_word = [weight for weight in layer.weights if weight.shape[:1] == (self.words.old_size,)]
        if not by_word or not self.words.is_change:
            return
        if getattr(layer, "vocabulary_size", None) == self.words.old_size:
            self._configure(layer, vocabulary_size=self.words.size)
            # The first alone, since the vocabulary may happen to be as large as another weight is wide.
            self.weights[id(by_word[0])] = self.weights[id(by_word[0])].along(0, self.words)
        elif isinstance(layer, keras.Model) or not type(layer).__module__.startswith(
            ("keras.", "keras_memqa.")
        ):
            raise _cannot(f"the layer {layer.name!r} has a row for each word, but no `vocabulary_size`")

    def _plan_ages(self) -> None:
        """Longer stories need more ages. Until now, the older facts shared the last one's vector."""
        room = [layer.count for layer in self.model.layers if isinstance(layer, layers.RecentFacts)]
        ages = min([*room, self.new.longest_memory + 1])
        for layer in self.model.layers:
            if (
                isinstance(layer, layers.TemporalEncoding)
                and layer.ages == self.old.longest_memory + 1 < ages
            ):
                self._configure(layer, ages=ages)
                weight = self.weights[id(layer.by_age)]
                ids = Renumbering.appending(layer.ages, ages)
                self.weights[id(layer.by_age)] = weight.along(0, ids, weight.values[-1])

    def _plan_labels(self, logits: Tensor) -> None:
        head, *others = wiring.heads_of(logits)
        if isinstance(head, keras.layers.Dense) and not others:
            self._configure(head, units=self.labels.size)
            self._plan_softmax(head, self.labels)
            return
        # A head that shares the word embedding, whose labels `_call` replaces.
        scale, bias = self._gate_on("logits")
        self._set_gate("logits", scale.along(0, self.labels), bias.along(0, self.labels, -HANDICAP))

    def _plan_softmax(self, dense: keras.layers.Dense, ids: Renumbering) -> None:
        self.weights[id(dense.kernel)] = self.weights[id(dense.kernel)].with_answers(ids)
        if dense.use_bias:
            self.weights[id(dense.bias)] = self.weights[id(dense.bias)].with_answers(ids, HANDICAP)

    def _plan_asked_relations(self, logits: Tensor) -> None:
        classes = min(_relation_ids(self.new), MOST_RELATION_IDS)
        for head in wiring.heads_of(logits):
            self._configure(head, units=classes)
            self._plan_softmax(head, Renumbering.appending(head.units, classes))

    def _plan_written_words(self, words: Tensor) -> None:
        size = _written_words(self.new, self.model)
        ids = self.words.lowest(words.shape[-1], size)
        if not ids.is_change and not self.steps.is_change:
            return
        for layer in self.model.layers:
            if isinstance(layer, layers.PointerDecoder):
                self._plan_pointer_decoder(layer, ids)
            elif isinstance(layer, layers.AnswerDecoder):
                self._plan_answer_decoder(layer, ids)

    def _plan_pointer_decoder(self, layer: layers.PointerDecoder, ids: Renumbering) -> None:
        self._configure(layer, words=ids.size, length=self.steps.size)
        units = layer.write.shape[0]
        write = self.weights[id(layer.write)].reshaped(units, layer.length, layer.words)
        self.weights[id(layer.write)] = write.with_answers(ids).along(1, self.steps).reshaped(units, -1)
        bias = self.weights[id(layer.write_bias)].with_answers(ids, HANDICAP)
        self.weights[id(layer.write_bias)] = bias.along(0, self.steps, _ending(ids.size, _END_LEAD))
        self.weights[id(layer.point)] = self.weights[id(layer.point)].along(1, self.steps)

    def _plan_answer_decoder(self, layer: layers.AnswerDecoder, ids: Renumbering) -> None:
        self._configure(layer, words=ids.size, length=self.steps.size)
        self._plan_softmax(layer.to_word, ids)
        # The cell reads the last word and then the question.
        rows = layer.cell.kernel.shape[0]
        inputs = Renumbering(np.concatenate([ids.old_ids, np.arange(layer.words, rows)]), rows)
        self.weights[id(layer.cell.kernel)] = self.weights[id(layer.cell.kernel)].along(0, inputs)

        # All steps share their weights, so only a gate can make a new one end the answer.
        if self.steps.is_change or self._has_gate("words"):
            scale, bias = self._gate_on("words")
            ending = _ending(ids.size, HANDICAP + math.log(ids.size))
            scale = scale.with_answers(ids).along(0, self.steps)
            self._set_gate("words", scale, bias.with_answers(ids).along(0, self.steps, ending))

    def _has_gate(self, output: str) -> bool:
        return wiring.maker_of(self.model.output[output]).name == _GATE

    def _gate_on(self, output: str) -> list[Weight]:
        """The scale and the bias of that output's gate, or those that change nothing."""
        if self._has_gate(output):
            return [self.weights[id(weight)] for weight in self.model.get_layer(_GATE).weights]
        shape = self.model.output[output].shape[1:]
        return [Weight.trained(np.ones(shape, "float32")), Weight.trained(np.zeros(shape, "float32"))]

    def _set_gate(self, output: str, scale: Weight, bias: Weight) -> None:
        self.gated = output, [scale, bias]

    def _copy(self) -> Widened:
        planned: list[tuple[keras.Layer, list[Weight]]] = []

        def copy_layer(layer: Any) -> Any:
            copy = type(layer).from_config(layer.get_config() | self.configs.get(id(layer), {}))
            if isinstance(layer, keras.Layer):
                planned.append((copy, [self.weights[id(weight)] for weight in layer.weights]))
            return copy

        outputs = dict(self.model.output)
        if self.gated and self._has_gate(self.gated[0]):
            outputs[self.gated[0]] = self.model.get_layer(_GATE).input
        network = keras.Model(self.model.input, outputs)
        with self.model.distribute_strategy.scope():
            copy = keras.models.clone_model(network, clone_function=copy_layer, call_function=self._call)
            outputs = dict(copy.output)
            self._check_answers_fit(outputs)
            if self.gated:
                name, weights = self.gated
                gate = _gate(outputs[name].shape[1:])
                outputs[name] = gate(outputs[name])
                planned.append((gate, weights))
            recipe = models.recipe_for(self.model, self.new.task)
            model = QAModel(copy.input, outputs, self.new.objective, recipe, name=self.model.name)

        new_entries = {}
        for layer, weights in planned:
            for variable, weight in zip(layer.weights, weights, strict=True):
                variable.assign(weight.values)
                if weight.is_new.any():
                    new_entries[id(variable)] = weight.is_new
        return Widened(model, new_entries)

    def _call(self, operation: Any, *arguments: Any, **keywords: Any) -> Any:
        """Calls a copied layer or operation. `tied_label_head` holds the labels' word ids as a constant."""

        def renumbered(argument: Any) -> Any:
            is_constant = hasattr(argument, "shape") and not isinstance(argument, keras.KerasTensor)
            if is_constant and np.array_equal(argument, [self.old.label_words]):
                return np.array([self.new.label_words], "int32")
            return argument

        return operation(*map(renumbered, arguments), **keywords)

    def _check_answers_fit(self, outputs: Tensors) -> None:
        if "logits" in outputs and self.labels.is_change and outputs["logits"].shape[-1] != self.labels.size:
            raise _cannot("its `logits` come neither from a Dense layer nor from `tied_label_head`")
        written = (self.steps.size, _written_words(self.new, self.model))
        if "words" in outputs and outputs["words"].shape[1:] != written:
            raise _cannot("its `words` come neither from an AnswerDecoder nor from a PointerDecoder")


def _written_words(spec: Spec, model: keras.Model) -> int:
    return spec.uncopied_words if "pointer" in model.output else spec.answer_words


def _relation_ids(spec: Spec) -> int:
    return 2 * (1 + spec.relations)


def _ending(words: int, lead: float) -> np.ndarray:
    """The logits of a step at which the end mark, id 0, has that lead."""
    return np.where(np.arange(words) == 0, lead, 0.0)


def _gate(shape: tuple[int, ...]) -> keras.Layer:
    axes = "sw"[-len(shape) :]
    equation = f"b{axes},{axes}->b{axes}"
    return keras.layers.EinsumDense(
        equation, shape, bias_axes=axes, kernel_initializer="ones", dtype="float32", name=_GATE
    )
