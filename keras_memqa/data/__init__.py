"""Examples and their readers. Nothing here imports TensorFlow."""

from keras_memqa.data.example import Example
from keras_memqa.data.formats import FORMATS, Examples, Shards, read_examples
from keras_memqa.data.generator import generate_stories, generate_varied_stories
from keras_memqa.data.own import write_examples
from keras_memqa.data.published.downloads import DATA_SETS, download
from keras_memqa.data.splits import audit, hold_out
from keras_memqa.decoding import text_encoding

__all__ = [
    "DATA_SETS",
    "FORMATS",
    "Example",
    "Examples",
    "Shards",
    "audit",
    "download",
    "generate_stories",
    "generate_varied_stories",
    "hold_out",
    "read_examples",
    "text_encoding",
    "write_examples",
]
