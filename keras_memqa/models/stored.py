"""Opening the `.keras` file of a model folder."""

import json
import zipfile
from pathlib import Path
from typing import Any

import keras

from keras_memqa.layers import recurrent

# Version 0.1.0 stored these models with Keras's own RNN layers, which Keras 3.16 wrongly warns about.
# Others are left alone: passing an RNN's mask on might change their answers.
_WITH_STOCK_RNNS = ("attentive_reader", "babi_rnn", "dmn", "dmn_plus")
_RNNS = {kind.__name__: kind for kind in (recurrent.GRU, recurrent.LSTM, recurrent.Bidirectional)}
# Far above those models' configs. A larger one is left to Keras, which refuses decompression bombs.
_MOST_CONFIG_BYTES = 2**24


def load_model(path: Path) -> keras.Model:
    """The model, in safe mode and not compiled, with `layers.recurrent` in place of an older file's RNNs."""
    stored = _config_text(path)
    config = json.loads(stored, object_hook=_with_our_rnn)
    has_stock_rnns = config != json.loads(stored)
    if not has_stock_rnns or not _is_released_model(config):
        return keras.saving.load_model(path, compile=False, safe_mode=True)
    model = keras.saving.deserialize_keras_object(config | {"compile_config": None}, safe_mode=True)
    model.load_weights(path)
    return model


def _is_released_model(config: dict[str, Any]) -> bool:
    return config["class_name"] == "Functional" and config["config"]["name"] in _WITH_STOCK_RNNS


def _config_text(path: Path) -> bytes:
    """The file's config, or an empty one where Keras has the better message."""
    try:
        with zipfile.ZipFile(path) as archive:
            if archive.getinfo("config.json").file_size <= _MOST_CONFIG_BYTES:
                return archive.read("config.json")
    except (OSError, KeyError, zipfile.BadZipFile):
        pass
    return b"{}"


def _with_our_rnn(config: dict[str, Any]) -> dict[str, Any]:
    if config.get("module") != "keras.layers" or config.get("class_name") not in _RNNS:
        return config
    registered_name = keras.saving.get_registered_name(_RNNS[config["class_name"]])
    return config | {"module": recurrent.__name__, "registered_name": registered_name}
