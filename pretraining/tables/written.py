"""A subject's whole questions, with values from a drawn table."""

import random
import re

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from pretraining.tables import values
from pretraining.tables.clauses import LIMIT, PLACE, Speaker
from pretraining.tables.questions import NTH, TOP, Asked, Unfit
from pretraining.tables.scenes import FULL_NAME, Field, Scene
from pretraining.tables.subjects import SLOT, Slot, Written

_COMPARISONS = {
    "=": Comparison.IS,
    "!=": Comparison.IS_NOT,
    ">": Comparison.MORE,
    "<": Comparison.LESS,
    ">=": Comparison.AT_LEAST,
    "<=": Comparison.AT_MOST,
    "yes": Comparison.TRUE,
    "no": Comparison.FALSE,
} | {name: Comparison[name.upper()] for name in ("either", "contains", "starts", "ends", "empty", "filled")}
_OPERATIONS = {"yesno": Operation.YES_OR_NO, "missing": None, "max": Operation.RANK, "min": Operation.RANK}
_ORDERS = {"bottom": Order.LOW, "min": Order.LOW, "each": Order.EACH}
_SHARE_LACKING_A_COLUMN = 0.05


def written_question(scene: Scene, rng: random.Random) -> Asked:
    present = {name for name, field in scene.fields.items() if field.place is not None}
    lacking = int(rng.random() < _SHARE_LACKING_A_COLUMN)
    fitting = [question for question in scene.subject.questions if len(question.columns - present) == lacking]
    if not fitting:
        raise Unfit
    question = rng.choice(fitting)
    speaker = Speaker(scene, rng, rng.randrange(scene.rows))
    text = question.text
    if FULL_NAME in scene.fields:
        text = re.sub(r"\{(or )?%s\} \{%s\}" % tuple(list(scene.fields)[:2]), rf"{{\1{FULL_NAME}}}", text)  # noqa: UP031
    text = SLOT.sub(lambda slot: _said(speaker, Slot.parse(slot[1]), question), text)

    program = question.program
    name = program.get("operation") or program.get("figure") or ""
    target = _field(scene, program.get("of") or program.get("target"), question)
    by = target if name in ("max", "min") else _field(scene, program.get("by"), question)
    if name:
        operation = _OPERATIONS[name] if name in _OPERATIONS else Operation[name.upper()]
    else:
        operation = (
            Operation[f"GROUP_{program.get('total', 'count').upper()}"]
            if "total" in program or not by
            else Operation.RANK
        )
    return Asked(
        text, speaker.meanings, operation, target, by, _ORDERS.get(program.get("end") or name, Order.HIGH)
    )


def _field(scene: Scene, name: str | None, question: Written) -> Field | None:
    """A person is asked for by the whole name, unless a part of it is meant."""
    field = scene.fields.get(name or "")
    is_part = field and FULL_NAME in scene.fields and field.attribute.recipe in ("given", "family")
    if is_part and not re.search(r"(first|last|given|family|sur|fore) ?name", question.text):
        return scene.fields[FULL_NAME]
    return field


def _said(speaker: Speaker, slot: Slot, question: Written) -> str:
    if slot.column in ("top", "nth") and slot.column not in speaker.scene.fields:
        return speaker.mark(
            speaker.rng.choice(TOP if slot.column == "top" else NTH), LIMIT if slot.column == "top" else PLACE
        )
    comparison = _COMPARISONS[slot.comparison]
    own = speaker.scene.fields[slot.column]
    if not any(own.column.cells):
        raise Unfit
    is_again = any(meaning.field is own for meaning in speaker.meanings)
    row = speaker.filled_row(own, other=is_again or slot.is_alternative)
    if slot.words:
        text = slot.words
    elif slot.comparison in ("contains", "starts", "ends"):
        text = values.said_part(own.column.cells[row], slot.comparison, speaker.rng)
    else:
        text = speaker.value(own, comparison, row, slot.grain)
    if comparison == Comparison.EMPTY and not re.search(
        "record|blank|miss|file|list|empty|known|fill|enter|logg", question.text
    ):
        comparison = Comparison.FALSE
    field = _field(speaker.scene, slot.column, question) if comparison == Comparison.IS else own
    return speaker.mark(text, field, comparison, slot.is_alternative and comparison != Comparison.IS_NOT)
