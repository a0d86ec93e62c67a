"""A subject's whole questions, with values from a drawn table."""

import random
import re

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from pretraining.tables.questions import values
from pretraining.tables.questions.marks import Asked, Unfit
from pretraining.tables.questions.speaker import Speaker
from pretraining.tables.scenes import FULL_NAME, Field, Scene
from pretraining.tables.subjects import NAME_PARTS, SLOT, Slot, Written

_COMPARISONS = {
    "=": Comparison.IS,
    "!=": Comparison.IS_NOT,
    ">": Comparison.MORE,
    "<": Comparison.LESS,
    ">=": Comparison.AT_LEAST,
    "<=": Comparison.AT_MOST,
    "either": Comparison.EITHER,
    "contains": Comparison.CONTAINS,
    "starts": Comparison.STARTS,
    "ends": Comparison.ENDS,
    "yes": Comparison.TRUE,
    "no": Comparison.FALSE,
    "empty": Comparison.EMPTY,
    "filled": Comparison.FILLED,
}
# Any other operation has its own name in a subject.
_OPERATIONS = {"yesno": Operation.YES_OR_NO, "missing": None, "max": Operation.RANK, "min": Operation.RANK}
_ORDERS = {"bottom": Order.LOW, "min": Order.LOW, "each": Order.EACH}
_SHARE_LACKING_A_COLUMN = 0.05
_ABOUT_A_NAME_PART = re.compile("(first|last|given|family|sur|fore) ?name")
_ABOUT_THE_RECORD = re.compile("record|blank|miss|file|list|empty|known|fill|enter|logg")


def written_question(scene: Scene, rng: random.Random) -> Asked:
    """One that the tables answer, or now and then one that needs a column more. May raise `Unfit`."""
    stored = {name for name, field in scene.fields.items() if field.is_stored}
    lacking = 1 if rng.random() < _SHARE_LACKING_A_COLUMN else 0
    fitting = [question for question in scene.subject.questions if len(question.columns - stored) == lacking]
    if not fitting:
        raise Unfit
    question = rng.choice(fitting)
    speaker = Speaker(scene, rng)
    text = _with_whole_names(question.text, scene)
    text = SLOT.sub(lambda slot: _said(speaker, Slot.parse(slot[1]), question), text)

    program = question.program
    name = program.get("operation") or program.get("figure") or ""
    target = _field(scene, program.get("of") or program.get("target"), question)
    by = target if name in ("max", "min") else _field(scene, program.get("by"), question)
    order = _ORDERS.get(program.get("end") or name, Order.HIGH)
    return Asked(text, speaker.meanings, _operation(name, program), target, by, order)


def _operation(name: str, program: dict[str, str]) -> Operation | None:
    """Without a `name`, the program is like `top city by sum pay`."""
    if name in _OPERATIONS:
        return _OPERATIONS[name]
    if name:
        return Operation[name.upper()]
    if "total" in program:
        return Operation[f"GROUP_{program['total'].upper()}"]
    return Operation.RANK if "by" in program else Operation.GROUP_COUNT


def _with_whole_names(text: str, scene: Scene) -> str:
    """`{first} {last}` becomes one slot, where the schema has joined those columns."""
    if FULL_NAME not in scene.fields:
        return text
    first, second, *_ = scene.fields
    for opening in ("{", "{or "):
        text = text.replace(f"{opening}{first}}} {{{second}}}", f"{opening}{FULL_NAME}}}")
    return text


def _field(scene: Scene, name: str | None, question: Written) -> Field | None:
    if name is None:
        return None
    return _whole_if_a_name(scene, scene.fields[name], question)


def _whole_if_a_name(scene: Scene, field: Field, question: Written) -> Field:
    """A person is asked for by the whole name, unless a part of it is meant."""
    is_part = FULL_NAME in scene.fields and field.recipe in NAME_PARTS
    if is_part and not _ABOUT_A_NAME_PART.search(question.text):
        return scene.fields[FULL_NAME]
    return field


def _said(speaker: Speaker, slot: Slot, question: Written) -> str:
    """The marked value for one pair of braces."""
    field = speaker.scene.fields.get(slot.column)
    if field is None:
        return {"top": speaker.limit, "nth": speaker.place}[slot.column]()
    if not any(field.column.cells):
        raise Unfit
    comparison = _COMPARISONS[slot.comparison]
    text = _value(speaker, slot, field)

    # "Has no children" is true of a zero too, and only "not recorded" means an empty cell.
    if comparison == Comparison.EMPTY and not _ABOUT_THE_RECORD.search(question.text):
        comparison = Comparison.FALSE
    if comparison == Comparison.IS:
        field = _whole_if_a_name(speaker.scene, field, question)
    # "Not in Leeds or York" is in neither, so both conditions must hold.
    is_alternative = slot.is_alternative and comparison != Comparison.IS_NOT
    return speaker.mark(text, field, comparison, is_alternative)


def _value(speaker: Speaker, slot: Slot, field: Field) -> str:
    is_again = any(meaning.field is field for meaning in speaker.meanings)
    row = speaker.filled_row(field, other=is_again or slot.is_alternative)
    if slot.words:
        return slot.words
    comparison = _COMPARISONS[slot.comparison]
    if comparison in (Comparison.CONTAINS, Comparison.STARTS, Comparison.ENDS):
        return values.said_part(field.column.cells[row], comparison, speaker.rng)
    return speaker.value(field, comparison, row, slot.grain)
