"""Tables from CSV and TSV files and from workbooks, typed or as facts."""

from collections.abc import Collection, Iterable
from pathlib import Path

from keras_memqa.data.files import sheets
from keras_memqa.data.files.text import files_in
from keras_memqa.errors import InputError
from keras_memqa.knowledge.sources.facts import Fact
from keras_memqa.knowledge.sources.table_facts import facts_of
from keras_memqa.knowledge.table import Table
from keras_memqa.knowledge.table.assembly import tables_of
from keras_memqa.knowledge.table.layout import find_tables


def read_tables(paths: str | Path | Iterable[str | Path], split: Collection[str] = ()) -> list[Table]:
    """Every table in CSV or TSV files or workbooks. A file's tables with the same headings become one.

    Args:
        paths: A file or a folder, or several.
        split: Columns whose cells are lists, beside those that are evidently so.
    """
    given = [paths] if isinstance(paths, str | Path) else list(paths)
    files = [file for path in given for file in files_in(path, sheets.SUFFIXES)]
    tables = []
    for file in files:
        tables += tables_of(find_tables(sheets.read_grids(file)), file.stem, split)
    _check_headings(split, tables, ", ".join(map(str, given)))
    return tables


def read_table(path: str | Path, key: str | None = None, split: Collection[str] = ()) -> list[Fact]:
    """The facts of a file's tables: each row is an entity, and each column a relation.

    Args:
        path: A CSV or TSV file, or a workbook.
        key: The column that names each row's entity, where that is not evident.
        split: Columns whose cells are lists, beside those that are evidently so.
    """
    tables = read_tables(path, split)
    _check_headings([key] if key else [], tables, str(path))
    return facts_of(tables, key)


def _check_headings(wanted: Iterable[str], tables: list[Table], place: str) -> None:
    for heading in wanted:
        if not any(table.find(heading) for table in tables):
            headings = dict.fromkeys(heading for table in tables for heading in table.headings)
            raise InputError(f"{place}: no column {heading!r}; the columns are: {', '.join(headings)}")
