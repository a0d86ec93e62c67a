"""When `Answerer.fit` starts to use XLA. A small, easy task is learned sooner than its step is compiled."""

from typing import Any

import keras
import tensorflow as tf

from keras_memqa.batching.buckets import Epochs
from keras_memqa.layers.linked_memory import has_linked_memory
from keras_memqa.training.precision import computes_in
from keras_memqa.training.runs import Runs

# Up to here, the few epochs of an easy task lose less time without XLA than compiling takes.
_MOST_CELLS_IN_EPOCH = 80_000
# After this many epochs that have not solved the task, the run is taken to be a long one.
_TRIAL_EPOCHS = 2


def is_worth_a_trial(model: keras.Model, epochs: Epochs) -> bool:
    """`LinkedMemory` in float32 on a CPU is slow to compile, and only about twice as quick after it."""
    is_linked = has_linked_memory(model) and computes_in(model, "float32")
    is_alone = model.distribute_strategy.num_replicas_in_sync == 1
    is_on_cpu = not tf.config.get_visible_devices("GPU")
    is_small = epochs.shapes == 1 and epochs.cells <= _MOST_CELLS_IN_EPOCH
    return model.jit_compile and is_linked and is_alone and is_on_cpu and is_small


class CompileAfterTrial(keras.callbacks.Callback):
    """Trains without XLA for the first epochs, and for as long after them as the task stays solved.

    It goes by `runs` and not by the clock, so a seed gives the same model, also after resuming.

    Args:
        batch_spec: The training data's `element_spec`.
    """

    def __init__(self, runs: Runs, batch_spec: Any) -> None:
        super().__init__()
        self.runs = runs
        self.batch_spec = batch_spec

    def on_train_begin(self, logs: Any = None) -> None:
        self._without_xla, self._with_xla = self.model.train_functions(self.batch_spec)

    def on_train_batch_begin(self, batch: int, logs: Any = None) -> None:
        """With this hook `fit` takes one step a call, and is spared tracing a loop round each function."""
        is_on_trial = self.runs.epochs_in_all - self.runs.solved_epochs < _TRIAL_EPOCHS
        self.model.train_function = self._without_xla if is_on_trial else self._with_xla
