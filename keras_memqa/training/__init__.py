"""Fitting a model to a task."""

from keras_memqa.training.trainer import train

__all__ = ["train"]
