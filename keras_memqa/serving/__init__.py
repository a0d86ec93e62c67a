"""Exports for TF Serving."""

from keras_memqa.serving.export import export, serving_function

__all__ = ["export", "serving_function"]
