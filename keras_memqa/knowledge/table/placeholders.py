"""What people and programs write for a missing value."""

import re
from collections.abc import Set

from keras_memqa.knowledge.table.headings import word_set, words_of

_IN_ANY_CASE = word_set(
    r"""
    - -- --- – — − ‐ ? ?? ??? n/a n.a. n\a \n (null) <null> [null] <na> (n/a) (none) <none> (blank) (empty)
    #n/a #div/0! #value! #ref! #name? #num! #null! #spill! #calc! #error! #nv #wert! #bezug! #n/d #valeur!
    """
)
# Nan, Nat and Null are names.
_IN_THIS_CASE = word_set("NULL null NaN nan NaT NIL nil undefined")
# Values in a column of text, but gaps among numbers, dates, flags or codes.
_AMONG_VALUES = word_set("na none null nil missing unknown tbd tba tbc pending . .. ... … *")
_AMONG_VALUES |= {"not available", "not applicable", "not known", "no data"}
_PLACES = word_set("country region continent market territory iso code nation")


def placeholders_among(cells: Set[str], heading: str) -> set[str]:
    """Those of a column's distinct cells that stand for no value, whatever the column holds."""
    found = {cell for cell in cells if len(cell) < 10 and _is_placeholder(cell)}
    if "+" in cells:
        found -= {"-", "−", "--"}
    if "NA" in cells and not _holds_place_codes(cells - found - {"", "NA"}, heading):
        found.add("NA")
    return found


def may_be_placeholder(cell: str) -> bool:
    return len(cell) < 15 and (_is_placeholder(cell) or cell.lower() in _AMONG_VALUES)


def _is_placeholder(cell: str) -> bool:
    return cell in _IN_THIS_CASE or cell.lower() in _IN_ANY_CASE


def _holds_place_codes(others: Set[str], heading: str) -> bool:
    """NA is Namibia, North America and Naples."""
    words = words_of(heading)
    if "state" in words:
        return False
    pattern = "[A-Z]{2,5}" if _PLACES.intersection(words) else "[A-Z]{2}"
    return bool(others) and sum(bool(re.fullmatch(pattern, cell)) for cell in others) >= 0.8 * len(others)
