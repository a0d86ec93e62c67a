"""Open Question Answering with Weakly Supervised Embedding Models.

Bordes, Weston and Usunier 2014, arXiv:1404.4326.
"""

import keras
from keras import ops

from keras_memqa.layers import BilinearSimilarity
from keras_memqa.models import bags
from keras_memqa.spec import Spec

RECIPE = bags.RECIPE.but(epochs=8, similarity=2)
SEARCH = bags.SEARCH


def triple_embedding(spec: Spec, dim: int = 64) -> keras.Model:
    """A bag of words against one triple, whose entities have other vectors on the left than on the right.

    Args:
        dim: The width of the embeddings.
    """
    parts = bags.Bags(spec, dim)
    subject = parts.inputs["subject"]
    relation = parts.inputs["path"][:, :, 0]
    answer = parts.inputs["answers"][:, :, 0]
    relation_id, relation_words = relation[..., :1], relation[..., 1:]

    # The side that an entity stands on tells the direction, so both directions share the relation's vector.
    is_backward = relation_id % 2 > 0
    left = parts.entity(ops.where(is_backward, answer, subject), parts.entity_table())
    right = parts.entity(ops.where(is_backward, subject, answer), parts.entity_table())
    undirected = ops.concatenate([relation_id // 2, relation_words], axis=-1)
    triple = left + parts.relation(undirected, parts.relation_table()) + right
    scores = BilinearSimilarity()(parts.question, triple + parts.paraphrase)
    return parts.model(scores, "triple_embedding")
