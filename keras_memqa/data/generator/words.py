"""The word lists, which are the TOML files beside this one."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def word_lists(file: str, table: str) -> dict[str, list[str]]:
    """Each list of a table. In the file it is one string, with commas between its entries."""
    lists = _tables(file)[table]
    return {key: [entry.strip() for entry in text.split(",")] for key, text in lists.items()}


@cache
def _tables(file: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath(f"{file}.toml").read_text(encoding="utf-8"))
