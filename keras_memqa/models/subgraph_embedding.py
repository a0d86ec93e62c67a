"""Question Answering with Subgraph Embeddings (Bordes, Chopra and Weston 2014, arXiv:1406.3676)."""

import keras
from keras import ops

from keras_memqa.errors import check_name
from keras_memqa.models import bags
from keras_memqa.objectives.ranking import RULED_OUT
from keras_memqa.spec import Spec

RECIPE = bags.RECIPE
SEARCH = bags.SEARCH | {"answer": ["path", "subgraph"]}
_ONE_HOP_WEIGHT = 1.5


def subgraph_embedding(
    spec: Spec, dim: int = 64, answer: str = "subgraph", candidates: str = "c2"
) -> keras.Model:
    """A bag of words against the mean of the answers on one path.

    Args:
        dim: The width of the embeddings.
        answer: `entity`; `path`, which adds the question's entity and the relations from there; or
            `subgraph`, which also adds what the answer is linked to.
        candidates: `c1`, the direct neighbours, or `c2`, also those two hops away.
    """
    check_name("answer", answer, ["entity", "path", "subgraph"])
    two_hops = check_name("candidates", candidates.lower(), ["c1", "c2"]) == "c2"
    parts = bags.Bags(spec, dim)
    path = parts.inputs["path"]
    vector = parts.answers(parts.entity_table()) + parts.paraphrase
    if answer != "entity":
        vector += parts.entity(parts.inputs["subject"], parts.entity_table())
        vector += parts.relation(path[:, :, 0], parts.relation_table())
        vector += parts.relation(path[:, :, 1], parts.relation_table())
    if answer == "subgraph":
        relation_ids, entity_ids = parts.inputs["subgraph"][..., 0], parts.inputs["subgraph"][..., 1]
        neighbours = parts.relation_table()(relation_ids) + parts.entity_table()(entity_ids)
        vector += bags.masked_mean(neighbours, relation_ids)
    scores = ops.sum(ops.expand_dims(parts.question, 1) * vector, axis=-1)

    is_one_hop = ops.max(path[:, :, 1], axis=-1) < 1
    if two_hops:
        scores = ops.where(is_one_hop, _ONE_HOP_WEIGHT * scores, scores)
    else:
        scores = ops.where(is_one_hop, scores, 10 * RULED_OUT)
    return parts.model(scores, "subgraph_embedding")
