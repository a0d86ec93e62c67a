"""Whether two answers say the same."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal

from keras_memqa.data.example import comparable
from keras_memqa.text.values import parse_date, parse_number

_CODE = re.compile(r"\d(?![KM]\b)[A-Z]")  # 7A is not 7


def is_same(given: str, wanted: str) -> bool:
    """As text, as a date, or as a number to the fewer decimals of the two, where both have some."""
    if _letters(given) == _letters(wanted):
        return True
    day = parse_date(given)
    if day:
        return day == parse_date(wanted)
    one, other = parse_number(given), parse_number(wanted)
    if not one or not other or _CODE.search(f"{given} {wanted}"):
        return False
    if one.unit and other.unit and one.unit.lower().rstrip("s") != other.unit.lower().rstrip("s"):
        return False
    exponent = max(int(one.value.as_tuple().exponent), int(other.value.as_tuple().exponent))
    return abs(one.value - other.value) <= (Decimal(1).scaleb(exponent) / 2 if exponent < 0 else 0)


def overlap(given: Sequence[str], wanted: Collection[str]) -> tuple[float, float]:
    """The share of the given answers that are wanted, and of the wanted that are given. Of none, all are."""
    return _share_among(given, wanted), _share_among(wanted, given)


def split_at_commas(answers: Sequence[str]) -> tuple[str, ...]:
    """One answer may list several. Only the tables can tell, since a cell may have commas too."""
    return tuple(part.strip() for answer in answers for part in re.split(r",(?!\d{3}\b)|;", answer))


def _share_among(answers: Collection[str], others: Collection[str]) -> float:
    if not answers:
        return float(not others)
    spelled = set(map(_letters, others))
    # Long lists are of names, and comparing every pair of them would be slow.
    few = others if len(answers) * len(others) <= 2500 else ()
    found = [
        _letters(answer) in spelled or any(is_same(answer, other) for other in few) for answer in answers
    ]
    return sum(found) / len(answers)


def _letters(text: str) -> str:
    """Without spaces and punctuation, except within and before a number, and after a grade."""
    return "".join(
        re.findall(r"^-(?=\d)|(?<=\d)[.:/-](?=\d)|[+#-]+$|[^\W_]", re.sub("[–—−]", "-", comparable(text)))
    )
