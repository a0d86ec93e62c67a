"""A table with typed columns, and how it is found on a sheet. No TensorFlow."""

from keras_memqa.knowledge.table.columns import Column
from keras_memqa.knowledge.table.table import Part, Table

__all__ = ["Column", "Part", "Table"]
