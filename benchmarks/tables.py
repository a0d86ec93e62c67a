"""Time and peak memory to read a table of 20 columns, beside pandas if it is installed.

python benchmarks/tables.py [ROWS...] [--formats csv xlsx] [--folder KEEP_FILES_HERE]
"""

import argparse
import csv
import datetime
import importlib.util
import os
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import openpyxl

HEADINGS = ["Order ID", "Customer", "Email", "Placed", "Due", "Price", "Weight", "Share", "Paid", "Tags"]
HEADINGS += ["City", "Status", "Product", "Units", "Floor", "Year", "Rating", "Code", "Balance", "Comment"]
READERS = {
    "read_tables": "from keras_memqa.knowledge import read_tables; count = len(read_tables(path)[0])",
    "pandas": "import pandas as pd; count = len((pd.read_csv if '.csv' in path else pd.read_excel)(path))",
}


def rows(count):
    """Four columns are distinct on nearly every row, and the others repeat as real ones do."""
    draw = random.Random(0)
    yield HEADINGS
    for number in range(count):
        day = datetime.date(2015, 1, 1) + datetime.timedelta(draw.randrange(4000))
        yield [
            1_000_000 + number,
            f"Customer {draw.randrange(count)} Ltd",
            f"user{number}@example.com",
            day.isoformat(),
            day.strftime("%d/%m/%Y"),
            f"${draw.randrange(200_000) / 100:,.2f}",
            f"{draw.randrange(500) / 10} kg",
            f"{draw.randrange(100)}%",
            draw.choice(["yes", "no"]),
            ", ".join(draw.sample(["red", "blue", "green", "grey"], draw.randint(1, 3))),
            draw.choice(["Cork", "Oslo", "Turin", "Zürich", "Leeds"]),
            draw.choice(["open", "sent", "returned", "n/a"]),
            f"Model {draw.randrange(2000)}",
            draw.randrange(100),
            draw.randrange(12),
            day.year,
            draw.randrange(50) / 10,
            f"X{draw.randrange(10_000):05}",
            draw.randrange(-(10**8), 10**8) / 100,
            draw.choice(["", "", "call first", "leave at the door"]),
        ]


def write_csv(path, count):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows(count))


def write_xlsx(path, count):
    """With shared strings, as Excel writes it. openpyxl gives the other parts; its rows take too long."""
    workbook = openpyxl.Workbook()
    workbook.save(path.with_suffix(".empty"))
    namespace = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    own_parts = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"]
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    strings = {}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with zipfile.ZipFile(path.with_suffix(".empty")) as empty:
            for name in set(empty.namelist()) - set(own_parts):
                part = empty.read(name).decode()
                if kind not in part:
                    entry = f'<Override PartName="/{own_parts[1]}" ContentType="{kind}"/>'
                    part = part.replace("</Types>", f"{entry}</Types>")
                archive.writestr(name, part)
        with archive.open(own_parts[0], "w", force_zip64=True) as sheet:
            sheet.write(f'<worksheet {namespace}><dimension ref="A1:T{count + 1}"/><sheetData>'.encode())
            for number, row in enumerate(rows(count), 1):
                cells = [
                    f'<c r="{letter}{number}" t="s"><v>{strings.setdefault(cell, len(strings))}</v></c>'
                    if isinstance(cell, str)
                    else f'<c r="{letter}{number}"><v>{cell}</v></c>'
                    for letter, cell in zip("ABCDEFGHIJKLMNOPQRST", row, strict=True)
                ]
                sheet.write(f'<row r="{number}">{"".join(cells)}</row>'.encode())
            sheet.write(b"</sheetData></worksheet>")
        items = "".join(f"<si><t>{text}</t></si>" for text in strings)
        archive.writestr(own_parts[1], f"<sst {namespace}>{items}</sst>")


def measure(code, path, count):
    """CPU seconds and peak megabytes of a fresh process."""
    process = subprocess.Popen(
        [sys.executable, "-c", f"path = {str(path)!r}; {code}; assert count == {count}"]
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("rows", nargs="*", type=int, default=[100_000, 1_000_000])
    parser.add_argument("--formats", nargs="+", default=["csv", "xlsx"])
    parser.add_argument("--folder", type=Path)
    options = parser.parse_args()
    readers = list(READERS) if importlib.util.find_spec("pandas") else ["read_tables"]
    with tempfile.TemporaryDirectory() as scratch:
        for suffix in options.formats:
            for count in options.rows:
                path = (options.folder or Path(scratch)) / f"{count}.{suffix}"
                if not path.exists():
                    {"csv": write_csv, "xlsx": write_xlsx}[suffix](path, count)
                for reader in readers:
                    seconds, megabytes = measure(READERS[reader], path, count)
                    size = f"{count:,} rows of {suffix} ({path.stat().st_size / 2**20:.0f} MB)"
                    print(f"{size}, {reader}: {seconds:.1f} s of CPU, {megabytes:,.0f} MB", flush=True)


if __name__ == "__main__":
    main()
