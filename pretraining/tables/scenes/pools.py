"""Invented names, places and texts. They are the same in every run."""

import re
from functools import cache

from faker import Faker

_SIZE = 3000
_LOCALE_WEIGHTS: dict[str, float] = {
    "en_US": 8,
    "en_GB": 3,
    "en_IN": 1,
    "de_DE": 1,
    "fr_FR": 1,
    "es_ES": 1,
    "it_IT": 1,
}
_TRADES = ["", "", "Foods", "Systems", "Labs", "Group", "Trading", "Partners", "& Sons", "Energy"]
_LEGAL_FORMS = ["", "", "Inc.", "Ltd", "LLC", "GmbH", "Corp."]
# N is a noun, A an adjective, V a verb, F a first name and D a number.
_TITLES = [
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


@cache
def pool(kind: str) -> list[str]:
    """The values of a recipe such as `person` or `title`, or plain words for `word`."""
    faker = Faker(_LOCALE_WEIGHTS)
    faker.seed_instance(0)
    english = faker["en_US"]
    # Faker draws a locale whenever a method is looked up, so those of `faker` are looked up for each value.
    makers = {
        "given": lambda: faker.first_name(),
        "family": lambda: faker.last_name(),
        "person": lambda: f"{faker.first_name()} {faker.last_name()}",
        "company": lambda: _company(english),
        "city": lambda: _real_city(english) if english.pybool(70) else faker.city(),
        "address": english.street_address,
        "email": english.email,
        "phone": english.phone_number,
        "url": english.uri,
        "title": lambda: _title(english),
        "notes": lambda: english.sentence(7),
        "word": english.word,
    }
    return [makers[kind]() for _ in range(_SIZE)]


def _real_city(faker: Faker) -> str:
    _latitude, _longitude, name, *_ = faker.location_on_land()
    return name


def _company(faker: Faker) -> str:
    stems = [faker.last_name(), faker.word().title(), f"{faker.last_name()} {faker.word().title()}"]
    stem = faker.random_element(stems)
    trade = faker.random_element(_TRADES)
    legal_form = faker.random_element(_LEGAL_FORMS)
    return " ".join(part for part in (stem, trade, legal_form) if part)


def _title(faker: Faker) -> str:
    parts = {
        "N": lambda: faker.word("noun").title(),
        "A": lambda: faker.word("adjective").title(),
        "V": lambda: faker.word("verb").title(),
        "F": faker.first_name,
        "D": lambda: str(faker.random_int(2, 30)),
    }
    shape = faker.random_element(_TITLES)
    return re.sub(r"\b[NAVFD]\b", lambda mark: parts[mark[0]](), shape)
