"""Stops `train`, `update` and `export` at random moments, fills a disk, and runs commands at once.

    python benchmarks/kills.py [--kills 50] [--small-disk DIR]

DIR is an empty folder on a file system of a few megabytes, such as a tmpfs. After each blow, the model must
load and answer, and every numbered export must be whole. SIGINT and SIGTERM must leave no scratch folder and
no spare snapshot, and what SIGKILL leaves must be gone after the next run.
"""

import argparse
import contextlib
import os
import random
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import tensorflow as tf

import keras_memqa as mq
from keras_memqa import storage

TABLE = "Name,Height,Price\nDill,90 cm,$2.80\nMint,40 cm,$3.10\n"
SMALL = ["--set", "epochs=2", "--set", "dim=12"]
# TensorFlow takes seconds to start and writes nothing in them, so each command is forked with it imported.
FORKER = """
import os, shlex, signal, sys, keras_memqa.answerer
from keras_memqa.cli import main
for line in sys.stdin:
    if not (child := os.fork()):
        sys.argv[1:] = shlex.split(line)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        main()
    print(child, flush=True)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


class Commands:
    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.forker = subprocess.Popen([sys.executable, "-c", FORKER], text=True, **pipes)

    def start(self, words):
        print(shlex.join(map(str, words)), file=self.forker.stdin, flush=True)
        return int(self.forker.stdout.readline())

    def status(self):
        return int(self.forker.stdout.readline())

    def run(self, words):
        self.start(words)
        return self.status()


def check(folder, checked):
    """Each snapshot and version that is new since the last check must answer."""
    with storage.reading(folder / "model") as stored:
        snapshot = stored.snapshot
    if snapshot not in checked:
        assert mq.load(folder / "model").ask("How much is dill?").text == "$2.80"
    versions = set(folder.glob("served/[0-9]*"))
    for version in versions - checked:
        loaded = tf.saved_model.load(str(version))
        reply = loaded.signatures["serving_default"](question=tf.constant(["How much is dill?"]))
        assert reply["answer"][0] == "$2.80"
    checked |= {snapshot, *versions}


def commands_for(folder, table):
    return {
        "train": [
            "train",
            "knowledge",
            "--table",
            table,
            "--model",
            "kv_memnn",
            "--out",
            folder / "model",
            *SMALL,
        ],
        "update": ["update", folder / "model", "--table", table],
        "export": ["export", folder / "model", folder / "served"],
    }


def being_written(folder):
    return {*folder.glob("model/snapshot-*"), *folder.glob("served/.writing-*")}


def kill(folder, table, count, runner):
    """Half of the stops fall anywhere in a command, and half just after it begins to write."""
    rng = random.Random(0)
    commands = commands_for(folder, table)
    seconds = {}
    for name, words in commands.items():
        start = time.perf_counter()
        assert runner.run(words) == 0
        seconds[name] = time.perf_counter() - start

    checked = set()
    stopped = Counter()
    while stopped.total() < count:
        name = rng.choice(list(commands))
        stop = rng.choice([signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
        before = being_written(folder)
        child = runner.start(commands[name])
        if rng.random() < 0.5:
            deadline = time.perf_counter() + 3 * seconds[name]
            while being_written(folder) <= before and time.perf_counter() < deadline:
                time.sleep(0.005)
            time.sleep(rng.random() * 0.3)
        else:
            time.sleep(rng.random() * seconds[name])
        with contextlib.suppress(ProcessLookupError):
            os.kill(child, stop)
        status = runner.status()
        assert status in (0, -stop, 128 + stop), (name, stop, status)
        if status:
            stopped[f"{name} {stop.name}"] += 1
        if stop != signal.SIGKILL:
            assert len(being_written(folder)) <= len(before), (name, stop)
        check(folder, checked)
    assert runner.run(commands["update"]) == runner.run(commands["export"]) == 0
    assert len(being_written(folder)) == 1
    print(f"stops: {dict(sorted(stopped.items()))}; all answered after each, and nothing is left", flush=True)


def fill(disk, folder, table, runner):
    shutil.copytree(folder / "model", disk / "model")
    with contextlib.suppress(OSError), open(disk / "filler", "wb", buffering=0) as filler:
        while filler.write(bytes(4096)):
            pass
    os.truncate(disk / "filler", (disk / "filler").stat().st_size - 20_000)
    statuses = {name: runner.run(words) for name, words in commands_for(disk, table).items()}
    check(disk, set())
    print(f"full disk: exit statuses {statuses}; the model answered", flush=True)


def race(folder, table, runners):
    for runner in runners:
        runner.start(commands_for(folder, table)["train"])
    statuses = [runner.status() for runner in runners]
    check(folder, set(folder.glob("served/*")))
    print(f"two trainings on one folder: exit statuses {statuses}; the model answered")


def update_at_once(folder, runners, rounds=3):
    """Meanwhile this process loads the model, again and again."""
    added = set()
    loads = 0
    for _ in range(rounds):
        for runner in runners:
            herb = f"Herb {len(added)}"
            added.add(herb)
            (folder / f"{herb}.tsv").write_text(f"{herb}\tHeight\t9 cm\n")
            runner.start(["update", folder / "model", "--add", "--facts", folder / f"{herb}.tsv"])
        with ThreadPoolExecutor() as pool:
            statuses = [pool.submit(runner.status) for runner in runners]
            while not all(status.done() for status in statuses):
                mq.load(folder / "model")
                loads += 1
        assert not any(status.result() for status in statuses)
    assert added <= {fact.subject for fact in mq.load(folder / "model").task.index.facts()}
    print(f"{len(added)} updates, two at once: all count; {loads} loads meanwhile: all whole")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--small-disk", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    runners = [Commands(), Commands()]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        table = folder / "herbs.csv"
        table.write_text(TABLE)
        kill(folder, table, arguments.kills, runners[0])
        if arguments.small_disk:
            fill(arguments.small_disk, folder, table, runners[0])
        race(folder, table, runners)
        update_at_once(folder, runners)
