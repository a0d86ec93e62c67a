"""Questions that count or add up, over all the rows that are meant or for each group."""

import re

from keras_memqa.knowledge.programs.program import Operation, Order
from pretraining.tables.questions.composer import Composer, can_filter
from pretraining.tables.questions.marks import Asked
from pretraining.tables.scenes import Field

_PERCENTAGE_SHARE = 0.06
_DISTINCT_SHARE = 0.22
_FIGURE_WEIGHTS = {"sum": 5, "average": 4.5, "median": 0.4}
_MEASURE_WEIGHTS = {"count": 5, "sum": 2.5, "average": 2.2}
_ORDER_WEIGHTS = {Order.LOW: 2, Order.HIGH: 6, Order.EACH: 1.3}
# These turn a look-up into a figure: "what do the employees earn on average".
_ENDINGS = {"average": ["on average", "typically"], "sum": ["in total", "all together", "combined"]}


def count(composer: Composer) -> Asked:
    """As in "how many work in Leeds", or what percentage do."""
    composer.add_conditions([0.5, 6, 3.2, 0.5])
    if composer.clauses and composer.chance(_PERCENTAGE_SHARE):
        return composer.asked(composer.say("share"), Operation.SHARE)
    return composer.asked(composer.say("count"), Operation.COUNT)


def figure(composer: Composer) -> Asked:
    """A column's sum, average or median, or how many different values it has."""
    if composer.chance(_DISTINCT_SHARE):
        return _distinct(composer)
    kind = composer.weighted(_FIGURE_WEIGHTS)
    recipes = ("number",) if kind == "sum" else ("number", "year")
    target = composer.pick(lambda field: field.recipe in recipes, may_lack=0.07)
    composer.set_target(target)
    composer.add_conditions([2, 6, 2])

    if kind == "sum" and target.attribute.total and composer.chance(0.45):
        text = _own_total(composer, target)
    elif kind in _ENDINGS and target.attribute.ask and composer.chance(0.15):
        text = _lookup_of_many(composer, target, kind)
    else:
        text = composer.say(kind)
    return composer.asked(text, Operation[kind.upper()], target)


def _own_total(composer: Composer, target: Field) -> str:
    article = composer.rng.choice(["", "the ", "all "])
    rows = article + composer.rows()
    return composer.rng.choice(target.attribute.total).replace("*", rows)


def _lookup_of_many(composer: Composer, target: Field, kind: str) -> str:
    ending = composer.rng.choice(_ENDINGS[kind])
    ask = composer.rng.choice(target.attribute.ask)
    ask = re.sub(r"\bdoes @", "do @", ask)
    ask = re.sub(r"\bis @", "are @", ask)
    ask = ask.replace("@", f"the {composer.rows()}")
    return f"{ask} {ending}"


def _distinct(composer: Composer) -> Asked:
    def fits(field: Field) -> bool:
        return field.column.kind in ("text", "list") and _repeats(field, composer.scene.rows)

    target = composer.pick(fits, may_lack=0.06)
    composer.set_target(target)
    composer.add_conditions([6, 4, 1])
    return composer.asked(composer.say("distinct"), Operation.DISTINCT, target)


def grouping(composer: Composer) -> Asked:
    """As in "which city has the most employees" or "average pay by city"."""

    def fits(field: Field) -> bool:
        is_category = can_filter(field) and field.recipe not in ("flag", "date", "number")
        return is_category and _repeats(field, composer.scene.rows)

    target = composer.pick(fits, may_lack=0.06)
    measure = composer.weighted(_MEASURE_WEIGHTS)
    by = None
    if measure != "count":
        by = composer.pick(lambda field: field.recipe == "number", may_lack=0.05)
    order = composer.weighted(_ORDER_WEIGHTS)
    composer.set_target(target)
    if by:
        composer.set_by(by, Order.HIGH if order == Order.EACH else order)
    composer.add_conditions([6, 4, 0.5])

    if order == Order.EACH:
        kind = f"each_{measure}"
    elif by:
        kind = f"group_{measure}"
    else:
        kind = "commonest" if order == Order.HIGH else "rarest"
    return composer.asked(composer.say(kind), Operation[f"GROUP_{measure.upper()}"], target, by, order)


def _repeats(field: Field, rows: int) -> bool:
    return len(set(field.column.cells)) < 0.8 * rows
