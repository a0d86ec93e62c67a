"""A spreadsheet cell as its author sees it."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'


def cell_text(value: Any, number_format: str = "General") -> str:
    """Numbers follow their format. Dates are ISO, as a workbook leaves their spelling to the viewer."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, number_format)
    if isinstance(value, datetime.datetime):
        shows_time = "h" in re.sub(_LITERAL, "", number_format).lower()
        time = f" {_time_text(value.time())}" if shows_time and value.time() != datetime.time() else ""
        return value.date().isoformat() + time
    if isinstance(value, datetime.time):
        return _time_text(value)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value).replace("\xa0", " ").strip()


def _time_text(time: datetime.time) -> str:
    return time.isoformat("seconds" if time.second else "minutes")


def _number_text(value: float, number_format: str) -> str:
    number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
    pattern = number_format.split(";")[0]
    # Blank out quoted text, so that its letters and digits are not taken for the format's own.
    bare = re.sub(_LITERAL, lambda match: " " * len(match[0]), pattern)
    runs = list(re.finditer(r"[#0?][#0?,]*(?:\.([#0?]*))?", bare))
    if not runs or re.search(r"[Ee][+-]|/|,(?![#0?])", bare):
        return f"{number:f}"
    before, after = _literal(pattern[: runs[0].start()]), _literal(pattern[runs[-1].end() :])
    sign, number = "-" if number < 0 else "", abs(number) * (100 if "%" in bare else 1)
    if len(runs) > 1:
        digits = _fill(f"{number:.0f}", _literal(pattern[runs[0].start() : runs[-1].end()]))
    else:
        digits = _digits(number, runs[0][0].split(".")[0], runs[0][1] or "")
    return f"{sign}{(before + digits + after).strip()}"


def _digits(number: Decimal, whole_format: str, decimals_format: str) -> str:
    places = len(decimals_format)
    rounded = number.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    whole, _, decimals = f"{rounded:{',' if ',' in whole_format else ''}.{places}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(decimals_format.count("0"), "0")
    return whole.zfill(whole_format.count("0")) + (f".{decimals}" if decimals else "")


def _fill(digits: str, template: str) -> str:
    """Digits set into a template such as a telephone number's, from the right."""
    left, text = list(digits), ""
    for sign in reversed(template):
        if sign in "#0?":
            sign = left.pop() if left else "0" * (sign == "0")
        text = sign + text
    return "".join(left) + text


def _literal(pattern: str) -> str:
    def shown(match: re.Match[str]) -> str:
        text = match[0]
        if text.startswith("[$"):  # a currency and its locale: [$€-407]
            return text[2:-1].split("-")[0]
        return {'"': text[1:-1], "\\": text[1:]}.get(text[0], "")

    return re.sub(_LITERAL, shown, pattern)
