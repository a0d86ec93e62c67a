"""Preparing facts for a memory (Bordes et al. 2015): mediators go, and a second source's names are linked."""

import logging
import re
from collections import defaultdict
from collections.abc import Sequence

from keras_memqa.data.example import comparable
from keras_memqa.knowledge.sources.facts import Fact

logger = logging.getLogger(__name__)

Aliases = Sequence[Sequence[str]]


def is_identifier(name: str) -> bool:
    """Whether this is a blank node or a Freebase id, which has no words."""
    return bool(re.fullmatch(r"_:\S+|(?:\S*[/:])?[mg][./][0-9][0-9a-z_]+", name))


def without_mediators(facts: Sequence[Fact], aliases: Aliases) -> list[Fact]:
    """Joins the two facts on either side of a nameless node into one, with the second's relation."""
    aliased = {entity for entity, _ in aliases}

    def is_named(node: str) -> bool:
        return node in aliased or not is_identifier(node)

    entered = {fact.value for fact in facts if is_named(fact.subject) and not is_named(fact.value)}
    onward: dict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.subject in entered and is_named(fact.value):
            onward[fact.subject].append(fact)

    kept = []
    for fact in facts:
        enters_mediator = fact.value in onward and is_named(fact.subject)
        leaves_mediator = fact.subject in onward and is_named(fact.value)
        if enters_mediator:
            seconds = [second for second in onward[fact.value] if second.value != fact.subject]
            kept += [second._replace(subject=fact.subject) for second in seconds]
        elif not leaves_mediator:
            kept.append(fact)
    if onward:
        logger.info("Joined the facts round %s nameless nodes.", f"{len(onward):,}")
    return kept


def linked(facts: Sequence[Fact], aliases: Aliases, names: Sequence[str]) -> list[Fact]:
    """Each alias that only one entity has, and that is not among `names` itself, becomes that entity."""
    owners: dict[str, set[str]] = defaultdict(set)
    for entity, alias in aliases:
        owners[comparable(alias)].add(entity)
    taken = set(map(comparable, names))
    entity_of = {
        alias: min(found) for alias, found in owners.items() if len(found) == 1 and alias not in taken
    }

    def resolved(name: str) -> str:
        return entity_of.get(comparable(name), name)

    return [fact._replace(subject=resolved(fact.subject), value=resolved(fact.value)) for fact in facts]
