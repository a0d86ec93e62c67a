"""Reads the subject files."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from pretraining.tables.subjects.subject import Attribute, Subject, Written

# These subjects are kept from training, to calibrate on.
_HELD_OUT = (
    "air_quality_readings",
    "club_members",
    "expenses",
    "insurance_claims",
    "medicines",
    "purchase_orders",
    "ships",
    "tenants",
    "world_cities",
)


def read_subject(path: Path) -> Subject:
    # This loader leaves every scalar a string, so `No` and `007` stay what they are.
    entries = yaml.load(path.read_text(), yaml.CBaseLoader)
    columns = {}
    for name, column in entries.pop("columns").items():
        column["holds"] = column.pop("is", [])
        columns[name] = Attribute(**_without_false(column))
    questions = [Written.parse(line) for line in entries.pop("questions")]
    return Subject(path.stem, columns=columns, questions=questions, **_without_false(entries))


def _without_false(entries: dict[str, Any]) -> dict[str, Any]:
    """As a string, `false` would be true."""
    return {key: value for key, value in entries.items() if value != "false"}


@cache
def read_subjects(held_out: bool) -> list[Subject]:
    """Those for training, or those that are held out from it."""
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    return [read_subject(path) for path in paths if (path.stem in _HELD_OUT) == held_out]
