"""How people type a cell's value into a question."""

import datetime
import random
import re
import string
from decimal import Decimal

from keras_memqa.knowledge.programs.program import Comparison
from keras_memqa.knowledge.programs.synonyms import FAMILIES
from keras_memqa.knowledge.programs.words import SPELLED_NUMBERS
from pretraining.tables.scenes import Field
from pretraining.tables.scenes.pools import pool

# Both are built backwards, so that the first entry for a key is the one that stays.
_SPELLED = {int(number): word for word, number in reversed(SPELLED_NUMBERS.items())}
_NAMES_OF_A_PLACE = {name: thing for family in reversed(FAMILIES) for thing in family for name in thing}
_DAY_SPELLINGS = [
    "%Y-%m-%d",
    "%Y-%m-%d",
    "%-d %B %Y",
    "%B %-d, %Y",
    "%b %-d %Y",
    "%-d %b %Y",
    "%d/%m/%Y",
    "%-m/%-d/%Y",
    "%-dth %B %Y",
    "%B %-dth %Y",
    "%-dth of %B %Y",
    "%B %-d",
    "%-d %B",
]
_MONTH_SPELLINGS = ["%B %Y", "%B %Y", "%B %Y", "%b %Y", "%B of %Y", "%Y-%m"]
_AFTER_A_NAME = (
    "II Jr Junior Plus Pro Max Mini North South East West Extra Annex Classic Express International 2 XL"
)
_BEFORE_A_NAME = "New Old Little Big Young Super Mega Upper Lower Great Grand Royal North Saint Dark Mini"
_THOUSAND, _MILLION, _BILLION = 10**3, 10**6, 10**9
_SCALE_WORDS = {
    _THOUSAND: ["k", "k", "K", " thousand"],
    _MILLION: [" million", " million", "m", "M"],
    _BILLION: [" billion", "bn", "B"],
}


def said_text(field: Field, row: int, rng: random.Random, is_name: bool = False) -> str:
    """The cell, a part of it, a slip, another word for it, or now and then a value that is not there."""
    value = field.column.values[row]
    cell = rng.choice(value) if isinstance(value, tuple) else field.column.cells[row]
    cell = _as_spoken(cell, field.recipe, rng)
    if others := _other_words(field, cell):
        cell = rng.choice([cell, rng.choice(others)])

    # One draw decides, and each change has its own stretch of it. Names are cut and lengthened more often.
    draw = rng.random()
    part_share = 0.2 if is_name or field.recipe in ("person", "company") else 0.08
    if draw < part_share and len(cell.split()) > 1:
        return _some_words(cell, rng)
    if 0.2 < draw < 0.28:
        return with_slip(cell, rng)
    if 0.28 < draw < (0.36 if is_name else 0.3) and field.recipe not in ("code", "email"):
        return _longer(cell, rng)
    if 0.36 < draw < 0.39:
        kind = field.recipe if field.recipe in ("person", "company", "city") else "title"
        return rng.choice(pool(kind))
    return cell


def _as_spoken(cell: str, recipe: str, rng: random.Random) -> str:
    """Mostly without what only a file has: a note in brackets, "Lee, Ann", "Leeds, Peru" or "on-hold"."""
    if rng.random() < 0.85:
        cell = re.sub(r"\s*\(.*\)$", "", cell) or cell
    if re.fullmatch(r"[^,]+, [^,]+", cell) and rng.random() < 0.85:
        first, second = cell.split(", ")
        cell = f"{second} {first}" if recipe == "person" else first
    if cell.islower() and "-" in cell and rng.random() < 0.8:
        cell = cell.replace("-", " ").title()
    return cell


def _other_words(field: Field, cell: str) -> list[str]:
    """The name for a place's code, or the words that a subject lists for a cell."""
    if field.recipe in ("country", "state"):
        names = _NAMES_OF_A_PLACE.get(cell.lower(), [cell])
        is_code = len(cell) < 4
        return [names[0].title() if is_code else cell]
    words = []
    if field.recipe == "listed":
        for value in field.attribute.values:
            listed, *others = value.split("=")
            if listed.lower() == cell.lower():
                words += others
    return words


def _some_words(cell: str, rng: random.Random) -> str:
    """Its first or last words, unless those are too short to tell anything."""
    words = cell.split()
    part = rng.choice([words[:-1], words[:1], words[-1:], words[1:], words[:2], words[-3:], words[:3]])
    return " ".join(part) if len("".join(part)) > 3 else cell


def _longer(name: str, rng: random.Random) -> str:
    """The name of something else that holds this one. All of it must be read as the value."""
    prefix = rng.choice(_BEFORE_A_NAME.split())
    given = rng.choice(pool("given"))
    before = rng.choice([prefix, given])

    suffix = rng.choice(_AFTER_A_NAME.split())
    family = rng.choice(pool("family"))
    word = rng.choice(pool("word")).title()
    after = rng.choice([suffix, family, word])

    joined = rng.choice(pool("family"))
    return rng.choice([f"{name} {after}", f"{name} {after}", f"{before} {name}", f"{name}-{joined}"])


def with_slip(text: str, rng: random.Random) -> str:
    """With a typing mistake inside one of its longer words."""
    words = list(re.finditer("[A-Za-z]{5,}", text))
    if not words:
        return text
    word = rng.choice(words)
    place = rng.randrange(word.start() + 1, word.end() - 1)
    before, letter, after = text[:place], text[place], text[place + 1 :]
    dropped = before + after
    swapped = before + after[0] + letter + after[1:]
    doubled = before + letter * 2 + after
    replaced = before + rng.choice(string.ascii_lowercase) + after
    return rng.choice([dropped, swapped, doubled, replaced])


def said_year(year: Decimal, is_bound: bool, rng: random.Random) -> str:
    """A bound is often the start of a decade."""
    if is_bound and rng.random() < 0.5:
        return str(int(year) // 10 * 10)
    return str(int(year))


def said_number(number: Decimal, is_bound: bool, rng: random.Random) -> str:
    """A bound is mostly round, and may be "2 million", "40k" or "40,000"."""
    if is_bound and rng.random() < 0.85:
        figures = rng.choice([1, 2, 2])
        number = Decimal(f"{number:.{figures}g}")
    draw = rng.random()
    if is_bound and number >= _MILLION and draw < 0.7:
        return _scaled(number, _BILLION if number >= _BILLION else _MILLION, rng)
    if is_bound and _THOUSAND <= number < _MILLION and draw < 0.25:
        return _scaled(number, _THOUSAND, rng)
    if number in _SPELLED and draw < 0.12:
        return _SPELLED[int(number)]
    return f"{number:,f}" if is_bound and draw > 0.6 else f"{number:f}"


def _scaled(number: Decimal, scale: int, rng: random.Random) -> str:
    figures = (number / scale).normalize()
    return f"{figures:f}{rng.choice(_SCALE_WORDS[scale])}"


def said_date(day: datetime.date, grain: str, rng: random.Random) -> str:
    """Its year, its month with or without the year, or the day itself."""
    if grain == "year":
        return str(day.year)
    if grain == "monthname":
        spellings = ["%B", "%B", "%b"]
    elif grain == "month":
        quarter = (day.month + 2) // 3
        spellings = [*_MONTH_SPELLINGS, f"Q{quarter} %Y"]
    else:
        spellings = _DAY_SPELLINGS
    return day.strftime(rng.choice(spellings))


def said_part(cell: str, comparison: Comparison, rng: random.Random) -> str:
    """What a cell contains, starts with or ends with."""
    words = re.findall(r"\w+", cell) or [cell]
    if comparison == Comparison.STARTS:
        return rng.choice([words[0][:1], words[0][:3], words[0]])
    if comparison == Comparison.ENDS:
        return rng.choice([words[-1], words[-1][-3:]])
    return rng.choice(words)
