"""Where on a sheet the tables are, and which of their rows are headings, data, totals and notes."""

import logging
from typing import NamedTuple

from keras_memqa.data.files.grids import Grid
from keras_memqa.errors import InputError
from keras_memqa.knowledge.table.layout.blocks import blocks_of
from keras_memqa.knowledge.table.layout.body import Body, read_body
from keras_memqa.knowledge.table.layout.header import Header, NoHeader, read_header

logger = logging.getLogger(__name__)

_NO_ROWS = "a table needs a header and a row under it"


class Found(NamedTuple):
    header: Header
    body: Body


def find_tables(grids: list[Grid]) -> list[Found]:
    """The tables on a file's sheets. Warnings name all that is left out."""
    found = []
    problems = []
    for block in (block for grid in grids for block in blocks_of(grid)):
        try:
            header = read_header(block)
        except NoHeader as error:
            problems.append(str(error))
            continue
        body = read_body(block, header)
        if body.grid.rows:
            found.append(Found(header, body))
        else:
            problems.append(f"{block.source(0)}: {_NO_ROWS}")
    if not found:
        raise InputError(problems[0] if problems else f"{grids[0].source(0)}: {_NO_ROWS}")
    for problem in problems:
        logger.warning("Skipped a table. %s.", problem)
    return found
