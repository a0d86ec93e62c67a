"""A spreadsheet cell as its author sees it."""

import datetime
import math
import re
import unicodedata
from decimal import Decimal

from keras_memqa.data.files.number_formats import Section, format_number, format_text, section_for

# What a reader puts for a cell that has no text to give. No text holds a NUL.
CONCEALED = "\0concealed"
FAILED = "\0failed"
UNCALCULATED = "\0uncalculated"

_DAY_ZERO = datetime.datetime(1899, 12, 30)
_DAY_ZERO_1904 = datetime.datetime(1904, 1, 1)
_TIME_CODE = re.compile(r"\[?(h+|m+|s+)\]?(\.0+)?|am/pm|a/p")
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def cell_text(
    value: str | float | datetime.datetime, number_format: str = "General", from_1904: bool = False
) -> str:
    """The value in its format, or `CONCEALED` if that shows nothing.

    Whole dates are ISO, as a workbook leaves their spelling to the viewer.

    Args:
        value: What the cell holds.
        number_format: Its format.
        from_1904: Whether the workbook counts days from 1904, as old Macs did.
    """
    if isinstance(value, bool):
        value = str(value).upper()
    if isinstance(value, str):
        if not value.strip():
            return ""
        shown = value if number_format == "General" else format_text(value, number_format)
        return plain_text(shown) or CONCEALED
    day_zero = _DAY_ZERO_1904 if from_1904 else _DAY_ZERO
    if isinstance(value, datetime.datetime):
        value = (value.replace(tzinfo=None) - day_zero) / datetime.timedelta(days=1)
    if not math.isfinite(value):
        return FAILED
    digits = f"{value:.15g}" if isinstance(value, float) else str(value)  # Excel keeps 15
    if number_format == "General" and "e" not in digits:
        return digits
    number = Decimal(digits)
    section, with_minus = section_for(number, number_format)
    if not section.is_for_dates:
        return format_number(number, section, with_minus) or CONCEALED
    if not re.search("[yd]|mmm", section.template) and re.search(r"[hs\[]", section.template):
        return _time_text(value, section)
    if value < 60 and not from_1904:  # Excel counts a 29 February 1900
        value += 1 if value >= 1 else 0
    try:
        return _date_text(day_zero + datetime.timedelta(seconds=round(value * 86400)), section.template)
    except OverflowError:
        return FAILED


def plain_text(text: str) -> str:
    """Text with ordinary spaces and line ends, and one spelling of each accent."""
    text = text.strip()
    if "\r" in text:
        text = re.sub(r"\r+\n?", "\n", text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ").strip("\u200b\ufeff ")
    return text


def iso_text(moment: datetime.datetime, with_time: bool = True) -> str:
    if not with_time or moment.time() == datetime.time():
        return moment.date().isoformat()
    return moment.isoformat(" ", "seconds" if moment.second else "minutes")


def _date_text(moment: datetime.datetime, template: str) -> str:
    """A format without the year, as for birthdays, or without the day, keeps it to itself."""
    shows_year = "y" in template
    shows_month = "m" in template
    shows_day = "d" in template
    if shows_year and shows_day:
        return iso_text(moment if "s" in template else moment.replace(second=0), with_time="h" in template)
    parts = []
    if "ddd" in template:
        parts.append(moment.strftime("%A"))
    if re.search("(?<!d)dd?(?!d)", template):
        parts.append(str(moment.day))
    if shows_month:
        parts.append(moment.strftime("%B"))
    if shows_year:
        parts.append(str(moment.year))
    if "h" in template:
        parts.append(moment.strftime("%H:%M"))
    return " ".join(parts)


def _time_text(days: float, section: Section) -> str:
    """A time of day or a duration."""
    template = section.template
    decimals = re.search(r"s\]?\.(0+)", template)
    places = len(decimals[1]) if decimals else 0
    seconds, ticks = divmod(round(abs(days) * 86400 * 10**places), 10**places)
    has_halves = "/" in template

    def shown(code: re.Match[str]) -> str:
        if not code[1]:
            return "AM" if seconds % 86400 < 43200 else "PM"
        unit = code[1][0]
        count = seconds // _SECONDS_IN[unit]
        if not code[0].startswith("["):  # brackets let the count run on, as in 37:30
            count %= 24 if unit == "h" else 60
            if unit == "h" and has_halves:
                count = count % 12 or 12
        return str(count).zfill(len(code[1])) + (f".{ticks:0{places}}" if code[2] else "")

    return ("-" if days < 0 else "") + section.shown(_TIME_CODE.sub(shown, template))
