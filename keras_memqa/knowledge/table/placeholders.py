"""What people and programs write for a missing value."""

import re
from collections.abc import Set

from keras_memqa.knowledge.table.headings import word_set, words_of

# In these letter cases only: Nan and Null are names, and Na is sodium.
_ALWAYS = word_set(
    r"""
    - -- --- – — − ? ?? ??? n/a N/A N/a n.a. N.A. NULL null (null) <null> NaN nan NaT <NA> \N (blank)
    (empty) #N/A #DIV/0! #VALUE! #REF! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #NV #WERT! #BEZUG! #N/D
    #VALEUR!
    """
)
# Values in a column of text, but gaps among numbers, dates or flags.
_AMONG_VALUES = word_set("na none null nil missing unknown tbd tba tbc pending . .. ... … *")
_AMONG_VALUES |= {"not available", "not applicable", "not known", "no data"}
_PLACES = word_set("country region continent market territory iso code nation")


def placeholders_among(cells: Set[str], heading: str) -> set[str]:
    """Those of a column's distinct cells that stand for no value, whatever the column holds."""
    found = {cell for cell in _ALWAYS if cell in cells}
    if "+" in cells:
        found -= {"-", "−", "--"}
    if "NA" in cells and not _holds_place_codes(cells - found - {"", "NA"}, heading):
        found.add("NA")
    return found


def may_be_placeholder(cell: str) -> bool:
    return cell in _ALWAYS or cell.lower() in _AMONG_VALUES


def _holds_place_codes(others: Set[str], heading: str) -> bool:
    """NA is Namibia, North America and Naples."""
    words = words_of(heading)
    if "state" in words:
        return False
    pattern = "[A-Z]{2,5}" if _PLACES.intersection(words) else "[A-Z]{2}"
    return bool(others) and sum(bool(re.fullmatch(pattern, cell)) for cell in others) >= 0.8 * len(others)
