"""DINOv2 (Oquab et al. 2023, arXiv:2304.07193), from a checkpoint in Hugging Face's format."""

from typing import Any

import keras
import numpy as np
from keras import ops

from keras_memqa.tensors.types import Tensor
from keras_memqa.text.pretrained.checkpoint import Arrays
from keras_memqa.text.pretrained.transformer import TransformerBlock

_COMPUTED_WITH = {"hidden_act": "gelu", "use_swiglu_ffn": False}
# The slope of PyTorch's cubic kernel at 1. TensorFlow's and Pillow's is -0.5, which gives other positions.
_CUBIC_SLOPE = -0.75


@keras.saving.register_keras_serializable(package="keras_memqa")
class PreNormBlock(TransformerBlock):
    """A `TransformerBlock` that normalises each sublayer's input, not its output. It has no padding."""

    def call(self, states: Tensor) -> Tensor:  # type: ignore[override]
        batch, tokens, dim = ops.shape(states)
        rows = ops.reshape(states, (-1, dim))
        projected = self.query_key_value(self.attention_norm(rows))
        read = self._attend(projected, 0.0, batch, tokens)
        rows = rows + self.attention_output(read)
        hidden = ops.gelu(self.hidden(self.hidden_norm(rows)), approximate=False)
        rows = rows + self.hidden_output(hidden)
        return ops.reshape(rows, (batch, tokens, dim))


def check_config(config: dict[str, Any]) -> None:
    """Refuses a network that `patch_features` would compute wrongly."""
    for key, value in _COMPUTED_WITH.items():
        if config.get(key, value) != value:
            raise ValueError(f"its {key} is {config[key]}, and must be {value}")


def patch_features(image: Tensor, config: dict[str, Any], weights: Arrays) -> Tensor:
    """From a normalised `(batch, side, side, 3)` to the last states of its patches, as a grid."""
    dim = config["hidden_size"]
    epsilon = config["layer_norm_eps"]
    side = image.shape[1] // config["patch_size"]

    states = _embedded(image, side, weights)
    for number in range(config["num_hidden_layers"]):
        hidden_units = int(dim * config["mlp_ratio"])
        block = PreNormBlock(config["num_attention_heads"], hidden_units, epsilon, dtype="float32")
        states = block(states)
        block.set_pretrained(_block_weights(weights, f"encoder.layer.{number}."))

    norm = keras.layers.LayerNormalization(epsilon=epsilon, dtype="float32")
    patches = norm(states[:, 1:])
    norm.set_weights([weights["layernorm.weight"], weights["layernorm.bias"]])
    return ops.reshape(patches, (-1, side, side, dim))


def _embedded(image: Tensor, side: int, weights: Arrays) -> Tensor:
    """`(batch, tokens, dim)`: the class token, and then the patches row by row, each with its position."""
    kernel = weights["embeddings.patch_embeddings.projection.weight"]
    dim, _, patch, _ = kernel.shape
    projection = keras.layers.Conv2D(dim, patch, strides=patch, dtype="float32")
    patches = ops.reshape(projection(image), (-1, side * side, dim))
    projection.set_weights(
        [kernel.transpose(2, 3, 1, 0), weights["embeddings.patch_embeddings.projection.bias"]]
    )

    # The class token is the same for every picture, so it is stored as part of its position.
    tokens = ops.pad(patches, [(0, 0), (1, 0), (0, 0)])
    positions = weights["embeddings.position_embeddings"][0]
    first = positions[:1] + weights["embeddings.cls_token"][0]
    table = np.concatenate([first, _resized_positions(positions[1:], side)])
    numbers = ops.cumsum(ops.ones_like(tokens[..., 0], "int32"), axis=1) - 1
    return tokens + keras.layers.Embedding(*table.shape, "zeros", weights=table, dtype="float32")(numbers)


def _resized_positions(positions: np.ndarray, side: int) -> np.ndarray:
    """The vectors of a square grid, row by row, interpolated for a grid of another side."""
    stored_side = round(len(positions) ** 0.5)
    grid = positions.reshape(stored_side, stored_side, -1)
    shares = _cubic_shares(stored_side, side)
    resized = np.einsum("ri,cj,ijd->rcd", shares, shares, grid, optimize=True)
    return resized.reshape(side * side, -1).astype("float32")


def _cubic_shares(old: int, new: int) -> np.ndarray:
    """`(new, old)`: what each new point takes from its four nearest old ones, by Keys's cubic convolution."""
    centres = (np.arange(new)[:, None] + 0.5) * old / new - 0.5
    neighbours = np.floor(centres).astype(int) + np.arange(-1, 3)
    distance = np.abs(neighbours - centres)
    near = (_CUBIC_SLOPE + 2) * distance**3 - (_CUBIC_SLOPE + 3) * distance**2 + 1
    far = _CUBIC_SLOPE * (distance**3 - 5 * distance**2 + 8 * distance - 4)
    # A neighbour beyond the edge is the point at the edge.
    one_hot = np.eye(old)[neighbours.clip(0, old - 1)]
    return np.einsum("nk,nko->no", np.where(distance <= 1, near, far), one_hot)


def _block_weights(weights: Arrays, prefix: str) -> Arrays:
    """What `set_pretrained` takes. Each layer scale is multiplied into the dense layer before it."""
    own = {name.removeprefix(prefix): array for name, array in weights.items() if name.startswith(prefix)}
    projections = [f"attention.attention.{name}" for name in ("query", "key", "value")]
    # PyTorch has a row for each output, and Keras a column.
    return {
        "attention_norm.gamma": own["norm1.weight"],
        "attention_norm.beta": own["norm1.bias"],
        "query_key_value.kernel": np.concatenate([own[f"{name}.weight"] for name in projections]).T,
        "query_key_value.bias": np.concatenate([own[f"{name}.bias"] for name in projections]),
        "attention_output.kernel": own["attention.output.dense.weight"].T * own["layer_scale1.lambda1"],
        "attention_output.bias": own["attention.output.dense.bias"] * own["layer_scale1.lambda1"],
        "hidden_norm.gamma": own["norm2.weight"],
        "hidden_norm.beta": own["norm2.bias"],
        "hidden.kernel": own["mlp.fc1.weight"].T,
        "hidden.bias": own["mlp.fc1.bias"],
        "hidden_output.kernel": own["mlp.fc2.weight"].T * own["layer_scale2.lambda1"],
        "hidden_output.bias": own["mlp.fc2.bias"] * own["layer_scale2.lambda1"],
    }
