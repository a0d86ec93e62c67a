"""Question Answering with Subgraph Embeddings (Bordes, Chopra and Weston 2014, arXiv:1406.3676)."""

import keras
from keras import ops

from keras_memqa.errors import check_name
from keras_memqa.models import bags
from keras_memqa.spec import Spec

RECIPE, SEARCH = bags.RECIPE, bags.SEARCH | {"answer": ["path", "subgraph"]}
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
    path, around = parts.inputs["path"], parts.inputs["subgraph"]
    vector = parts.answers(parts.entity_table()) + parts.paraphrase
    if answer != "entity":
        vector += parts.named(parts.inputs["subject"], parts.entity_table())
        vector += parts.named(path[:, :, 0], parts.relation_table(), strangers=0.1)
        vector += parts.named(path[:, :, 1], parts.relation_table(), strangers=0.1)
    if answer == "subgraph":
        vector += parts.mean(
            parts.relation_table()(around[..., 0]) + parts.entity_table()(around[..., 1]), around[..., 0]
        )
    scores, is_direct = (
        ops.sum(ops.expand_dims(parts.question, 1) * vector, axis=-1),
        ops.max(path[:, :, 1], -1) < 1,
    )
    scores = (
        ops.where(is_direct, _ONE_HOP_WEIGHT * scores, scores)
        if two_hops
        else ops.where(is_direct, scores, -1e4)
    )
    return parts.model(scores, "subgraph_embedding")
