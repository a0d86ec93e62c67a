import contextlib
import dataclasses
from typing import Any, Self

import keras

from keras_memqa.objectives import Objective
from keras_memqa.recipe import Recipe
from keras_memqa.tensors.types import Tensor, Tensors
from keras_memqa.trainable.optimizers import optimizer_for
from keras_memqa.trainable.scoring import Accuracy, Scoring, for_the_answer, loss_from, metrics_from

if keras.backend.backend() == "tensorflow":
    from keras_memqa.trainable.tensorflow_model import TensorFlowModel as BackendModel
else:

    class BackendModel(keras.Model):  # type: ignore[no-redef]
        def scope(self) -> Any:
            return contextlib.nullcontext()


@dataclasses.dataclass
class Compilation:
    """`compile`'s arguments, and what was made of them. In one object, so that Keras saves none as weights.

    Attributes:
        arguments: As they were given.
        recipe: The one that the optimizer and the loss follow.
        objective: The model's, unless another was given as the loss.
        loss: Keras's own or the user's, in place of the objective's.
    """

    arguments: dict[str, Any]
    recipe: Recipe
    objective: Objective
    loss: keras.losses.Loss | None
    loss_weight: float
    metrics: list[keras.metrics.Metric]
    weighted_metrics: list[keras.metrics.Metric]


@keras.saving.register_keras_serializable(package="keras_memqa")
class QAModel(BackendModel):
    """A functional model that knows its loss, its accuracy and its training settings.

    Every builder returns one. It needs no task to be compiled, fitted, evaluated, saved and reloaded.

    Args:
        inputs, outputs: Dictionaries of tensors, as for `keras.Model`.
        objective: The loss and the accuracy: a `Spec`'s.
        recipe: The settings that `compile()` and `Answerer.fit` start from.

    Example:

    >>> model = QAModel(inputs, outputs, task.spec.objective)  # doctest: +SKIP
    >>> model.compile(keras.optimizers.AdamW(0.004))  # doctest: +SKIP
    >>> model.fit(task.dataset(train, seed=0), epochs=8)  # doctest: +SKIP
    """

    def __init__(
        self, inputs: Any, outputs: Any, objective: Objective, recipe: Recipe | None = None, **kwargs: Any
    ) -> None:
        super().__init__(inputs=inputs, outputs=outputs, **kwargs)
        self.objective = objective
        self.recipe = recipe or Recipe()
        self._compilation: Any = None
        self._users_compilation: Compilation | None = None

    @classmethod
    def around(cls, model: keras.Model, objective: Objective, recipe: Recipe | None = None) -> Self:
        """A functional model's own layers and weights, with an objective."""
        return cls(model.input, model.output, objective, recipe, name=model.name)

    def plain(self) -> keras.Model:
        """The same layers and weights as an ordinary functional model, not compiled."""
        return keras.Model(self.input, self.output, name=self.name)

    @property
    def compile_arguments(self) -> dict[str, Any]:
        """What `compile` was last given, other than by `Answerer.fit`."""
        return dict(self._users_compilation.arguments) if self._users_compilation else {}

    def compile(
        self,
        optimizer: Any = None,
        loss: Any = None,
        loss_weights: Any = None,
        metrics: Any = None,
        weighted_metrics: Any = None,
        run_eagerly: bool = False,
        steps_per_execution: int | None = None,
        jit_compile: bool | str = "auto",
        auto_scale_loss: bool = True,
        recipe: Recipe | None = None,
    ) -> None:
        """As `keras.Model.compile`, with other defaults.

        Args:
            optimizer: By default the recipe's, at a constant rate.
            loss: By default the objective's. It may be another `Objective`, or any Keras loss.
            metrics: Keras metrics, beside the objective's `accuracy`.
            steps_per_execution: By default many, unless a callback listens to each batch.
            jit_compile: By default the recipe's `jit` for training steps, and no XLA for others.
            recipe: In place of the model's own, until the next `compile`.
        """
        if self.compiled and optimizer is self.optimizer and not self._compilation.arguments["optimizer"]:
            optimizer = None  # keras-tuner hands the recipe's back
        arguments = {
            "optimizer": optimizer,
            "loss": loss,
            "loss_weights": loss_weights,
            "metrics": metrics,
            "weighted_metrics": weighted_metrics,
            "run_eagerly": run_eagerly,
            "steps_per_execution": steps_per_execution,
            "jit_compile": jit_compile,
            "auto_scale_loss": auto_scale_loss,
        }
        with self.scope():
            self._compile(arguments, recipe or self.recipe)
        if recipe is None:
            self._users_compilation = self._compilation

    def _compile(self, arguments: dict[str, Any], recipe: Recipe) -> None:
        loss = loss_from(arguments["loss"])
        metrics = metrics_from(arguments["metrics"])
        if not any(metric.name == "accuracy" for metric in metrics):
            metrics.insert(0, Accuracy())
        compilation = Compilation(
            arguments,
            recipe,
            objective=loss if isinstance(loss, Objective) else self.objective,
            loss=None if isinstance(loss, Objective) else loss,
            loss_weight=next(iter(for_the_answer("loss_weights", arguments["loss_weights"])), 1.0),
            metrics=metrics,
            weighted_metrics=metrics_from(arguments["weighted_metrics"]),
        )
        self._compilation = compilation
        super().compile(
            self._optimizer(compilation),
            metrics=compilation.metrics,
            weighted_metrics=compilation.weighted_metrics,
            run_eagerly=arguments["run_eagerly"],
            steps_per_execution=arguments["steps_per_execution"] or 1,
            jit_compile=arguments["jit_compile"],
            auto_scale_loss=False,
        )
        self.loss = arguments["loss"]
        # Keras reports and monitors the metrics as those of one output; `compute_metrics` feeds them.
        self._compile_metrics.build(keras.KerasTensor((None,)), keras.KerasTensor((None, None)))
        if arguments["optimizer"] is None:
            self.optimizer.build(self.trainable_variables)

    def _optimizer(self, compilation: Compilation) -> keras.optimizers.Optimizer:
        optimizer = keras.optimizers.get(
            compilation.arguments["optimizer"] or optimizer_for(compilation.recipe)
        )
        may_underflow = any(layer.compute_dtype == "float16" for layer in self.layers)
        is_scaled = isinstance(optimizer, keras.optimizers.LossScaleOptimizer)
        if may_underflow and compilation.arguments["auto_scale_loss"] and not is_scaled:
            return keras.optimizers.LossScaleOptimizer(optimizer)
        return optimizer

    def compute_loss(
        self,
        x: Any = None,
        y: Any = None,
        y_pred: Any = None,
        sample_weight: Tensor = None,
        training: bool = True,
    ) -> Tensor:
        compilation = self._compilation
        supporting = compilation.recipe.supporting if training else 0.0
        loss = Scoring(compilation.objective, x, y, y_pred).loss(compilation.loss, supporting, sample_weight)
        if compilation.loss_weight != 1:
            loss = compilation.loss_weight * loss
        if self.losses:  # Keras was given no loss, so this is the regularizers' alone
            loss = loss + super().compute_loss(x, y, y_pred, sample_weight, training)
        return loss

    def compute_metrics(self, x: Tensors, y: Any, y_pred: Tensors, sample_weight: Tensor = None) -> Tensors:
        scoring = Scoring(self._compilation.objective, x, y, y_pred)
        for metric in self._compilation.metrics:
            scoring.update(metric, None)
        for metric in self._compilation.weighted_metrics:
            scoring.update(metric, sample_weight)
        return self.get_metrics_result()

    def get_config(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "network": self.plain().get_config(),
            "objective": keras.saving.serialize_keras_object(self.objective),
            "recipe": dataclasses.asdict(self.recipe),
        }

    @classmethod
    def from_config(cls, config: dict[str, Any], custom_objects: Any = None) -> Self:
        network = keras.Model.from_config(config["network"], custom_objects)
        objective = keras.saving.deserialize_keras_object(config["objective"], custom_objects)
        return cls.around(network, objective, Recipe(**config["recipe"]))

    def get_compile_config(self) -> dict[str, Any]:
        if not self.compiled:
            return {}
        config = dict(self._compilation.arguments)
        if self._compilation is not self._users_compilation:
            config["recipe"] = dataclasses.asdict(self._compilation.recipe)
        return keras.saving.serialize_keras_object(config)

    def compile_from_config(self, config: dict[str, Any]) -> None:
        arguments = keras.saving.deserialize_keras_object(config)
        if "recipe" in arguments:
            arguments["recipe"] = Recipe(**arguments["recipe"])
        self.compile(**arguments)
        if not self.optimizer.built:  # so that its saved state has somewhere to go
            self.optimizer.build(self.trainable_variables)
