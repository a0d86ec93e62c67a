"""The simple queries of Spider and SQUALL as labels."""

import re
from collections.abc import Callable, Sequence

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from keras_memqa.knowledge.programs.words import SPELLED_NUMBERS
from keras_memqa.tasks.knowledge.tables.labels import Label, Mention

_COLUMN = r"[a-z_][\w.]*"
_VALUE = r"""(?:"[^"]*"|'[^']*'|-?[\d.]+)"""
_QUERY = re.compile(
    rf"select (?:distinct )?(?:(?P<function>\w+)\((?P<distinct>distinct )?(?P<of>\*|{_COLUMN})\)|(?P<target>{_COLUMN}))"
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
    "like": Comparison.CONTAINS,
}
_FUNCTIONS = {"sum": Operation.SUM, "avg": Operation.AVERAGE}
_MEASURES = {"count": Operation.GROUP_COUNT, "sum": Operation.GROUP_SUM, "avg": Operation.GROUP_AVERAGE}
ROW_NUMBER = -1


def tidied(query: str) -> str:
    query = " ".join(query.lower().rstrip("; ").split())
    return (
        re.sub(r"\b(count|sum|avg|max|min) ?\( ?(.*?) ?\)", r"\1(\2)", query)
        .replace("( ", "(")
        .replace(" )", ")")
    )


def span_of(value: str, keys: Sequence[str], taken: Sequence[Mention] = ()) -> tuple[int, int] | None:
    """Where the question's words, by their keys, spell the value. Of two places, the later is seldom a heading."""
    wanted = _letters(value)
    free = [
        place
        for place, key in enumerate(keys)
        if key and not any(one.start <= place < one.end for one in taken)
    ]
    for start in reversed(free):
        if str(SPELLED_NUMBERS.get(keys[start])).removesuffix(".0") == value:
            return start, start + 1
        for end in range(start + 1, min(start + 20, len(keys)) + 1):
            if end - 1 in free and _letters("".join(keys[start:end])) in (wanted, wanted + "s"):
                return start, end
    return None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def label_of(
    query: str, keys: Sequence[str], column_of: Callable[[str], int], own: tuple[int, ...]
) -> Label | None:
    """`column_of` raises `KeyError` for a column that the store lacks. `own` are those of the table that is counted."""
    parts = _QUERY.fullmatch(query)
    if not parts or query.count("select") > 1:
        return None
    try:
        mentions = _mentions(parts["where"] or "", keys, column_of)
        label = _operation(parts, column_of, own)
    except KeyError:
        return None
    if mentions is None or label is None or ROW_NUMBER in (*label.targets, *(one.column for one in mentions)):
        return None
    if parts["limit"] not in (None, "1"):
        span = span_of(parts["limit"], keys, mentions)
        return span and label._replace(mentions=mentions, limit_word=span[0])  # type: ignore[return-value]
    return label._replace(mentions=mentions)


def _operation(parts: re.Match[str], column_of: Callable[[str], int], own: tuple[int, ...]) -> Label | None:
    function = parts["function"]
    order = Order.HIGH if parts["direction"] == " desc" or function == "max" else Order.LOW
    if function and (parts["group"] or parts["by"]):
        return None
    if function == "count" and not parts["distinct"]:
        return Label(Operation.COUNT, own)
    target = column_of(parts["of"] or parts["target"])
    if function in ("max", "min"):
        return Label(Operation.RANK, (target,), target, order)
    if function:
        return Label(_FUNCTIONS.get(function, Operation.DISTINCT), (target,))
    if parts["measure"] and parts["limit"]:
        by = 0 if parts["measure"] == "count" else column_of(parts["measured"])
        return Label(_MEASURES[parts["measure"]], (target,), by, order)
    if parts["group"] or parts["measure"]:
        return None
    if not parts["by"]:
        return Label(Operation.LIST, (target,))
    by = column_of(parts["by"])
    if by == ROW_NUMBER:
        return Label(Operation.POSITION, (target,), 0, order)
    return Label(Operation.RANK if parts["limit"] else Operation.SORT, (target,), by, order)


def _mentions(where: str, keys: Sequence[str], column_of: Callable[[str], int]) -> tuple[Mention, ...] | None:
    if _CONDITION.sub("", where):
        return None
    mentions: list[Mention] = []
    for condition in _CONDITION.finditer(where):
        if condition["low"]:
            compared = [(condition["low"], Comparison.AT_LEAST), (condition["high"], Comparison.AT_MOST)]
        elif condition["members"]:
            compared = [(value, Comparison.IS) for value in re.findall(_VALUE, condition["members"])]
        else:
            compared = [(condition["value"], _SIGNS[condition["sign"]])]
        for value, comparison in compared:
            value = value.strip("'\"")
            if comparison == Comparison.CONTAINS and value[:1] + value[-1:] != "%%":
                comparison = Comparison.ENDS if value.startswith("%") else Comparison.STARTS
            span = span_of(value.strip("%"), keys, mentions)
            if not span:
                return None
            mentions.append(Mention(*span, column_of(condition["column"]), comparison))
    is_any = " or " in where or " in (" in where
    if is_any and " and " in where:
        return None
    return tuple(
        one._replace(is_alternative=is_any and place > 0) for place, one in enumerate(sorted(mentions))
    )
