"""A document's table as blocks, each row with its columns' headings."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile, zip_longest
from typing import NamedTuple

from keras_memqa.data.files.blocks import Block, Kind, after_label, one_line

_MOST_SPANNED_COLUMNS = 100
_MOST_HEADING_WORDS = 6
_LONGEST_DATA_CELL = 1000


class Cell(NamedTuple):
    """Its content, and how many columns and rows it spans."""

    blocks: Sequence[Block] = ()
    columns: int = 1
    rows: int = 1

    @property
    def text(self) -> str:
        return one_line(" ".join(block.text for block in self.blocks))


class Row(NamedTuple):
    cells: list[Cell]
    is_header: bool = False


def table_blocks(rows: list[Row]) -> list[Block]:
    """A block for each row of data. A table that only lays out a page gives its cells' own blocks."""
    if _is_layout(rows):
        return [block for row in rows for cell in row.cells for block in cell.blocks]
    grid = list(_spread(rows))
    header_rows = len(list(takewhile(lambda row: row.is_header, rows)))
    if header_rows == len(rows):  # every cell is marked as a heading, so only the first row's are
        header_rows = 1
    if not any(cell.blocks for cells in grid[header_rows:] for cell in cells):
        return [block for cells in grid for block in _row_block(cells, [], is_pair=False)]
    captions = [cells for cells in grid[:header_rows] if _is_one_wide_cell(cells)]
    headings = _headings([cells for cells in grid[:header_rows] if not _is_one_wide_cell(cells)])
    is_pair = not any(headings) and max(map(len, grid)) == 2
    body = captions + grid[header_rows:]
    return [block for cells in body for block in _row_block(cells, headings, is_pair)]


def with_guessed_header(rows: list[Row]) -> list[Row]:
    """Where no row is marked, takes a first one of three or more short texts without digits for a header."""
    if len(rows) < 2 or any(row.is_header for row in rows):
        return rows
    texts = [cell.text for cell in rows[0].cells]
    are_short = all(0 < len(text.split()) <= _MOST_HEADING_WORDS for text in texts[1:])
    if len(texts) < 3 or not are_short or any(map(str.isdigit, "".join(texts))):
        return rows
    return [rows[0]._replace(is_header=True), *rows[1:]]


def _is_layout(rows: list[Row]) -> bool:
    cells = [cell for row in rows for cell in row.cells]
    is_one_column = all(sum(bool(cell.blocks) for cell in row.cells) <= 1 for row in rows)
    if any(row.is_header for row in rows):
        return is_one_column and any(len(cell.blocks) > 1 for cell in cells)
    kinds = {block.kind for cell in cells for block in cell.blocks}
    has_structure = not kinds.isdisjoint([Kind.HEADING, Kind.ROW, Kind.CODE])
    return is_one_column or has_structure or any(len(cell.text) > _LONGEST_DATA_CELL for cell in cells)


def _spread(rows: list[Row]) -> Iterator[list[Cell]]:
    """Each row with a merged cell in every place that it covers."""
    from_above: dict[int, Cell] = {}
    for row in rows:
        placed = from_above
        column = 0
        for cell in row.cells:
            for _ in range(min(max(cell.columns, 1), _MOST_SPANNED_COLUMNS)):
                while column in placed:
                    column += 1
                placed[column] = cell
        yield [placed.get(column, Cell()) for column in range(max(placed, default=-1) + 1)]
        from_above = {at: cell._replace(rows=cell.rows - 1) for at, cell in placed.items() if cell.rows > 1}


def _is_one_wide_cell(cells: list[Cell]) -> bool:
    return len(cells) > 1 and all(cell.blocks is cells[0].blocks for cell in cells)


def _headings(header: list[list[Cell]]) -> list[str]:
    columns = zip_longest(*header, fillvalue=Cell())
    return [one_line(" ".join(dict.fromkeys(cell.text for cell in column))) for column in columns]


def _row_block(cells: list[Cell], headings: list[str], is_pair: bool) -> Iterator[Block]:
    if _is_one_wide_cell(cells):
        headings = []
    pairs = zip_longest(headings, cells)
    filled = [(heading, cell) for heading, cell in pairs if cell and cell.blocks]
    if not filled:
        return
    # A merged cell is said once under each different heading.
    distinct = [next(same) for _, same in groupby(filled, lambda pair: (pair[0], id(pair[1].blocks)))]
    texts = [after_label(heading, cell.text) if heading else cell.text for heading, cell in distinct]
    text = after_label(*texts) if is_pair and len(texts) == 2 else "; ".join(texts)
    # A cell that is merged from above starts on an earlier line.
    start = max((cell.blocks[0] for _, cell in filled), key=lambda block: block.line)
    yield Block(text, Kind.ROW, 0, start.line, start.page)
