"""Large-scale Simple Question Answering with Memory Networks.

Bordes, Usunier, Chopra and Weston 2015, arXiv:1506.02075.
"""

import keras
from keras import ops

from keras_memqa.models import bags
from keras_memqa.spec import Spec

RECIPE, SEARCH = bags.RECIPE, bags.SEARCH


def fact_memnn(spec: Spec, dim: int = 64) -> keras.Model:
    """The cosine of a bag of words and a grouped fact: its subject, its relation and the mean of its objects.

    Args:
        dim: The width of the embeddings.
    """
    parts = bags.Bags(spec, dim)
    entities = parts.entity_table()
    relation = parts.named(parts.inputs["path"][:, :, 0], parts.relation_table(), strangers=0.1)
    fact = (
        parts.named(parts.inputs["subject"], entities) + relation + parts.answers(entities) + parts.paraphrase
    )
    question, fact = (ops.cast(vector, "float32") for vector in (ops.expand_dims(parts.question, 1), fact))
    lengths = ops.sqrt((ops.sum(question**2, axis=-1) + 1e-6) * (ops.sum(fact**2, axis=-1) + 1e-6))
    return parts.model(ops.sum(question * fact, axis=-1) / lengths, "fact_memnn")
