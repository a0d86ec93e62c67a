"""What a cell or a few typed words mean as a number or a date. Pure Python, without TensorFlow."""

import datetime
import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

# No number or date is longer, and the bound keeps the patterns quick on long texts.
_LONGEST = 60

_CURRENCY = (
    r"(?:[A-Z]{0,2}\$|[£€¥₹₩₽₺₪₫₴₦฿₱]|Rs\.?|kr\.?|zł|Kč|Fr\."
    r"|USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|RMB|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|SGD|HKD|KRW|TRY|AED)"
)
_UNIT_WORD = r"[^\W\d_]{1,12}[23]?\.?"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<currency>{_CURRENCY})? ?(?P<inner_sign>-?)"
    r"(?:(?:(?P<whole>\d+) )?(?P<numerator>\d{1,2})/(?P<denominator>[1-9]\d?)"
    r"|(?P<digits>\.?\d(?:[\d.,' ]*\d)?)(?P<exponent>[eE][-+]?\d{1,3})?)"
    r"(?:(?P<scale>[kKM]| ?(?i:thousand|million|billion|trillion|bn|mn))(?![^\W\d]|/))?"
    rf"(?P<unit> ?(?:[%‰]|{_CURRENCY}|° ?[CF]?|(?:sq |fl |per )?{_UNIT_WORD}(?:/{_UNIT_WORD})?))?"
    r"(?P<last_sign>-?)"
)
_POWERS = {
    **dict.fromkeys(["k", "thousand"], 3),
    **dict.fromkeys(["m", "mn", "million"], 6),
    **dict.fromkeys(["b", "bn", "billion"], 9),
    "trillion": 12,
}
_WITH_POINT = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<mark>[,' ])\d{3}(?:(?P=mark)\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})"
    r"(?:\.(?P<decimals>\d+))?"
)
_WITH_COMMA = re.compile(
    r"(?P<whole>\d+|[1-9]\d{0,2}(?P<mark>[.' ])\d{3}(?:(?P=mark)\d{3})*)(?:,(?P<decimals>\d+))?"
)
_SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'", "⁄": "/"})

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    spelling: number for number, name in enumerate(_MONTHS.split(), 1) for spelling in (name, name[:3])
} | {"sept": 9}
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH_NAME = r"(?P<month>[a-z]{3,9})"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_GAP = r"[-/., ]{1,3}"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_TIME = (
    r"(?:(?:t|,? | at )(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?P<half>[ap])?(?:\.?m\.?)? ?(?:z|utc|gmt|[-+]\d\d(?::?\d\d)?)?)?"
)
_DATES = [
    re.compile(_WEEKDAY + spelling + _TIME)
    for spelling in (
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        rf"(?P<former>\d\d?)(?P<mark>[-/]|\. ?)(?P<latter>\d\d?)(?P=mark){_YEAR}",
        rf"(?:the )?{_DAY}(?: of)?(?:{_GAP})?{_MONTH_NAME}(?:{_GAP})?{_YEAR}",
        rf"{_MONTH_NAME}{_GAP}(?:the )?{_DAY}{_GAP}{_YEAR}",
        rf"(?P<year>\d{{4}}){_GAP}{_MONTH_NAME}{_GAP}{_DAY}",
        r"(?P<year>\d{4})[年년] ?(?P<month>\d\d?)[月월] ?(?P<day>\d\d?)[日일]",
    )
]


class Number(NamedTuple):
    """An exact amount, and its currency, unit or percent sign as written: `15%` is 15 and `%`."""

    value: Decimal
    unit: str = ""


def parse_number(text: str, decimal_comma: bool | None = None) -> Number | None:
    """The number that the whole text spells, such as `$1,200.50`, `1,5 kg`, `(685)`, `2.5M` or `1 1/2`.

    Args:
        text: A cell, or some words of a question.
        decimal_comma: Whether the comma is the decimal mark. If None, it is where a point cannot be:
            `1,5` and `1.200,50` have one, and `1,200` and `1.200` do not.
    """
    if len(text) > _LONGEST:
        return None
    text = _plain(text)
    in_brackets = text.startswith("(") and text.endswith(")")  # a loss, in accounts
    match = _NUMBER.fullmatch(text[1:-1].strip() if in_brackets else text)
    if not match:
        return None
    value = _fraction(match) if match["numerator"] else _decimal(match, decimal_comma)
    minus_signs = [match["sign"], match["inner_sign"], match["last_sign"]].count("-") + in_brackets
    if value is None or minus_signs > 1:
        return None
    power, unit = _power_and_unit(match)
    if power:
        value *= 10**power
    return Number(value.copy_negate() if minus_signs else value, unit)


def parse_date(text: str, day_first: bool | None = None) -> datetime.date | None:
    """The day that the whole text spells, such as `2026-03-04`, `4 March 2026` or `Mar 4th, 2026 9:30`.

    Args:
        text: A cell, or some words of a question.
        day_first: The order in `04/03/2026`. If None, the text must tell, as `25/03/2026` and
            `04.03.2026` do; otherwise the result is None.
    """
    moment = parse_moment(text, day_first)
    return moment.date() if moment else None


def parse_moment(text: str, day_first: bool | None = None) -> datetime.datetime | None:
    """As `parse_date`, with the time of day as it is written, or else midnight."""
    if len(text) > _LONGEST:
        return None
    text = _plain(text).lower()
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    if not match:
        return None
    parts = match.groupdict()
    if "former" in parts:
        day, month = _day_and_month(parts, day_first)
    else:
        day = int(parts["day"])
        month = int(parts["month"]) if parts["month"].isdecimal() else _MONTH_NUMBERS.get(parts["month"], 0)
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 2000 if year < 50 else 1900
    hour = int(parts["hour"] or 0)
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"] == "p" else 0)
    try:
        return datetime.datetime(year, month, day, hour, int(parts["minute"] or 0), int(parts["second"] or 0))
    except ValueError:
        return None


def _plain(text: str) -> str:
    """The text with ordinary digits, signs and spaces."""
    if not text.isascii():
        text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # or 1½ would become 11/2
        text = re.sub(r"(?<=\d)(?=[²³¹⁰-⁹])", "^", text)  # or 10² would become 102
        text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    return " ".join(text.split())


def _day_and_month(parts: dict[str, str], day_first: bool | None) -> tuple[int, int]:
    """Of a date in figures with the year last. Zeros where the order cannot be told."""
    former = int(parts["former"])
    latter = int(parts["latter"])
    has_points = "." in parts["mark"]
    if has_points and len(parts["year"]) == 2 and len(parts["former"] + parts["latter"]) < 4:
        return 0, 0  # a version, such as 1.2.10
    if day_first is None:
        if former <= 12 and latter <= 12 and former != latter and not has_points:
            return 0, 0
        day_first = latter <= 12
    return (former, latter) if day_first else (latter, former)


def _fraction(match: re.Match[str]) -> Decimal | None:
    numerator = int(match["numerator"])
    denominator = int(match["denominator"])
    if numerator >= denominator or match["numerator"].startswith("0"):  # 24/7 or 03/04
        return None
    return int(match["whole"] or 0) + Decimal(numerator) / denominator


def _decimal(match: re.Match[str], decimal_comma: bool | None) -> Decimal | None:
    spellings = {None: (_WITH_POINT, _WITH_COMMA), False: (_WITH_POINT,), True: (_WITH_COMMA,)}
    for spelling in spellings[decimal_comma]:
        if parts := spelling.fullmatch(match["digits"]):
            whole = parts["whole"].replace(parts["mark"] or ",", "")
            return Decimal(f"{whole}.{parts['decimals'] or ''}{match['exponent'] or ''}")
    return None


def _power_and_unit(match: re.Match[str]) -> tuple[int, str]:
    """The power of ten that `K` or `million` stands for, and the unit beside it."""
    currency = match["currency"] or ""
    scale = match["scale"] or ""
    unit = match["unit"] or ""
    if not scale and currency and unit.strip().lower() in _POWERS:  # $5m, where 5m is a length
        return _POWERS[unit.strip().lower()], currency
    if unit in ("st", "nd", "rd", "th"):
        unit = ""
    return _POWERS.get(scale.strip().lower(), 0), f"{currency} {unit.strip()}".strip()
