"""Cells for a subject's columns, in the styles that real files have.

A choice that is listed several times is drawn that much more often.
"""

import datetime
import random
import string
from decimal import Decimal

from keras_memqa.knowledge.programs.synonyms import COUNTRIES, STATES, things
from pretraining.tables.scenes.pools import pool
from pretraining.tables.subjects import CURRENCIES, MEASURED, Attribute, Subject

_FLAG_SPELLINGS = [
    ("yes", "no"),
    ("Yes", "No"),
    ("TRUE", "FALSE"),
    ("1", "0"),
    ("1", "0"),
    ("Y", "N"),
    ("x", ""),
]
_DATE_FORMATS = ["%Y-%m-%d"] * 6 + ["%d %b %Y", "%B %d, %Y", "%d.%m.%Y", "%Y-%m-%d 14:30:00"]
_MOSTLY_DISTINCT = ("code", "email", "phone", "url", "address", "notes", "title", "given", "family")
# Each place has its name first, and its code second.
_PLACES = {"country": things(COUNTRIES), "state": things(STATES)}
_FEWEST_LISTED = 6
_BLANK_SHARE = 0.25  # of the cells of a column that has blanks


def draw_all_cells(
    subject: Subject, naming: list[str], rows: int, rng: random.Random
) -> dict[str, list[str]]:
    """Each column's cells, by its id. `naming` are the ids of those that name the rows."""
    cells = {}
    for name, attribute in subject.columns.items():
        cells[name] = draw_cells(attribute, rows, name in naming, rng)

    for name, attribute in subject.columns.items():
        if attribute.twin and attribute.recipe not in MEASURED:
            cells[name] = rng.sample(cells[attribute.twin], rows)
        if attribute.belongs:
            # One customer has one city, in all of that customer's rows.
            owners = cells[attribute.belongs]
            by_owner = dict(zip(owners, cells[name], strict=True))
            cells[name] = [by_owner[owner] for owner in owners]

    never_blank = {*naming, *(attribute.belongs for attribute in subject.columns.values())}
    for name, attribute in subject.columns.items():
        if name in never_blank or attribute.belongs:
            continue
        has_words_for_blank = attribute.is_not and attribute.recipe != "flag"
        if rng.random() < (0.7 if has_words_for_blank else 0.2):
            cells[name] = _with_blanks(cells[name], rng)
    return cells


def _with_blanks(cells: list[str], rng: random.Random) -> list[str]:
    """The first cell stays, so that the column has a value."""
    later = ["" if rng.random() < _BLANK_SHARE else cell for cell in cells[1:]]
    return [cells[0], *later]


def draw_cells(attribute: Attribute, rows: int, names_rows: bool, rng: random.Random) -> list[str]:
    """One column's cells. If it `names_rows`, they differ as far as there are values."""
    match attribute.recipe:
        case "flag":
            spellings = rng.choice(_FLAG_SPELLINGS)
            return rng.choices(spellings, k=rows)
        case "serial":
            first = rng.choice([1, 1, 101, rng.randint(1000, 90000)])
            return [str(first + row) for row in range(rows)]
        case "date":
            return _dates(attribute, rows, rng)
        case "number" | "year":
            return _numbers(attribute, rows, rng)
    return _texts(attribute, rows, names_rows, rng)


def _bounds(attribute: Attribute) -> tuple[Decimal, Decimal]:
    low, high = attribute.arguments[:2]
    return Decimal(low), Decimal(high)


def _dates(attribute: Attribute, rows: int, rng: random.Random) -> list[str]:
    first_year, last_year = map(int, _bounds(attribute))
    start = datetime.date(first_year, 1, 1)
    length = 365 * (last_year - first_year + 1)
    days = [start + datetime.timedelta(rng.randrange(length)) for _ in range(rows)]
    spelling = rng.choice(_DATE_FORMATS)
    if rng.random() < 0.3:  # as in a log
        days.sort()
    return [day.strftime(spelling) for day in days]


def _numbers(attribute: Attribute, rows: int, rng: random.Random) -> list[str]:
    low, high = _bounds(attribute)
    # Over a wide range, as of populations, most numbers are small.
    is_skewed = attribute.recipe == "number" and high > 50 * max(low, Decimal(1))
    power = 3 if is_skewed else 1
    exponent = min(int(low.as_tuple().exponent), int(high.as_tuple().exponent))
    last_place = Decimal(1).scaleb(exponent)
    numbers = []
    for _ in range(rows):
        number = low + (high - low) * Decimal(rng.random() ** power)
        numbers.append(number.quantize(last_place))

    unit = attribute.unit if rng.random() < 0.4 else ""
    if unit in CURRENCIES:
        return [f"{unit}{number:,}" for number in numbers]
    return [f"{number} {unit}".rstrip() for number in numbers]


def _texts(attribute: Attribute, rows: int, names_rows: bool, rng: random.Random) -> list[str]:
    is_distinct = names_rows or (attribute.recipe in _MOSTLY_DISTINCT and rng.random() < 0.8)
    count = rows if is_distinct else rng.randint(3, max(rows // 2, 4))
    values = _values(attribute, count, rng)
    values = _restyled(values, attribute.recipe, rng)
    if attribute.many:
        return _lists(values, rows, rng)
    repeating = rng.choices(values, k=rows)
    return values[:rows] if len(values) >= rows else repeating


def _lists(values: list[str], rows: int, rng: random.Random) -> list[str]:
    separator = rng.choice([", ", "; ", "|"])
    cells = []
    for _ in range(rows):
        count = rng.randint(1, min(3, len(values)))
        cells.append(separator.join(rng.sample(values, count)))
    return cells


def _values(attribute: Attribute, count: int, rng: random.Random) -> list[str]:
    """About `count` different ones."""
    recipe = attribute.recipe
    if recipe == "listed":
        count = min(len(attribute.values), max(count, _FEWEST_LISTED))
        return [value.split("=")[0] for value in rng.sample(attribute.values, count)]
    if recipe == "code":
        return _codes(str(attribute.values).removeprefix("code "), count, rng)
    if recipe in _PLACES:
        as_codes = rng.random() < 0.25
        places = rng.sample(_PLACES[recipe], min(count, len(_PLACES[recipe])))
        return [names[1].upper() if as_codes else names[0].title() for names in places]
    return rng.sample(pool(recipe), count)


def _codes(shape: str, count: int, rng: random.Random) -> list[str]:
    alphabets = {"9": string.digits}
    # Where the digits are enough to tell codes apart, the letters are mostly a fixed prefix.
    keeps_letters = "999" in shape and rng.random() < 0.7
    if not keeps_letters:
        alphabets |= dict.fromkeys(string.ascii_uppercase, string.ascii_uppercase)
    choices = [alphabets.get(mark, mark) for mark in shape]
    return ["".join(map(rng.choice, choices)) for _ in range(count)]


def _restyled(values: list[str], recipe: str, rng: random.Random) -> list[str]:
    """Now and then as "Lee, Ann", "Leeds, Peru", "on-hold" or "On hold (note)"."""
    style = rng.random()
    if recipe == "person" and style < 0.2:
        return [", ".join(reversed(value.rsplit(" ", 1))) for value in values]
    if recipe == "city" and style < 0.25:
        countries = [names[0].title() for names in _PLACES["country"]]
        return [f"{value}, {rng.choice(countries)}" for value in values]
    if recipe in ("listed", "title", "company") and style < 0.05:
        return [value.lower().replace(" ", "-") for value in values]
    if recipe in ("listed", "title") and style < 0.1:
        return [f"{value} ({rng.choice(pool('word'))})" for value in values]
    return values
