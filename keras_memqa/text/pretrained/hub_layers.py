"""keras-hub, which its image presets need, and so do stored networks that hold its layers."""

from pathlib import Path
from typing import Any

import keras

from keras_memqa.errors import InputError


def keras_hub() -> Any:
    try:
        import keras_hub
    except ImportError:
        raise InputError(
            "a keras-hub preset, or a stored model that holds keras-hub's layers, needs keras-hub. "
            'In the keras-memqa folder, run: pip install ".[encoder]"'
        ) from None
    return keras_hub


def load_backbone(path: Path) -> keras.Model:
    """A saved network that may hold keras-hub's layers."""
    try:
        return keras.saving.load_model(path, compile=False, safe_mode=True)
    except TypeError:
        keras_hub()
        raise
