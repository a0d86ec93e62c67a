"""What a reader learned beside its frozen kernels, as a small file that is merged into its checkpoint."""

import dataclasses
from pathlib import Path

import keras
import safetensors.numpy

from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.transformer import TransformerBlock


def save_adapter(network: keras.Model, path: Path) -> None:
    """Of a `network_of` with a rank: the factors in float16, and the biases, the norms and the span head."""
    arrays = {}
    for layer in network.layers:
        if isinstance(layer, TransformerBlock) or layer.name == "span":
            for weight in layer.trainable_weights:
                name = weight.path.replace("/", ".")
                arrays[name] = weight.numpy().astype(
                    "float16" if weight.name in ("down", "up") else "float32"
                )
    path.write_bytes(safetensors.numpy.save(arrays))


def with_adapter(checkpoint: Checkpoint, path: Path) -> Checkpoint:
    """The factors are multiplied out, so the result is no slower."""
    learned = {name: array.astype("float32") for name, array in safetensors.numpy.load_file(path).items()}
    blocks = []
    for number, weights in enumerate(checkpoint.blocks):
        block = {}
        for name, array in weights.items():
            full_name = f"block_{number}.{name}"
            layer = full_name.removesuffix(".kernel")
            if f"{layer}.down" in learned:
                block[name] = array + learned[f"{layer}.down"] @ learned[f"{layer}.up"]
            else:
                block[name] = learned.get(full_name, array)
        blocks.append(block)
    span = {"kernel": learned["span.kernel"], "bias": learned["span.bias"]}
    return dataclasses.replace(checkpoint, blocks=blocks, span=span)
