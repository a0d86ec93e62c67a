"""Units that a question may use in place of its column's."""

from typing import NamedTuple


class Unit(NamedTuple):
    """Units of one `dimension` convert by the ratio of their sizes. Spaces separate the `spellings`."""

    spellings: str
    dimension: int
    size: float


_LENGTH, _MASS, _TIME, _VOLUME, _SPEED, _DATA, _DOLLAR, _EURO, _POUND, _CELSIUS, _FAHRENHEIT = range(11)

# Stored models hold places in this list, so it only grows at its end.
UNITS = [
    Unit("mm millimeter millimeters millimetre millimetres", _LENGTH, 0.001),
    Unit("cm centimeter centimeters centimetre centimetres", _LENGTH, 0.01),
    Unit("m meter meters metre metres", _LENGTH, 1),
    Unit("km kilometer kilometers kilometre kilometres", _LENGTH, 1000),
    Unit("inch inches", _LENGTH, 0.0254),
    Unit("ft foot feet", _LENGTH, 0.3048),
    Unit("mi mile miles", _LENGTH, 1609.344),
    Unit("mg milligram milligrams", _MASS, 0.001),
    Unit("g gram grams", _MASS, 1),
    Unit("kg kgs kilo kilos kilogram kilograms", _MASS, 1000),
    Unit("tonne tonnes", _MASS, 1_000_000),
    Unit("oz ounce ounces", _MASS, 28.349523125),
    Unit("lb lbs", _MASS, 453.59237),
    Unit("ms milliseconds", _TIME, 0.001),
    Unit("sec secs seconds", _TIME, 1),
    Unit("mins minute minutes", _TIME, 60),
    Unit("hr hrs hour hours", _TIME, 3600),
    Unit("days", _TIME, 86_400),
    Unit("weeks", _TIME, 604_800),
    Unit("months", _TIME, 2_629_800),
    Unit("years yrs", _TIME, 31_557_600),
    Unit("ml milliliters millilitres", _VOLUME, 0.001),
    Unit("l liter liters litre litres", _VOLUME, 1),
    Unit("kph kmh", _SPEED, 1),
    Unit("mph", _SPEED, 1.609344),
    Unit("knots", _SPEED, 1.852),
    Unit("kb", _DATA, 1e3),
    Unit("mb", _DATA, 1e6),
    Unit("gb", _DATA, 1e9),
    Unit("tb", _DATA, 1e12),
    Unit("$ usd dollar dollars bucks", _DOLLAR, 1),
    Unit("€ eur euro euros", _EURO, 1),
    Unit("£ gbp quid", _POUND, 1),
    Unit("°c celsius", _CELSIUS, 1),
    Unit("°f fahrenheit", _FAHRENHEIT, 1),
]
UNIT_IDS = {spelling: place for place, unit in enumerate(UNITS) for spelling in unit.spellings.split()}
# In a heading these seldom name a unit, but after a question's number they do.
_SHORT_FOR = {
    "min": "mins",
    "h": "hr",
    "day": "days",
    "week": "weeks",
    "month": "months",
    "year": "years",
    "yr": "years",
    "c": "°c",
    "f": "°f",
}
ASKED_UNIT_IDS = UNIT_IDS | {short: UNIT_IDS[spelling] for short, spelling in _SHORT_FOR.items()}
# What is a weight in one column is money in another.
POUNDS = "pound pounds"
