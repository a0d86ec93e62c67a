"""All in which the three papers' systems differ outside their networks."""

from collections.abc import Sequence
from dataclasses import dataclass

from keras_memqa.knowledge import Fact
from keras_memqa.knowledge.graph.linking import Aliases, without_mediators


@dataclass(frozen=True)
class System:
    """What a model's candidates are.

    Attributes:
        builder: The model's name.
        hops: The longest path.
        single_facts: Each fact is a candidate of its own, in place of all those on one path together.
        joins_mediators: The facts on either side of a nameless node become one.
    """

    builder: str
    hops: int = 1
    single_facts: bool = False
    joins_mediators: bool = False

    def prepared(self, facts: Sequence[Fact], aliases: Aliases) -> Sequence[Fact]:
        return without_mediators(facts, aliases) if self.joins_mediators else facts


SYSTEMS = {
    system.builder: system
    for system in (
        System("triple_embedding", single_facts=True),
        System("subgraph_embedding", hops=2),
        System("fact_memnn", joins_mediators=True),
    )
}
