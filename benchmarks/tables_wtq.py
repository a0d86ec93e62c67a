"""How many of WikiTableQuestions' tables are read with their true header and every row, apart from totals.

python benchmarks/tables_wtq.py [DATA]      DATA, or $KERAS_MEMQA_DATA, holds wikitablequestions/csv
"""

import csv
import logging
import os
import re
import sys
import tempfile
import unicodedata
from pathlib import Path

from keras_memqa.errors import InputError
from keras_memqa.knowledge import read_tables

TOTAL = re.compile(r"(?i)\b(totaa?l[es]?|subtotal|sum|overall|all|average)\b")


class Messages(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.texts = []

    def emit(self, record):
        self.texts.append(record.getMessage())


def plain(text):
    return " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").replace("\ufeff", "").split())


def fault_of(rows, path, messages):
    """What is wrong with the reading, or None; and how many totals were left out."""
    try:
        tables = read_tables(path)
    except InputError as error:
        return f"refused: {error}", 0
    if len(tables) > 1:
        return f"{len(tables)} tables", 0
    (table,) = tables
    header = [plain(cell) for cell in rows[0]]
    used = [column for column, heading in enumerate(header) if heading or any(row[column] for row in rows)]
    # A repeated heading gets a number, and a missing one a name.
    expected = [
        re.escape(header[column]) + r"( \d+)?" if header[column] else r"column \d+" for column in used
    ]
    if len(expected) != len(table.headings) or not all(map(re.fullmatch, expected, table.headings)):
        return f"headings {table.headings}", 0
    lines = [1]
    for row in rows:
        lines.append(lines[-1] + 1 + "".join(row).count("\n"))
    read = set(table.row_numbers)
    missing = [row for line, row in zip(lines[1:], rows[1:], strict=False) if line not in read]
    are_named = any("left out, as totals" in text for text in messages.texts)
    lost = [row for row in missing if not (are_named and TOTAL.search(" ".join(row)))]
    return (f"lost {lost[0]}" if lost else None), len(missing)


def main():
    data = Path(sys.argv[1] if len(sys.argv) > 1 else os.environ["KERAS_MEMQA_DATA"])
    originals = sorted((data / "wikitablequestions" / "csv").glob("*/*.csv"))
    messages = Messages()
    logging.getLogger("keras_memqa").addHandler(messages)
    right = totals = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for original in originals:
            with original.open(encoding="utf-8", newline="") as file:
                rows = list(csv.reader(file, escapechar="\\", doublequote=False))
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
            messages.texts.clear()
            fault, left_out = fault_of(rows, path, messages)
            if fault:
                print(f"{original.parent.name}/{original.name}: {fault[:160]}")
            else:
                right += 1
                totals += left_out
    print(f"{right:,} of {len(originals):,} tables ({right / len(originals):.1%}); {totals} totals left out")


main()
