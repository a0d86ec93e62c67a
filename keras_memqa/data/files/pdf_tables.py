"""The tables of a PDF, found by the gaps between their columns."""

from collections.abc import Callable

from keras_memqa.data.files.blocks import Block, Kind
from keras_memqa.data.files.pdf_lines import Line
from keras_memqa.data.files.rows import Cell, Row, table_blocks, with_guessed_header

# In units of the font's size.
_WRAPPED_LINE_GAP = 1.35
_WIDEST_ROW_GAP = 4

# The lines in each of a row's columns.
_Cells = list[list[Line]]


def read_table(lines: list[Line], start: int, join: Callable[[list[Line]], str]) -> tuple[list[Block], int]:
    """The blocks of the table whose first line is at `start`, and the index of the line after it.

    The first line's cells give the columns. If no later line fits them, it is a row by itself.
    """
    first = lines[start]
    rows, end = _rows(lines, start)
    if len(rows) < 2:
        return [Block("; ".join(cell.text for cell in first.cells), Kind.ROW, page=first.page)], start + 1
    table = [
        Row([Cell([Block(join(cell), page=cell[0].page)] if cell else []) for cell in row]) for row in rows
    ]
    if _is_bold(rows[0]) and not _is_bold(rows[1]):
        table[0] = table[0]._replace(is_header=True)
    elif any(cell.text[-1:].isdigit() for cell in table[1].cells):
        # Only above numbers: the first row that is found may be data.
        table = with_guessed_header(table)
    return table_blocks(table), end


def _rows(lines: list[Line], start: int) -> tuple[list[_Cells], int]:
    heads = lines[start].cells
    rows: list[_Cells] = [[[head] for head in heads]]
    row_starts = [start]
    top = lowest = lines[start].baseline
    end = start + 1
    while end < len(lines):
        line = lines[end]
        cells = line.cells_under(heads)
        if line.page != lines[end - 1].page:
            if not _are_aligned(cells, heads):
                break
            top = line.baseline
            lowest = top - (_WIDEST_ROW_GAP - 1) * line.size
        columns = [_column(cell, heads) for cell in cells]
        gap = (line.baseline - lowest) / line.size
        is_near = gap < _WIDEST_ROW_GAP and line.baseline > top - line.size
        if not is_near or -1 in columns or len(set(columns)) < len(columns):
            break
        if _starts_row(line, columns, rows[-1], gap):
            if _filled(rows[-1]) < 2 or _is_new_header(line, lines[start], rows[-1]):
                break
            rows.append([[] for _ in heads])
            row_starts.append(end)
        for column, cell in zip(columns, cells, strict=True):
            rows[-1][column].append(cell)
        lowest = max(lowest, line.baseline)
        end += 1
    if _filled(rows[-1]) < 2:  # the text after the table
        return rows[:-1], row_starts[-1]
    return rows, end


def _are_aligned(cells: list[Line], heads: list[Line]) -> bool:
    """Whether a page's first line goes on with the table of the page before."""
    return len(cells) == len(heads) and all(
        min(abs(cell.left - head.left), abs(cell.right - head.right)) < cell.size
        for cell, head in zip(cells, heads, strict=True)
    )


def _is_new_header(line: Line, first: Line, last_row: _Cells) -> bool:
    """A bold row with digits is rather a total."""
    stands_out = line.is_bold and not _is_bold(last_row) and not any(map(str.isdigit, line.text))
    return line.text == first.text or (stands_out and len(line.cells) > 1)


def _column(cell: Line, heads: list[Line]) -> int:
    """That of the only head which it lies under, or else of the nearest; -1 if it lies under several."""
    distances = [max(head.left - cell.right, cell.left - head.right, 0) for head in heads]
    return -1 if distances.count(0) > 1 else distances.index(min(distances))


def _starts_row(line: Line, columns: list[int], row: _Cells, gap: float) -> bool:
    """A file gives a row either line by line, or a cell at a time with all of that cell's lines."""
    if gap > _WRAPPED_LINE_GAP:
        return columns[0] == 0 or len(columns) > 1
    if columns[0] > 0 or _filled(row) == 1:
        return False
    return len(columns) == len(row) or not line.text[0].islower()


def _filled(row: _Cells) -> int:
    return sum(map(bool, row))


def _is_bold(row: _Cells) -> bool:
    return all(line.is_bold for cell in row for line in cell)
