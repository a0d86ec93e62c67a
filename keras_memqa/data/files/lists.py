"""Lists that were written into a cell as Python, NumPy or JSON spells them. pandas does that."""

import ast
import json
import re
import warnings
from contextlib import suppress

from keras_memqa.errors import InputError

_QUOTED = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
_ITEM = re.compile(rf"{_QUOTED}|-?\d[\d.]*+")
# NumPy puts no commas between the items.
_ITEMS = re.compile(rf"\s*+(?:(?:{_ITEM.pattern})(?:\s*+,\s*+|\s++|\Z))*+")
_BRACKETED = re.compile(r"""(?s)\[(.*)\]|[({](['"].*)[)}]""")
_NUMPY_SCALAR = re.compile(rf"np\.\w+\(({_ITEM.pattern})\)")
# SQuAD's answers: `{'text': ['1874'], 'answer_start': [19]}`, or a list of `{'text': '1874', ...}`.
_TEXT_ENTRY = re.compile(rf"""['"]text['"]: *(?:array\()?(\[(?:{_QUOTED}|[\s,])*+\]|{_QUOTED})""")


def spelled_list(source: str, cell: str) -> list[str] | None:
    """The items of `['Ana', 'Bo']` and its like, or `None` for a cell that is plain text."""
    if cell.startswith(("{", "[{")) and (entries := _TEXT_ENTRY.findall(cell)):
        return [_unquoted(source, item) for entry in entries for item in _ITEM.findall(entry)]
    bracketed = _BRACKETED.fullmatch(cell)
    if not bracketed:
        return None
    inside = _NUMPY_SCALAR.sub(r"\1", bracketed[1] or bracketed[2] or "")
    if _ITEMS.fullmatch(inside):
        return [_unquoted(source, item) for item in _ITEM.findall(inside)]
    if re.match(r"""\[(?:\[|\{|\()?['"].*['"][,\s]""", cell):
        raise InputError(f"{source}: a cell holds a list that is nested or cut short; save the file as JSON")
    return None


def _unquoted(source: str, item: str) -> str:
    if item[0] not in "'\"":
        return item
    with suppress(ValueError):
        return json.loads(item)
    try:
        with warnings.catch_warnings(action="ignore"):  # of escapes that Python does not know
            return ast.literal_eval(item)
    except (SyntaxError, ValueError):
        raise InputError(f"{source}: {item[:50]} in a list is not properly quoted") from None
