import logging
import os

import keras
import tensorflow as tf

from keras_memqa.trainable.tensorflow_model import TensorFlowModel
from keras_memqa.trainable.xla import compiling_quickly


def test_xla_gets_no_flag_that_its_release_may_lack_and_keeps_none(monkeypatch):
    monkeypatch.delenv("XLA_FLAGS", raising=False)
    with compiling_quickly("2.22.1"):
        assert "FAST_COMPILE" in os.environ["XLA_FLAGS"]
    with compiling_quickly("2.220.0"):
        (flag,) = os.environ["XLA_FLAGS"].split()
        assert flag.startswith("--xla_backend_extra_options=")
    assert "XLA_FLAGS" not in os.environ


def test_the_users_xla_flags_stand(monkeypatch):
    monkeypatch.setenv("XLA_FLAGS", "")
    with compiling_quickly("2.22.1"):
        assert os.environ["XLA_FLAGS"] == ""
    assert os.environ["XLA_FLAGS"] == ""


def test_repeated_fits_give_no_retracing_warning_and_others_still_come(rooms, monkeypatch, caplog):
    def multi_step_on_iterator():
        pass

    def users_function():
        pass

    def fit(*_, **__):
        for function in (multi_step_on_iterator, users_function):
            for _ in range(6):
                tf.function(function, autograph=False)()

    monkeypatch.setattr(keras.Model, "fit", fit)
    with caplog.at_level(logging.WARNING, "tensorflow"):
        TensorFlowModel.fit(rooms.model)
    assert "users_function" in caplog.text
    assert "multi_step_on_iterator" not in caplog.text
