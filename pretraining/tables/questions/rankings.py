"""Questions about an order: by a column's values, or by the rows' places in the table."""

from keras_memqa.knowledge.programs.program import Operation, Order
from pretraining.tables import english
from pretraining.tables.questions.composer import Composer
from pretraining.tables.questions.marks import Asked
from pretraining.tables.scenes import Field
from pretraining.tables.subjects import MEASURED

_HIGH_SHARE = 0.6
_OWN_SUPERLATIVE_SHARE = 0.6
_EXTREME_SHARE = 0.2  # "what is the highest pay", which asks for no row
_SORTING_SHARE = 0.04
_DIFFERENCE_SHARE = 0.4
_POSITIONS = {"first": Order.LOW, "last": Order.HIGH, "next": Order.HIGH, "previous": Order.LOW}


def pick_ranking(composer: Composer, may_lack: float) -> tuple[Field, Order]:
    """A field to rank by, and the end that is wanted."""
    by = composer.pick(lambda field: field.recipe in MEASURED, may_lack)
    order = Order.HIGH if composer.chance(_HIGH_SHARE) else Order.LOW
    return by, order


def ranking(composer: Composer) -> Asked:
    """As in "who earns the most", "where does the oldest employee work" or "sort them by pay"."""
    by, order = pick_ranking(composer, may_lack=0.06)
    is_high = order == Order.HIGH
    composer.add_conditions([5, 5, 1])
    composer.set_by(by, order)
    adjective, predicate = _own_superlative(composer, by, order)
    if composer.chance(_EXTREME_SHARE):
        return composer.asked(composer.say("extreme"), Operation.RANK, by, by, order)

    wants_name = composer.scene.name_field is not None and composer.chance(0.8)
    target = composer.name_field() if wants_name else composer.pick(may_lack=0.05)
    composer.set_target(target)
    if wants_name and composer.chance(_SORTING_SHARE):
        text = composer.say("sort_high" if is_high else "sort_low")
        return composer.asked(text, Operation.SORT, target, by, order)

    if predicate and wants_name:
        composer.words["WINS"] = lambda: english.conjugated(predicate, is_plural=False)
        composer.words["WIN"] = lambda: english.conjugated(predicate, is_plural=True)
        text = composer.say("wins")
    elif adjective and not wants_name and composer.chance(0.4):
        target = composer.rng.choice([target, target, by])
        text = _lookup_of_the_best(composer, target, adjective)
    elif adjective:
        composer.words["BEST"] = lambda: adjective
        text = composer.say("best" if wants_name else "best_column")
    elif wants_name and by.recipe == "number" and composer.chance(0.15):
        text = composer.say("rank_top" if is_high else "rank_bottom")
    else:
        text = composer.say("rank" if wants_name else "rank_column")
    return composer.asked(text, Operation.RANK, target, by, order)


def _own_superlative(composer: Composer, by: Field, order: Order) -> tuple[str, str]:
    """The subject's adjective ("best paid") and its predicate ("earn the most"). One at most is set."""
    own = by.attribute.most if order == Order.HIGH else by.attribute.least
    if not own or not composer.chance(_OWN_SUPERLATIVE_SHARE):
        return "", ""
    adjective = composer.rng.choice(own)
    if adjective.startswith("="):
        return "", adjective.removeprefix("=")
    return adjective, ""


def _lookup_of_the_best(composer: Composer, target: Field, adjective: str) -> str:
    row = f"the {adjective} {composer.rows(is_plural=False)}"
    asks = target.attribute.ask or [f"what is the {composer.called(target)} of @"]
    return composer.rng.choice(asks).replace("@", row)


def two_rows(composer: Composer) -> Asked:
    """As in "who is older, Ann or Bo", or by how much."""
    target = composer.name_field()
    by, order = pick_ranking(composer, may_lack=0.03)
    composer.set_target(target)
    composer.set_by(by, order)
    composer.words["NAME"] = composer.name
    if by.recipe == "number" and composer.chance(_DIFFERENCE_SHARE):
        return composer.asked(composer.say("difference"), Operation.DIFFERENCE, by)

    comparatives = by.attribute.more if order == Order.HIGH else by.attribute.less
    own = [phrase.removesuffix(" than #") for phrase in comparatives if phrase.endswith(" than #")]
    if own:
        pronoun = "who" if composer.scene.subject.who else "which"
        predicate = english.conjugated(composer.rng.choice(own), is_plural=False)
        text = composer.say_frame(f"{pronoun} {predicate}, NAME or OTHER")
    elif by.is_time:
        comparative = "later" if order == Order.HIGH else "earlier"
        text = composer.say_frame(f"which has the {comparative} BY, NAME or OTHER")
    else:
        text = composer.say("choice")
    return composer.asked(text, Operation.RANK, target, by, order)


def by_position(composer: Composer) -> Asked:
    """As in "who is listed first" or "who comes after Ann"."""
    if composer.chance(0.7):
        target = composer.name_field()
        composer.words["COL"] = lambda: composer.singular
        composer.words["COLS"] = lambda: composer.plural
    else:
        target = composer.pick()
        composer.set_target(target)

    kind = composer.rng.choice(list(_POSITIONS))
    if kind in ("first", "last"):
        composer.add_conditions([7, 3])
        operation = Operation.POSITION
    else:
        composer.words["NAME"] = lambda: composer.marked_value(target, grain="day")
        operation = Operation.NEIGHBOUR
    return composer.asked(composer.say(kind), operation, target, order=_POSITIONS[kind])
