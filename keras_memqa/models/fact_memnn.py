"""Large-scale Simple Question Answering with Memory Networks.

Bordes, Usunier, Chopra and Weston 2015, arXiv:1506.02075.
"""

import keras
from keras import ops

from keras_memqa.models import bags
from keras_memqa.models.encoders import Tensor
from keras_memqa.spec import Spec

RECIPE = bags.RECIPE
SEARCH = bags.SEARCH


def fact_memnn(spec: Spec, dim: int = 64) -> keras.Model:
    """The cosine of a bag of words and a grouped fact: its subject, its relation and the mean of its objects.

    Args:
        dim: The width of the embeddings.
    """
    parts = bags.Bags(spec, dim)
    entities = parts.entity_table()
    subject = parts.entity(parts.inputs["subject"], entities)
    relation = parts.relation(parts.inputs["path"][:, :, 0], parts.relation_table())
    fact = subject + relation + parts.answers(entities) + parts.paraphrase
    return parts.model(_cosine(ops.expand_dims(parts.question, 1), fact), "fact_memnn")


def _cosine(first: Tensor, second: Tensor) -> Tensor:
    """In float32, and 0 for a vector of zeros."""
    first = ops.cast(first, "float32")
    second = ops.cast(second, "float32")
    squared_norms = (ops.sum(first**2, axis=-1) + 1e-6) * (ops.sum(second**2, axis=-1) + 1e-6)
    return ops.sum(first * second, axis=-1) / ops.sqrt(squared_norms)
