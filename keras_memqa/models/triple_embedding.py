"""Open Question Answering with Weakly Supervised Embedding Models.

Bordes, Weston and Usunier 2014, arXiv:1404.4326.
"""

import keras
from keras import ops

from keras_memqa.layers import BilinearSimilarity
from keras_memqa.models import bags
from keras_memqa.spec import Spec

RECIPE, SEARCH = bags.RECIPE.but(epochs=8, similarity=2), bags.SEARCH


def triple_embedding(spec: Spec, dim: int = 64) -> keras.Model:
    """A bag of words against one triple, whose entities have other vectors on the left than on the right.

    Args:
        dim: The width of the embeddings.
    """
    parts = bags.Bags(spec, dim)
    subject, relation, answer = (
        parts.inputs["subject"],
        parts.inputs["path"][:, :, 0],
        parts.inputs["answers"][:, :, 0],
    )
    backwards = relation[..., :1] % 2 > 0
    left = parts.named(ops.where(backwards, answer, subject), parts.entity_table())
    right = parts.named(ops.where(backwards, subject, answer), parts.entity_table())
    either_way = ops.concatenate([relation[..., :1] // 2, relation[..., 1:]], axis=-1)
    triple = left + parts.named(either_way, parts.relation_table(), strangers=0.1) + right
    return parts.model(BilinearSimilarity()(parts.question, triple + parts.paraphrase), "triple_embedding")
