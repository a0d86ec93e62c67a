"""What differs between the backends that the layers' tests run on."""

import keras
from keras import ops

BACKEND = keras.backend.backend()
# On PyTorch `jit_compile` is torch.compile, which takes a quarter of a minute for each model.
XLA = BACKEND != "torch"


def run(model, feed):
    """The model's outputs, as a list of float32 arrays."""
    # JAX compiles each eager op apart, which takes far longer than compiling the whole model.
    outputs = model.predict_on_batch(feed) if BACKEND == "jax" else model(feed)
    return [ops.convert_to_numpy(ops.cast(output, "float32")) for output in keras.tree.flatten(outputs)]


def gradients(function, *arrays):
    """Of a function that returns a scalar, by each of its arguments."""
    if BACKEND == "jax":
        import jax

        return jax.grad(function, range(len(arrays)))(*arrays)
    if BACKEND == "torch":
        import torch

        tensors = [torch.tensor(array, requires_grad=True) for array in arrays]
        return torch.autograd.grad(function(*tensors), tensors)
    import tensorflow as tf

    tensors = [tf.constant(array) for array in arrays]
    with tf.GradientTape() as tape:
        tape.watch(tensors)
        total = function(*tensors)
    return tape.gradient(total, tensors)
