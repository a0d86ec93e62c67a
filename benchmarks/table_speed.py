"""`table_reader`'s time and memory, from a file to an answer.

    python benchmarks/table_speed.py [--peer-python PYTHON] [--million]

PYTHON has the packages that peers.py names. Its DistilBERT reader gets each question with three rows as text,
which hold the answer. Run it on a machine that is doing nothing else.
"""

import argparse
import csv
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from speed import turn
from tables import rows

QUESTIONS = [
    "What is the price of order 1000042?",
    "How many orders are from Oslo?",
    "Which order has the highest balance?",
    "total price of the returned orders in Cork",
    "How many orders were placed in 2019 and cost over $1,500?",
    "Which city has the most orders?",
    "average weight of Model 17",
    "Is order 1000007 paid?",
    "how many different products are there",
    "When is order 1000500 due?",
]
SIZES = {"1,000 rows": (1000, 20), "100,000 rows": (100_000, 20), "300 columns": (1000, 300)}
TURNS = 7


def write_table(path, count, columns):
    heading, *body = rows(count) if columns > 20 else [None]
    with path.open("w", encoding="utf-8", newline="") as file:
        if not heading:
            csv.writer(file).writerows(rows(count))
            return
        more = range(columns - len(heading))
        csv.writer(file).writerow([*heading, *(f"Reading {number}" for number in more)])
        csv.writer(file).writerows(
            [*row, *(place * number % 997 for number in more)] for place, row in enumerate(body)
        )


def command(*words):
    """Its seconds, its peak memory in GB, and what it printed."""
    start = time.perf_counter()
    arguments = [sys.executable, "-m", "keras_memqa", *map(str, words)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{words} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1e6, printed


def from_file_to_answer(folder, name, count, columns):
    table = folder / "orders.csv"
    write_table(table, count, columns)
    made, peak, _ = command("train", "knowledge", "--table", table, "--out", folder / name)
    asked, asking_peak, printed = command("ask", folder / name, QUESTIONS[1])
    print(
        f"{name}: train {made:.1f} s, {peak:.2f} GB; cold ask {asked:.1f} s, {asking_peak:.2f} GB", end="; "
    )
    print(printed.splitlines()[0], flush=True)


def start_peer(python, folder):
    heading, *body = itertools.islice(rows(1000), 4)
    text = " ".join(
        ", ".join(f"{name}: {cell}" for name, cell in zip(heading[:8], row, strict=False)) + "."
        for row in body
    )
    (folder / "questions.json").write_text(json.dumps([(question, text) for question in QUESTIONS]))
    arguments = [python, Path(__file__).with_name("peers.py"), "distilbert", folder / "questions.json"]
    return subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def latencies(folder, peer):
    import tensorflow as tf

    import keras_memqa as mq

    exports = {
        name: tf.saved_model.load(str(mq.load(folder / name).export(folder / "export"))) for name in SIZES
    }
    times = {name: [] for name in [*SIZES, *(["DistilBERT reader"] if peer else [])]}
    for _ in range(TURNS + 1):
        for name, exported in exports.items():
            start = time.perf_counter()
            for question in QUESTIONS:
                exported.signatures["serving_default"](question=tf.constant([question]))["answer"].numpy()
            times[name].append(1000 * (time.perf_counter() - start) / len(QUESTIONS))
        if peer:
            times["DistilBERT reader"].append(1000 / turn(peer, cpu_time=False))
    for name, taken in times.items():
        ratios = [own / small for own, small in zip(taken[1:], times["1,000 rows"][1:], strict=True)]
        median = statistics.median(taken[1:])
        print(f"{name}: {median:.1f} ms a question, {statistics.median(ratios):.2f} times the first")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer-python")
    parser.add_argument("--million", action="store_true", help="only a table of 1,000,000 rows")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for title, size in ({"1,000,000 rows": (1_000_000, 20)} if options.million else SIZES).items():
            from_file_to_answer(Path(scratch), title, *size)
        if not options.million:
            reader = options.peer_python and start_peer(options.peer_python, Path(scratch))
            latencies(Path(scratch), reader)
            if reader:
                reader.terminate()
