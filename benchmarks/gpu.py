"""Times a training step of each layer and model in float32 and in mixed precision.

    python benchmarks/gpu.py
    KERAS_BACKEND=jax python benchmarks/gpu.py --only linked KeyValueMemory

It needs Keras alone, so the inputs are random and the loss is the outputs' mean square. The three
policies take turns, and each ratio is the median of the turns, with the least and the most.
"""

import argparse
import statistics
import time

import keras
import numpy as np
from keras import ops

from keras_memqa import layers, models
from keras_memqa.spec import Spec
from keras_memqa.training.precision import with_precision

POLICIES = ["float32", "mixed_float16", "mixed_bfloat16"]
WORDS = 1000
# The batch, the facts or slots, and the width; a small model has its builder's default width.
SIZES = {"small": (32, 20, 64), "large": (256, 50, 512)}
STORY_MODELS = {
    "linked": lambda width: {"dim": width // 4, "units": width},
    "babi_rnn": lambda width: {"dim": width, "units": width},
    "memn2n": lambda width: {"dim": width},
    "kv_memnn": lambda width: {"dim": width},
    "dmn": lambda width: {"units": width},
    "dmn_plus": lambda width: {"units": width},
    "attentive_reader": lambda width: {"dim": width, "units": width},
}
LAYERS = {
    "KeyValueMemory": lambda query, memory, _: layers.KeyValueMemory(hops=3)(query, memory, memory),
    "EpisodicMemory": lambda query, memory, width: layers.EpisodicMemory(width)(query, memory),
    "AttentiveReader": lambda query, memory, width: layers.AttentiveReader(width)(query, memory),
}
LOOKUP_MODELS = ["kv_memnn_lookup", "memn2n_lookup"]
NAMES = [*LAYERS, *STORY_MODELS, *LOOKUP_MODELS]


def case(name, size):
    """A model and one batch for it."""
    batch, facts, width = SIZES[size]
    rng = np.random.default_rng(0)

    def ids(*shape, below=WORDS):
        return rng.integers(1, below, (batch, *shape), "int32")

    def numbers(*shape):
        return rng.normal(size=(batch, *shape)).astype("float32")

    if name in LAYERS:
        data = {"query": numbers(width), "memory": numbers(facts, width)}
        inputs = {key: keras.Input(value.shape[1:], name=key) for key, value in data.items()}
        state = LAYERS[name](*(keras.layers.Dense(width)(tensor) for tensor in inputs.values()), width)
        return keras.Model(inputs, {"logits": keras.layers.Dense(10)(state)}), data
    if name in STORY_MODELS:
        data, options = {"story": ids(facts, 8), "question": ids(8)}, STORY_MODELS[name](width)
    else:
        data = {"question": ids(4, 12, 3), "mention_features": numbers(4, 8), "owner": ids(facts, below=5)}
        data |= {"keys": ids(facts, 8), "values": ids(facts, 8), "slot_features": numbers(facts, 8)}
        options = {"dim": width}
    shapes = {key: (value.shape[1:], value.dtype.name) for key, value in data.items()}
    spec = Spec(shapes, WORDS, tuple(range(2, 12)), answer_words=12, uncopied_words=4, longest_memory=facts)
    return getattr(models, name)(spec, **(options if size == "large" else {})), data


class Timed(keras.Model):
    def __init__(self, network):
        super().__init__()
        self.network = network
        self.built = True

    def call(self, inputs, training=False):
        return self.network(inputs, training=training)

    def compute_loss(self, x, y, y_pred, *_, **__):
        return sum(ops.mean(ops.square(ops.cast(output, "float32"))) for output in y_pred.values())


def stepper(model, data, policy, steps):
    """A function that runs `steps` training steps and returns the milliseconds of one."""
    timed, optimizer = Timed(with_precision(model, policy)), keras.optimizers.Adam(1e-4)
    if policy == "mixed_float16":
        optimizer = keras.optimizers.LossScaleOptimizer(optimizer)
    timed.compile(optimizer, jit_compile=True, auto_scale_loss=False)
    batch = keras.tree.map_structure(ops.convert_to_tensor, data)

    def run():
        start = time.perf_counter()
        for _ in range(steps):
            loss = timed.train_on_batch(batch)
        if not np.isfinite(loss):
            raise FloatingPointError(f"the loss of {model.name} is {loss} under {policy}")
        return 1000 * (time.perf_counter() - start) / steps

    run()
    return run


def spread(values):
    return f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", nargs="+", default=NAMES, choices=NAMES)
    parser.add_argument("--sizes", nargs="+", default=list(SIZES), choices=SIZES)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--turns", type=int, default=5)
    arguments = parser.parse_args()
    print("| | Size | float32, ms a step | Speed-up, mixed_float16 | Speed-up, mixed_bfloat16 |")
    print("| --- | --- | ---: | ---: | ---: |")
    for name in arguments.only:
        for size in arguments.sizes:
            model, data = case(name, size)
            runs = [stepper(model, data, policy, arguments.steps) for policy in POLICIES]
            full, *mixed = np.array([[run() for run in runs] for _ in range(arguments.turns)]).T
            cells = [f"{np.median(full):.1f}", *(spread(full / times) for times in mixed)]
            print(f"| `{name}` | {size} | {' | '.join(cells)} |", flush=True)
