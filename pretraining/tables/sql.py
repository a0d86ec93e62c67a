"""The simple queries of Spider and SQUALL as labels."""

import re
from collections.abc import Callable, Sequence

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from keras_memqa.knowledge.programs.words import SPELLED_NUMBERS
from keras_memqa.tasks.knowledge.tables.labels import Label, Mention

_COLUMN = r"[a-z_][\w.]*"
_VALUE = r"""(?:"[^"]*"|'[^']*'|-?[\d.]+)"""
_QUERY = re.compile(
    r"select (?:distinct )?"
    rf"(?:(?P<function>\w+)\((?P<distinct>distinct )?(?P<of>\*|{_COLUMN})\)|(?P<target>{_COLUMN}))"
    r" from (?P<tables>.+?)(?: where (?P<where>.+?))?"
    rf"(?: group by (?P<group>{_COLUMN}))?"
    rf"(?: order by (?:(?P<measure>count|sum|avg)\((?P<measured>\*|{_COLUMN})\)|(?P<by>{_COLUMN}))"
    r"(?P<direction> asc| desc)?(?: limit (?P<limit>\d+))?)?"
)
_CONDITION = re.compile(
    rf"(?P<joint>^| and | or )(?P<column>{_COLUMN}) ?(?:(?P<sign>!=|>=|<=|=|>|<|like) ?(?P<value>{_VALUE})"
    rf"|between (?P<low>{_VALUE}) and (?P<high>{_VALUE})|in ?\((?P<members>{_VALUE}(?: ?, ?{_VALUE})*)\))"
)
_SIGNS = {
    "=": Comparison.IS,
    "!=": Comparison.IS_NOT,
    ">": Comparison.MORE,
    "<": Comparison.LESS,
    ">=": Comparison.AT_LEAST,
    "<=": Comparison.AT_MOST,
}
_FUNCTIONS = {"sum": Operation.SUM, "avg": Operation.AVERAGE}
_MEASURES = {"count": Operation.GROUP_COUNT, "sum": Operation.GROUP_SUM, "avg": Operation.GROUP_AVERAGE}
_LONGEST_VALUE = 20  # words
# Stands for SQUALL's column of row numbers, which a store does not have.
ROW_NUMBER = -1

# Gives the store's column for a name in a query, and raises `KeyError` for one that the store lacks.
ColumnOf = Callable[[str], int]


def tidied(query: str) -> str:
    """In lower case, and with the spacing that the patterns here expect."""
    query = " ".join(query.lower().rstrip("; ").split())
    query = re.sub(r"\b(count|sum|avg|max|min) ?\( ?(.*?) ?\)", r"\1(\2)", query)
    return query.replace("( ", "(").replace(" )", ")")


def span_of(value: str, keys: Sequence[str], taken: Sequence[Mention] = ()) -> tuple[int, int] | None:
    """Where the words, by their keys, spell the value. It starts and ends outside those `taken`."""
    letters = _letters(value)
    spellings = (letters, letters + "s")
    used = {place for mention in taken for place in range(mention.start, mention.end)}
    free = [place for place, key in enumerate(keys) if key and place not in used]
    # Of two places, the later is seldom a heading.
    for start in reversed(free):
        number = SPELLED_NUMBERS.get(keys[start])
        if number is not None and str(number).removesuffix(".0") == value:
            return start, start + 1
        ends = [last + 1 for last in free if start <= last < start + _LONGEST_VALUE]
        for end in ends:
            if _letters("".join(keys[start:end])) in spellings:
                return start, end
    return None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def label_of(query: str, keys: Sequence[str], column_of: ColumnOf, own: tuple[int, ...]) -> Label | None:
    """The program that does what a query does. None if there is none, or a value is not in the question.

    Args:
        query: As `tidied` gives it.
        keys: Of the question's words.
        column_of: Finds the query's columns in the store.
        own: The columns of the table whose rows a count counts.
    """
    parts = _QUERY.fullmatch(query)
    if not parts or query.count("select") > 1:
        return None
    try:
        mentions = _mentions(parts["where"] or "", keys, column_of)
        label = _aggregation(parts, column_of, own) if parts["function"] else _selection(parts, column_of)
    except KeyError:
        return None
    if mentions is None or label is None:
        return None
    if ROW_NUMBER in label.targets or any(mention.column == ROW_NUMBER for mention in mentions):
        return None

    label = label._replace(mentions=mentions)
    if parts["limit"] in (None, "1"):
        return label
    span = span_of(parts["limit"], keys, mentions)
    return None if span is None else label._replace(limit_word=span[0])


def _aggregation(parts: re.Match[str], column_of: ColumnOf, own: tuple[int, ...]) -> Label | None:
    """Of a query that selects a function, as `avg(age)` is."""
    function = parts["function"]
    if parts["group"] or parts["by"]:
        return None
    if function == "count" and not parts["distinct"]:
        return Label(Operation.COUNT, own)
    target = column_of(parts["of"])
    if function in ("max", "min"):
        order = Order.HIGH if function == "max" else _order(parts)
        return Label(Operation.RANK, (target,), target, order)
    return Label(_FUNCTIONS.get(function, Operation.DISTINCT), (target,))


def _selection(parts: re.Match[str], column_of: ColumnOf) -> Label | None:
    """Of a query that selects a plain column."""
    targets = (column_of(parts["target"]),)
    order = _order(parts)
    if parts["measure"] and parts["limit"]:
        by = 0 if parts["measure"] == "count" else column_of(parts["measured"])
        return Label(_MEASURES[parts["measure"]], targets, by, order)
    if parts["group"] or parts["measure"]:
        return None
    if not parts["by"]:
        return Label(Operation.LIST, targets)
    by = column_of(parts["by"])
    if by == ROW_NUMBER:
        return Label(Operation.POSITION, targets, order=order)
    return Label(Operation.RANK if parts["limit"] else Operation.SORT, targets, by, order)


def _order(parts: re.Match[str]) -> Order:
    return Order.HIGH if parts["direction"] == " desc" else Order.LOW


def _mentions(where: str, keys: Sequence[str], column_of: ColumnOf) -> tuple[Mention, ...] | None:
    """None unless the clause is plain conditions, of which either all or any must hold."""
    has_other_syntax = bool(_CONDITION.sub("", where))
    is_any = " or " in where or " in (" in where
    if has_other_syntax or (is_any and " and " in where):
        return None
    mentions: list[Mention] = []
    for condition in _CONDITION.finditer(where):
        for value, comparison in _compared(condition):
            span = span_of(value.strip("'\"").strip("%"), keys, mentions)
            if span is None:
                return None
            mentions.append(Mention(*span, column_of(condition["column"]), comparison))
    mentions.sort()
    if is_any:
        mentions[1:] = [mention._replace(is_alternative=True) for mention in mentions[1:]]
    return tuple(mentions)


def _compared(condition: re.Match[str]) -> list[tuple[str, Comparison]]:
    """A condition's values as they are written, each with its comparison."""
    if condition["low"]:
        return [(condition["low"], Comparison.AT_LEAST), (condition["high"], Comparison.AT_MOST)]
    if condition["members"]:
        return [(value, Comparison.IS) for value in re.findall(_VALUE, condition["members"])]
    value = condition["value"]
    if condition["sign"] == "like":
        return [(value, _likeness(value.strip("'\"")))]
    return [(value, _SIGNS[condition["sign"]])]


def _likeness(pattern: str) -> Comparison:
    if not pattern.startswith("%"):
        return Comparison.STARTS
    return Comparison.CONTAINS if pattern.endswith("%") else Comparison.ENDS
