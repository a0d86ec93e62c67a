"""A row of units under the headings."""

import re

from keras_memqa.data.example import comparable
from keras_memqa.data.files.grids import Cells, Grid
from keras_memqa.knowledge.table.layout.rows import (
    NUMERIC,
    SAMPLE_ROWS,
    column_shapes,
    of_one_width,
    shape_of,
)
from keras_memqa.text.values import parse_number

_UNIT = re.compile(
    r"[(\[].+[)\]]|in \S+|[%‰$£€¥₹]|°[CF]?|USD|EUR|GBP|CHF|JPY|[kKM]?[$£€]|[$£€] ?(?:[kKmM]|bn|'?000s?)"
    r"|(?:[kcdmµμnMG]?(?:m|g|l|L|s|W|Wh|V|A|Pa|Hz|J|N|B|mol|cal)|in|ft|yd|mi|lbs?|oz|t|ha|h|hrs?|min|sec|d|K"
    r"|mph|rpm|bpm|psi|bar|ppm|mmHg|dB|pcs|(?:hour|minute|second|day|week|month|year|unit|piece)s"
    r"|(?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))s?|inches|feet|miles|pounds|tonnes|percent"
    r"|dollars|euros?|degrees)[²³23]?"
    r"(?:/\w{1,5})?|\S{1,4}/(?:h|s|kg|day|month|year)"
)


def is_units_row(grid: Grid, index: int) -> bool:
    if index + 1 >= len(grid.rows):
        return False
    units = _stated_units(grid.rows[index], grid.rows[index - 1])
    shapes = column_shapes(grid.rows[index + 1 : index + 1 + SAMPLE_ROWS])
    of_numbers = [unit for unit, shape in zip(units, shapes, strict=False) if unit and shape in NUMERIC]
    if not of_numbers or not all(map(_UNIT.fullmatch, of_numbers)):
        return False
    # One unit may be a stray cell in a row of data.
    return len(of_numbers) > 1 or all(_UNIT.fullmatch(unit) for unit in units if unit)


def _stated_units(row: Cells, above: Cells) -> list[str]:
    """The row's cells, without placeholders, headings merged down, and the word "unit" itself."""
    row, above = of_one_width([row, above])
    units = []
    for cell, heading in zip(row, above, strict=True):
        is_label = comparable(cell).strip("():") in ("unit", "units")
        units.append("" if is_label or cell == heading or shape_of(cell) == "empty" else cell)
    return units


def with_units(headings: list[str], row: Cells, above: Cells) -> tuple[list[str], list[str]]:
    """A unit that cannot stand beside a number, such as `in thousands`, joins the heading."""
    headings = list(headings)
    units = [""] * len(headings)
    for column, stated in enumerate(_stated_units(row, above)[: len(headings)]):
        unit = stated.strip("()[]").removeprefix("in ")
        number = parse_number(f"1 {unit}")
        if number and number.value == 1 and not unit.endswith(("thousands", "millions", "billions")):
            units[column] = unit
        elif unit:
            headings[column] += f" ({unit})"
    return headings, units
