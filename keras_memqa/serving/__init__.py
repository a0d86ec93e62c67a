"""Exports for TF Serving."""

from keras_memqa.serving.export import export

__all__ = ["export"]
