"""How people type a cell's value into a question."""

import datetime
import random
import re
import string
from decimal import Decimal

from keras_memqa.knowledge.programs.synonyms import FAMILIES
from keras_memqa.knowledge.programs.words import SPELLED_NUMBERS
from pretraining.tables.cells import pool
from pretraining.tables.scenes import Field

_SPELLED = {int(number): word for word, number in reversed(SPELLED_NUMBERS.items())}
_DAY_SPELLINGS = [
    "%Y-%m-%d",
    "%Y-%m-%d",
    "%-d %B %Y",
    "%B %-d, %Y",
    "%b %-d %Y",
    "%-d %b %Y",
    "%d/%m/%Y",
    "%-m/%-d/%Y",
]
_DAY_SPELLINGS += ["%-dth %B %Y", "%B %-dth %Y", "%-dth of %B %Y", "%B %-d", "%-d %B"]
_AFTER_A_NAME = (
    "II Jr Junior Plus Pro Max Mini North South East West Extra Annex Classic Express International 2 XL"
)
_BEFORE_A_NAME = "New Old Little Big Young Super Mega Upper Lower Great Grand Royal North Saint Dark Mini"
_OTHER_NAMES = {name: thing for family in reversed(FAMILIES) for thing in family for name in thing}


def said_text(field: Field, row: int, rng: random.Random, is_name: bool = False) -> str:
    """The cell, a part of it, a slip, another word for it, or now and then a value that is not there."""
    value = field.column.values[row]
    cell = rng.choice(value) if isinstance(value, tuple) else field.column.cells[row]
    cell = re.sub(r"\s*\(.*\)$", "", cell) or cell if rng.random() < 0.85 else cell
    recipe = field.attribute.recipe
    if re.fullmatch(r"[^,]+, [^,]+", cell) and rng.random() < 0.85:
        first, second = cell.split(", ")
        cell = f"{second} {first}" if recipe == "person" else first
    if cell.islower() and "-" in cell and rng.random() < 0.8:
        cell = cell.replace("-", " ").title()
    if others := _other_words(field, cell):
        cell = rng.choice([cell, rng.choice(others)])

    words = cell.split()
    draw = rng.random()
    if draw < (0.2 if is_name or recipe in ("person", "company") else 0.08) and len(words) > 1:
        part = rng.choice([words[:-1], words[:1], words[-1:], words[1:], words[:2], words[-3:], words[:3]])
        return " ".join(part) if len("".join(part)) > 3 else cell
    if 0.2 < draw < 0.28:
        return with_slip(cell, rng)
    if 0.28 < draw < (0.36 if is_name else 0.3) and recipe not in ("code", "email"):
        return _longer(cell, rng)
    if 0.36 < draw < 0.39:
        return rng.choice(pool(recipe if recipe in ("person", "company", "city") else "title"))
    return cell


def _other_words(field: Field, cell: str) -> list[str]:
    if field.attribute.recipe in ("country", "state"):
        names = _OTHER_NAMES.get(cell.lower(), [cell])
        return [names[0].title() if len(cell) < 4 else cell]
    listed = field.attribute.values if field.attribute.recipe == "listed" else []
    return [
        word
        for value in listed
        if value.split("=")[0].lower() == cell.lower()
        for word in value.split("=")[1:]
    ]


def _longer(name: str, rng: random.Random) -> str:
    before = rng.choice([rng.choice(_BEFORE_A_NAME.split()), rng.choice(pool("given"))])
    after = rng.choice(
        [rng.choice(_AFTER_A_NAME.split()), rng.choice(pool("family")), rng.choice(pool("word")).title()]
    )
    return rng.choice(
        [f"{name} {after}", f"{name} {after}", f"{before} {name}", f"{name}-{rng.choice(pool('family'))}"]
    )


def with_slip(text: str, rng: random.Random) -> str:
    words = list(re.finditer("[A-Za-z]{5,}", text))
    if not words:
        return text
    word = rng.choice(words)
    place = rng.randrange(word.start() + 1, word.end() - 1)
    before, letter, after = text[:place], text[place], text[place + 1 :]
    slips = [before + after, before + after[0] + letter + after[1:], before + letter * 2 + after]
    return rng.choice([*slips, before + rng.choice(string.ascii_lowercase) + after])


def said_number(number: Decimal, is_round: bool, is_year: bool, rng: random.Random) -> str:
    if is_year:
        return f"{int(number) // 10 * 10 if is_round and rng.random() < 0.5 else int(number)}"
    if is_round and rng.random() < 0.85:
        number = Decimal(f"{number:.{rng.choice([1, 2, 2])}g}")
    draw = rng.random()
    if is_round and number >= 10**6 and draw < 0.7:
        size, words = (
            (10**9, [" billion", "bn", "B"])
            if number >= 10**9
            else (10**6, [" million", " million", "m", "M"])
        )
        return f"{(number / size).normalize():f}{rng.choice(words)}"
    if is_round and 10**3 <= number < 10**6 and draw < 0.25:
        return f"{(number / 1000).normalize():f}{rng.choice(['k', 'k', 'K', ' thousand'])}"
    if number in _SPELLED and draw < 0.12:
        return _SPELLED[int(number)]
    return f"{number:,f}" if draw > 0.6 and is_round else f"{number:f}"


def said_date(day: datetime.date, grain: str, rng: random.Random) -> str:
    if grain == "year":
        return str(day.year)
    if grain == "monthname":
        return day.strftime(rng.choice(["%B", "%B", "%b"]))
    if grain == "month":
        quarter = f"Q{(day.month + 2) // 3} %Y"
        return day.strftime(rng.choice(["%B %Y", "%B %Y", "%B %Y", "%b %Y", "%B of %Y", "%Y-%m", quarter]))
    return day.strftime(rng.choice(_DAY_SPELLINGS))


def said_part(cell: str, comparison: str, rng: random.Random) -> str:
    """What a cell contains, starts with or ends with."""
    words = re.findall(r"\w+", cell) or [cell]
    if comparison == "starts":
        return rng.choice([words[0][:1], words[0][:3], words[0]])
    return rng.choice([words[-1], words[-1][-3:]]) if comparison == "ends" else rng.choice(words)
