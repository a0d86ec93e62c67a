"""Checks a subject against the format that README.md describes."""

import re

from pretraining.tables.subjects.subject import WITHOUT_VALUE, Attribute, Slot, Subject, Written

_INVENTED = "person|given|family|company|city|country|state|address|email|phone|url|title|notes"
_NUMBER = r"-?\d+(?:\.\d+)?"
_RECIPE = re.compile(
    rf"{_INVENTED}|code .+|serial|flag|number {_NUMBER} {_NUMBER}( \S+)?|(year|date) \d+ \d+"
)


def faults(subject: Subject) -> list[str]:
    """What in a subject is against the format."""
    found = [f"rows: {noun!r} lacks its plural" for noun in subject.rows if noun.count("/") != 1]
    for name, column in subject.columns.items():
        found += [f"{name}: {fault}" for fault in _column_faults(column, subject)]
    for question in subject.questions:
        found += [f"{question.text!r}: {fault}" for fault in _question_faults(question, subject)]
    return found


def _column_faults(column: Attribute, subject: Subject) -> list[str]:
    found = []
    if isinstance(column.values, str) and not _RECIPE.fullmatch(column.values):
        found.append(f"no recipe {column.values!r}")
    for phrases, marks in _phrases_with_marks(column):
        wanted = f"one of {marks}" if marks else "no mark"
        found += [f"{phrase!r} must hold {wanted}" for phrase in phrases if not _is_marked(phrase, marks)]
    for other in (column.twin, column.belongs):
        if other and other not in subject.columns:
            found.append(f"no column {other!r}")
    needs_order = column.more or column.less or column.most or column.least or column.total
    if needs_order and not column.is_ordered:
        found.append("only numbers, years and dates have an order")
    return found


def _phrases_with_marks(column: Attribute) -> list[tuple[list[str], str]]:
    """Each list of phrases, with the marks of which its phrases must hold one."""
    value_marks = "#~" if column.is_ordered else "#"
    return [
        (column.ask, "@"),
        (column.holds, "" if column.recipe == "flag" else value_marks),
        (column.is_not, ""),
        (column.more, "#"),
        (column.less, "#"),
        (column.either, "#"),
        (column.total, "*"),
        (column.most, ""),
        (column.least, ""),
        (column.called, ""),
    ]


def _is_marked(phrase: str, marks: str) -> bool:
    # YAML reads an unquoted phrase with a colon as a mapping.
    if not isinstance(phrase, str):
        return False
    found = re.findall("[@#~*]", phrase)
    if not marks:
        return not found
    return len(found) == 1 and found[0] in marks


def _question_faults(question: Written, subject: Subject) -> list[str]:
    if unknown := question.columns - subject.columns.keys():
        return [f"no column {name!r}" for name in unknown]
    found = [
        f"{name} has no order" for name in _needing_order(question) if not subject.columns[name].is_ordered
    ]
    program = question.program
    if program.get("end") == "each" and "by" in program and "total" not in program:
        found.append("`each` needs count, sum or average")
    for slot in question.slots:
        if slot.column in subject.columns:
            found += _slot_faults(slot, subject.columns[slot.column])
    return found


def _needing_order(question: Written) -> list[str]:
    """The columns that the question compares, ranks by or adds up."""
    program = question.program
    names = [slot.column for slot in question.slots if slot.comparison in (">", "<", ">=", "<=")]
    if "by" in program:
        names.append(program["by"])
    if program.get("figure") not in (None, "list", "distinct"):
        names.append(program["of"])
    return names


def _slot_faults(slot: Slot, column: Attribute) -> list[str]:
    found = []
    if (slot.comparison in ("yes", "no")) != (column.recipe == "flag"):
        found.append(f"{slot.column}: `yes` and `no` are for flags, and flags take no others")
    has_value = slot.comparison not in WITHOUT_VALUE
    if has_value and slot.words and not _is_listed(slot.words, column):
        found.append(f"{slot.words!r} is no value of {slot.column}")
    return found


def _is_listed(words: str, column: Attribute) -> bool:
    """Whether the words are a listed cell, another word for one, or the plural of either."""
    if column.recipe != "listed":
        return False
    names = [name for value in column.values for name in value.lower().split("=")]
    return any(words.lower() in (name, f"{name}s", f"{name}es", f"{name[:-1]}ies") for name in names)
