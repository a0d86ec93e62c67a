"""Kinds of table with their wordings. README.md has the format of the files."""

from pretraining.tables.subjects.checks import faults
from pretraining.tables.subjects.reading import read_subject, read_subjects
from pretraining.tables.subjects.subject import (
    CURRENCIES,
    IDENTIFIERS,
    MEASURED,
    NAME_PARTS,
    SLOT,
    Attribute,
    Slot,
    Subject,
    Written,
)

__all__ = [
    "CURRENCIES",
    "IDENTIFIERS",
    "MEASURED",
    "NAME_PARTS",
    "SLOT",
    "Attribute",
    "Slot",
    "Subject",
    "Written",
    "faults",
    "read_subject",
    "read_subjects",
]
