"""What lets Keras compile and fit a model without its task. It runs on every backend."""

from keras_memqa.trainable.model import QAModel

__all__ = ["QAModel"]
