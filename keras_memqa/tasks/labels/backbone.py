"""A pretrained image network with its own preprocessing: DINOv2, or any that keras-hub loads."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import keras
import numpy as np
import safetensors.numpy

from keras_memqa.errors import InputError
from keras_memqa.tasks.labels import dinov2
from keras_memqa.tasks.labels.images import Decoding
from keras_memqa.text.pretrained.files import CONFIG, WEIGHTS
from keras_memqa.text.pretrained.hub_layers import keras_hub

_DEFAULT_SIDE = 224
_HUB_NAME = re.compile(r"(?:hf://)?(\w[\w.-]*/\w[\w.-]*)", re.ASCII)
# A `preprocessor_config.json` gives Pillow's number for a filter.
_PILLOW_FILTERS = {0: "nearest", 1: "lanczos3", 2: "bilinear", 3: "bicubic", 4: "area"}
# A region is so many of DINOv2's patches each way. The memory's time grows with the number of regions.
_PATCHES_IN_REGION = 4


class Backbone(NamedTuple):
    """A frozen network, and how its pictures are decoded.

    Attributes:
        network: From `(batch, side, side, 3)` pixels, 0 to 255, to `(batch, rows, rows, features)`.
    """

    network: keras.Model
    decoding: Decoding


def pretrained_backbone(name: str) -> Backbone:
    """From a folder, a name on the Hugging Face Hub, or a keras-hub preset."""
    try:
        is_checkpoint = Path(name).expanduser().is_dir() or _HUB_NAME.fullmatch(name)
        if is_checkpoint and _read_json(name, CONFIG).get("model_type") == "dinov2":
            return _from_dinov2(name)
        return _from_keras_hub(name)
    except InputError as error:
        raise InputError(f"--backbone {name}: it is not DINOv2, and {error}") from None
    except Exception as error:
        raise InputError(
            f"--backbone {name}: it cannot be loaded as an image backbone ({str(error)[:300]})"
        ) from error


def _from_dinov2(name: str) -> Backbone:
    config = _read_json(name, CONFIG)
    dinov2.check_config(config)
    preprocessing = _read_json(name, "preprocessor_config.json")
    stored = safetensors.numpy.load_file(_path_of(name, WEIGHTS))
    # A checkpoint with a classifier has its encoder under a prefix.
    weights = {key.removeprefix("dinov2."): np.asarray(array, "float32") for key, array in stored.items()}

    side = preprocessing["crop_size"]["height"]
    image = keras.Input((side, side, 3))
    mean = np.array(preprocessing["image_mean"])
    deviation = np.array(preprocessing["image_std"])
    scale = preprocessing["rescale_factor"] / deviation
    normalised = keras.layers.Rescaling(scale.tolist(), (-mean / deviation).tolist(), dtype="float32")(image)
    patches = dinov2.patch_features(normalised, config, weights)
    grid = keras.layers.AveragePooling2D(_PATCHES_IN_REGION, padding="same", dtype="float32")(patches)
    return Backbone(keras.Model(image, grid), Decoding.as_pillow(_PILLOW_FILTERS[preprocessing["resample"]]))


def _from_keras_hub(preset: str) -> Backbone:
    hub = keras_hub()
    converter = hub.layers.ImageConverter.from_preset(preset)
    network = hub.models.Backbone.from_preset(preset)
    side = converter.image_size[0] if converter.image_size else _DEFAULT_SIDE
    image = keras.Input((side, side, 3))
    rescaled = keras.layers.Rescaling(converter.scale or 1.0, converter.offset or 0.0)(image)
    features = network(rescaled)
    # This fails unless the features are a square grid.
    rows = features.shape[1]
    grid = keras.layers.Reshape((rows, rows, features.shape[3]))(features)
    return Backbone(keras.Model(image, grid), Decoding.as_pillow(converter.interpolation))


def _read_json(name: str, file: str) -> Any:
    return json.loads(_path_of(name, file).read_text(encoding="utf-8"))


def _path_of(name: str, file: str) -> Path:
    """A file of the folder, or else of the Hub's model, which is downloaded once."""
    # Its HTTP client would slow every start.
    from huggingface_hub import hf_hub_download

    folder = Path(name).expanduser()
    return folder / file if folder.is_dir() else Path(hf_hub_download(name.removeprefix("hf://"), file))
