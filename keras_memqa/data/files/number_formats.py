"""A spreadsheet's number format, such as `#,##0.00;(#,##0.00)`, applied to a number (ECMA-376, 18.8.31)."""

import functools
import operator
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import NamedTuple

_TOKEN = re.compile(r'(?is)"[^"]*"|\\.|\[[^\]]*\]|[_*].|general|am/pm|a/p|e[+-]|/[1-9]\d*|.')
_CODE = re.compile(r"(?i)general|am/pm|a/p|e[+-]|/\d*|\[(h+|m+|s+)\]|[0#?.,%@ymdhs]")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d*\.?\d+)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_FRACTION = re.compile(r"(?P<numerator>[0#?]+)/(?P<denominator>[1-9]\d*|[0#?]+)")
_PLACES = "0#?"


class Section(NamedTuple):
    """One of a format's parts between semicolons."""

    template: str  # the codes in lower case, with `{}` for each literal text
    literals: tuple[str, ...]
    condition: tuple[str, Decimal] | None

    def shown(self, filled_template: str) -> str:
        return " ".join(filled_template.format(*self.literals).split())

    def takes(self, number: Decimal) -> bool:
        return self.condition is None or _COMPARISONS[self.condition[0]](number, self.condition[1])

    @property
    def is_for_dates(self) -> bool:
        return bool(re.search("[ymdhs]", self.template))


@functools.lru_cache(maxsize=1024)
def sections_of(number_format: str) -> list[Section]:
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format or "General"):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    return [_section(tokens) for tokens in parts]


def format_text(text: str, number_format: str) -> str:
    """Text follows the fourth section, or a last one with `@`."""
    sections = sections_of(number_format)
    last = sections[-1]
    if len(sections) < 4 and "@" not in last.template:
        return text
    return last.template.replace("@", "{text}").format(*last.literals, text=text)


def section_for(number: Decimal, number_format: str) -> tuple[Section, bool]:
    """The section that shows the number, and whether a minus sign goes before it."""
    sections = [section for section in sections_of(number_format)[:3] if "@" not in section.template]
    section = _chosen(number, sections)
    if number >= 0:
        return section, False
    # Brackets or "DR" stand for the sign. A colour does too, as in `0;[Red]0`, but text has none.
    own_signs = _signs_of(section) - _signs_of(_chosen(-number, sections))
    return section, not own_signs


def is_dash(text: str) -> bool:
    """Whether this is how accounts write zero. As a cell's text, it would pass for a missing value."""
    return bool(re.fullmatch(r"[^\w-]*-[^\w-]*", text))


def format_number(number: Decimal, section: Section, with_minus: bool) -> str:
    template = section.template
    size = abs(number) * 100 ** template.count("%")
    if "g" in template:
        filled = template.replace("g", f"{size:f}" if abs(size.adjusted()) < 21 else f"{size:E}")
    elif re.search("e[+-]", template):
        filled = _scientific(size, template)
    elif fraction := _FRACTION.search(template):
        filled = _fraction(size, fraction)
    else:
        filled = _fixed(size, template)
    text = section.shown(filled)
    return f"-{text}" if with_minus and re.search("[1-9]", filled) else text


def _section(tokens: list[str]) -> Section:
    template = ""
    literals = []
    condition = None
    for token in tokens:
        if match := _CONDITION.fullmatch(token):
            condition = (match[1], Decimal(match[2]))
        elif token.lower() == "general":
            template += "g"
        elif _CODE.fullmatch(token):
            template += token.lower()
        elif literal := _literal(token):
            template += "{}"
            literals.append(literal)
    return Section(template, tuple(literals), condition)


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and its locale: [$€-407]
        return token[2:-1].split("-")[0]
    if token.startswith('"'):
        return token[1:-1]
    if token.startswith("\\"):
        return token[1:]
    return "" if token[0] in "[_*" else token  # a colour, or padding


def _chosen(number: Decimal, sections: list[Section]) -> Section:
    if not sections or any(section.condition for section in sections):
        return next((section for section in sections if section.takes(number)), sections_of("General")[0])
    if number < 0 and len(sections) > 1:
        return sections[1]
    if number == 0 and len(sections) > 2 and not is_dash(format_number(number, sections[2], False)):
        return sections[2]
    return sections[0]


def _signs_of(section: Section) -> set[str]:
    return {literal.strip() for literal in section.literals} - {""}


def _fixed(size: Decimal, template: str) -> str:
    thousands = re.search(r"(?<=[0#?]),+(?![0#?,])", template)  # each such comma divides by 1,000
    if thousands:
        size = size.scaleb(-3 * len(thousands[0]))
        template = template[: thousands.start()] + template[thousands.end() :]
    if not any(sign in _PLACES for sign in template):
        return template
    whole_template, point, decimals_template = template.partition(".")
    places = sum(sign in _PLACES for sign in decimals_template)
    whole, decimals = divmod(_rounded(size.scaleb(places)), 10**places)
    # Decimals are filled as a whole number is, in mirror image: zeros at the far end are optional.
    mirrored = _fill(f"{decimals:0{places}}".rstrip("0")[::-1], decimals_template[::-1])
    return _whole(whole, whole_template) + (point if re.search(r"\d", mirrored) else "") + mirrored[::-1]


def _whole(whole: int, template: str) -> str:
    grouped = re.search(r"[0#?]+(,[0#?]+)+", template)
    if not grouped:
        return _fill(str(whole or ""), template)
    digits = str(whole or "").zfill(grouped[0].count("0"))
    return template.replace(grouped[0], re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits))


def _fill(digits: str, template: str) -> str:
    """Digits set into a template from the right. Its first place takes all that are left over."""
    places = [index for index, sign in enumerate(template) if sign in _PLACES]
    if not places:
        return template + digits
    signs = list(template)
    for index in reversed(places):
        taken = digits if index == places[0] else digits[-1:]
        signs[index] = taken or ("0" if template[index] == "0" else "")
        digits = digits[:-1]
    return "".join(signs)


def _scientific(size: Decimal, template: str) -> str:
    mantissa_template, plus, exponent_template = re.split("e([+-])", template, maxsplit=1)
    whole_template, _, decimals_template = mantissa_template.partition(".")
    step = max(sum(sign in _PLACES for sign in whole_template), 1)  # 3 in engineering notation
    places = sum(sign in _PLACES for sign in decimals_template)
    exponent = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(places - exponent)) >= 10 ** (step + places):  # 9.999 rounds up to 10.00
        exponent += step
    sign = "-" if exponent < 0 else plus.strip("-")
    mantissa = _fixed(size.scaleb(-exponent), mantissa_template)
    return f"{mantissa}E{sign}{_fill(str(abs(exponent)), exponent_template)}"


def _fraction(size: Decimal, match: re.Match[str]) -> str:
    before = match.string[: match.start()]
    after = match.string[match.end() :]
    if match["denominator"][0] in _PLACES:
        nearest = Fraction(size).limit_denominator(10 ** len(match["denominator"]) - 1)
        numerator, denominator = nearest.as_integer_ratio()
    else:
        denominator = int(match["denominator"])
        numerator = _rounded(size * denominator)
    if not any(sign in _PLACES for sign in before):
        return f"{before}{numerator}/{denominator}{after}"
    whole, numerator = divmod(numerator, denominator)
    if not numerator:
        return (_whole(whole, before) if whole else _fill("0", before)) + after
    return f"{_whole(whole, before)}{numerator}/{denominator}{after}"


def _rounded(number: Decimal) -> int:
    return int(number.to_integral_value(ROUND_HALF_UP))
