"""The column that names a table's rows."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from keras_memqa.errors import InputError
from keras_memqa.knowledge.table.columns import Column
from keras_memqa.knowledge.table.headings import DESCRIBING, IDENTIFYING, NAMING, words_of
from keras_memqa.knowledge.table.table import Table

_GIVEN = re.compile(r"\b(?:(?:first|given|fore|f) ?name|name first|vorname|prénom|voornaam)\b|^first$")
_FAMILY = re.compile(
    r"\b(?:(?:last|family|sur|l) ?name|name last|nachname|nom|apellidos?|achternaam|cognome)\b|^last$"
)
_CODE = re.compile(r"[\d\W_]+|\S*\d\S*")
_ADDRESS = re.compile(r"\S+@\S+|\w+://\S+|www\.\S+")
_COUNTERS = {"rank", "position", "pos", "place", "index", "row", "column", "unnamed", "year"}
_SAMPLE = 1000


class _Candidate:
    """What bears on whether a column can name rows."""

    def __init__(self, column: Column, table: Table) -> None:
        self.column = column
        self.distinct = _distinct_share([column], table)

        self.words = words_of(column.heading)
        ends = self.words[:1] + self.words[-1:]
        self.is_called_name = not NAMING.isdisjoint(ends)
        self.is_called_id = not IDENTIFYING.isdisjoint(ends) and "of" not in self.words  # "number of rooms"
        self.is_detail = not DESCRIBING.isdisjoint(self.words)
        # What it names or numbers: `order`, for `Order ID`.
        self.subject = set(self.words) - IDENTIFYING - NAMING - {"full"}

        sample = list(filter(None, column.cells[:: len(table) // _SAMPLE + 1]))
        self.holds_text = column.kind in ("text", "list") and _most(len(cell) < 80 for cell in sample)
        self.holds_codes = self.holds_text and _most(map(_CODE.fullmatch, sample))
        self.holds_integers = column.kind == "number" and _most(map(str.isdigit, sample))
        holds_addresses = _most(map(_ADDRESS.fullmatch, sample))
        self.holds_names = self.holds_text and not self.holds_codes and not holds_addresses


def evident_key(table: Table) -> list[Column]:
    """The column that a person would name the rows by, or those of a first and a last name."""
    columns = [column for column in table.columns if column.heading != table.part_heading]
    key = next(_keys([_Candidate(column, table) for column in columns], table), None)
    if not key:
        counts = ", ".join(f"{column.heading} ({len(set(column.cells) - {''})})" for column in columns)
        raise InputError(
            f"{table.source(0)}: no column evidently names the {len(table)} rows; choose one "
            f"with --key. The columns, with their counts of distinct values: {counts}"
        )
    return [candidate.column for candidate in key]


def _keys(candidates: list[_Candidate], table: Table) -> Iterator[list[_Candidate]]:
    """The possible keys, from the best to the worst."""
    person = _name_parts(candidates)
    others = [candidate for candidate in candidates if candidate not in person]
    for candidate in others:
        if (
            candidate.words in (["name"], ["full", "name"])
            and candidate.holds_text
            and candidate.distinct > 0.5
        ):
            yield [candidate]
    names = [candidate for candidate in _names(candidates) if candidate not in person]
    if person and _distinct_share([part.column for part in person], table) > 0.7:
        # A project stands before its leader's name, but so may a person's town or user name.
        earlier = candidates[: min(map(candidates.index, person))]
        yield from ([name] for name in names if name in earlier and not name.is_detail and name.subject)
        yield person
    yield from ([name] for name in names)
    yield from ([identifier] for identifier in _identifiers(candidates))
    yield from ([other] for other in others if other.holds_text and other.distinct > 0.9)
    # The rows are events or samples, and are gathered under the thing that they are about.
    if person:
        yield person
    yield from (
        [other] for other in others if other.is_called_id and other.holds_codes and other.distinct > 0.3
    )
    yield from ([other] for other in others if other.is_called_name and other.holds_names)


def _name_parts(candidates: list[_Candidate]) -> list[_Candidate]:
    """A first and a last name. Beside either, a column of single words called "name" is the other."""
    texts = [candidate for candidate in candidates if candidate.holds_names]
    given = [text for text in texts if _GIVEN.search(" ".join(text.words))]
    family = [text for text in texts if _FAMILY.search(" ".join(text.words))]
    plain = [
        text
        for text in texts
        if text.words in (["name"], ["nombre"], ["nome"])
        and _most(" " not in cell for cell in text.column.cells[:_SAMPLE])
    ]
    if given and (family or plain):
        return [given[0], (family or plain)[0]]
    return [plain[0], family[0]] if family and plain else []


def _names(candidates: list[_Candidate]) -> list[_Candidate]:
    """The columns of nearly distinct names, the likeliest first."""
    first = candidates[0]
    texts = [
        candidate
        for candidate in candidates
        if candidate.distinct > 0.7
        and (candidate.holds_names or (candidate.holds_text and candidate.is_called_name))
    ]
    if first in _identifiers(candidates):
        return _names_beside_id(candidates, [text for text in texts if text is not first])
    leading = next((other for other in candidates if other.holds_names), None)
    names = [text for text in texts if text is leading or text.is_called_name or text.distinct > 0.9]
    return sorted(names, key=lambda name: (name.is_called_id, name.is_detail and name is not first))


def _names_beside_id(candidates: list[_Candidate], texts: list[_Candidate]) -> list[_Candidate]:
    """The texts that name what the first column numbers. An order's customer or product does not."""
    first = candidates[0]
    subject = first.subject - _COUNTERS
    same = [
        text for text in texts if subject and _mean_the_same(text.subject, subject) and not text.is_called_id
    ]
    titles = [text for text in texts if text.is_called_name and not (subject and text.subject)]
    others = [text for text in texts if not text.is_called_id and not text.is_detail]
    if subject:
        return same + titles + [text for text in others if text is candidates[1]]
    # Under "ID" or "Rank", a country may be the subject, and a slug such as karate-chop beats a number.
    leading = next((other for other in candidates[1:] if other.holds_names), None)
    subjects = [text for text in texts if text is leading and not (text.is_called_id and text.subject)]
    return [text for text in titles if not text.subject] + subjects + others


def _mean_the_same(words: set[str], others: set[str]) -> bool:
    """As `emp` and `employee` do."""
    return bool(words) and all(any(word[:3] == other[:3] for other in others) for word in words)


def _identifiers(candidates: list[_Candidate]) -> list[_Candidate]:
    """The columns of distinct ids or years, and a first column of distinct codes, whole numbers or dates."""
    first = candidates[0]
    is_index = first.holds_codes or first.holds_integers or first.column.kind == "date"
    return [
        candidate
        for candidate in candidates
        if candidate.distinct > 0.9
        and (candidate.is_called_id or candidate.words == ["year"] or (candidate is first and is_index))
    ]


def _distinct_share(columns: list[Column], table: Table) -> float:
    """How many rows the columns tell apart. A name may come again in another part, such as next year's."""
    distinct = 0
    for start, stop in pairwise([*(part.start for part in table.parts), len(table)]):
        names = map("".join, zip(*(column.cells[start:stop] for column in columns), strict=True))
        distinct += len(set(map(str.casefold, names)) - {""})
    return distinct / len(table)


def _most(answers: Iterable[object]) -> bool:
    votes = list(map(bool, answers))
    return sum(votes) > len(votes) / 2
