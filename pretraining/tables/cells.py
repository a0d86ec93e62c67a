"""Invented cells for a subject's columns, in the styles that real files have."""

import datetime
import random
import re
import string
from decimal import Decimal
from functools import cache

from faker import Faker

from keras_memqa.knowledge.programs.synonyms import COUNTRIES, STATES, things
from pretraining.tables.subjects import Attribute

_POOL = 3000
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
_OF_ONE_ROW = ("code", "serial", "email", "phone", "url", "address", "notes", "title", "given", "family")
_PLACES = {"country": things(COUNTRIES), "state": things(STATES)}


@cache
def pool(kind: str) -> list[str]:
    faker = Faker({"en_US": 8, "en_GB": 3, "en_IN": 1, "de_DE": 1, "fr_FR": 1, "es_ES": 1, "it_IT": 1})
    faker.seed_instance(0)
    english = faker["en_US"]
    makers = {
        "given": lambda: faker.first_name(),
        "family": lambda: faker.last_name(),
        "person": lambda: f"{faker.first_name()} {faker.last_name()}",
        "company": lambda: _company(english),
        "city": lambda: english.location_on_land()[2] if english.pybool(70) else faker.city(),
        "address": english.street_address,
        "email": english.email,
        "phone": english.phone_number,
        "url": english.uri,
        "title": lambda: _title(english),
        "notes": lambda: english.sentence(7),
        "word": english.word,
    }
    return [makers[kind]() for _ in range(_POOL)]


def _company(faker: Faker) -> str:
    stem = faker.random_element(
        [faker.last_name(), faker.word().title(), faker.last_name() + " " + faker.word().title()]
    )
    trade = faker.random_element(
        ["", "", "Foods", "Systems", "Labs", "Group", "Trading", "Partners", "& Sons", "Energy"]
    )
    return " ".join(
        filter(None, [stem, trade, faker.random_element(["", "", "Inc.", "Ltd", "LLC", "GmbH", "Corp."])])
    )


def _title(faker: Faker) -> str:
    shapes = [
        "N",
        "A N",
        "A N",
        "The N",
        "The A N",
        "N of the N",
        "N N",
        "N N D",
        "The N and the N",
        "V the N",
        "F's N",
    ]
    parts = {
        "N": lambda: faker.word("noun").title(),
        "A": lambda: faker.word("adjective").title(),
        "V": lambda: faker.word("verb").title(),
        "F": faker.first_name,
        "D": lambda: str(faker.random_int(2, 30)),
    }
    return re.sub(r"\b[NAVFD]\b", lambda mark: parts[mark[0]](), faker.random_element(shapes))


def draw_cells(attribute: Attribute, rows: int, names_rows: bool, rng: random.Random) -> list[str]:
    recipe = attribute.recipe
    if recipe in ("number", "year", "date", "serial", "flag"):
        return _typed_cells(attribute, rows, rng)
    distinct = (
        rows
        if names_rows or (recipe in _OF_ONE_ROW and rng.random() < 0.8)
        else rng.randint(3, max(rows // 2, 4))
    )
    values = _restyled(_values(attribute, distinct, rng), recipe, rng)
    if attribute.many:
        separator = rng.choice([", ", "; ", "|"])
        return [separator.join(rng.sample(values, rng.randint(1, min(3, len(values))))) for _ in range(rows)]
    return (
        (values + rng.choices(values, k=rows))[:rows] if len(values) >= rows else rng.choices(values, k=rows)
    )


def _values(attribute: Attribute, count: int, rng: random.Random) -> list[str]:
    recipe = attribute.recipe
    if recipe == "listed":
        return [
            value.split("=")[0]
            for value in rng.sample(attribute.values, min(len(attribute.values), max(count, 6)))
        ]
    if recipe == "code":
        shape = str(attribute.values).removeprefix("code ")
        alphabets = {"9": string.digits} | dict.fromkeys(string.ascii_uppercase, string.ascii_uppercase)
        keeps_letters = "999" in shape and rng.random() < 0.7
        if keeps_letters:
            alphabets = {"9": string.digits}
        return ["".join(rng.choice(alphabets.get(mark, mark)) for mark in shape) for _ in range(count)]
    if recipe in _PLACES:
        as_codes = rng.random() < 0.25
        places = rng.sample(_PLACES[recipe], min(count, len(_PLACES[recipe])))
        return [names[1].upper() if as_codes else names[0].title() for names in places]
    return rng.sample(pool(recipe), count)


def _restyled(values: list[str], recipe: str, rng: random.Random) -> list[str]:
    style = rng.random()
    if recipe == "person" and style < 0.2:
        return [", ".join(reversed(value.rsplit(" ", 1))) for value in values]
    if recipe == "city" and style < 0.25:
        return [f"{value}, {rng.choice(_PLACES['country'])[0].title()}" for value in values]
    if recipe in ("listed", "title", "company") and style < 0.05:
        return [value.lower().replace(" ", "-") for value in values]
    if recipe in ("listed", "title") and style < 0.1:
        return [f"{value} ({rng.choice(pool('word'))})" for value in values]
    return values


def _typed_cells(attribute: Attribute, rows: int, rng: random.Random) -> list[str]:
    recipe, *arguments = str(attribute.values).split()
    if recipe == "flag":
        return rng.choices(rng.choice(_FLAG_SPELLINGS), k=rows)
    if recipe == "serial":
        first = rng.choice([1, 1, 101, rng.randint(1000, 90000)])
        return [str(first + row) for row in range(rows)]
    low, high = map(Decimal, arguments[:2])
    if recipe == "date":
        start = datetime.date(int(low), 1, 1)
        days = [start + datetime.timedelta(rng.randrange(365 * int(high - low + 1))) for _ in range(rows)]
        spelling = rng.choice(_DATE_FORMATS)
        return [day.strftime(spelling) for day in (sorted(days) if rng.random() < 0.3 else days)]
    is_skewed = recipe == "number" and high > 50 * max(low, 1)
    numbers = [(low + (high - low) * Decimal(rng.random() ** (3 if is_skewed else 1))) for _ in range(rows)]
    step = Decimal(1).scaleb(min(int(low.as_tuple().exponent), int(high.as_tuple().exponent)))
    unit = "".join(arguments[2:]) if rng.random() < 0.4 else ""
    shape = "{unit}{number:,}" if unit in ("$", "£", "€") else "{number} {unit}" if unit else "{number}"
    return [shape.format(unit=unit, number=number.quantize(step)) for number in numbers]
