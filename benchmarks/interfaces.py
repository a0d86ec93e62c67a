"""Every task's time through each interface, on a small input and on one ten times as large.

    python benchmarks/interfaces.py [WORKLOAD ...] [--cpu-time]

In seconds: the commands `train` (one epoch, where there is anything to learn) and `cold ask`, and writing the
`export`. In milliseconds a question, after a first call: `predict` and `evaluate` on 32 at once, and
`qa.ask`, the `exported` model and `serve` on one at a time. On a busy machine, use `--cpu-time`.
"""

import argparse
import base64
import contextlib
import http.client
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from workloads import WORKLOADS

import keras_memqa as mq

COMMAND = [sys.executable, "-m", "keras_memqa"]
SCALES = (1, 10)
ONE_AT_A_TIME = 10


class Timer:
    """By the wall clock, or by the CPU time of the process that does the work."""

    def __init__(self, by_cpu):
        self.by_cpu = by_cpu

    def now(self, pid=None):
        if not self.by_cpu:
            return time.perf_counter()
        if pid is None:
            return time.process_time()
        return time.clock_gettime(~pid << 3 | 2)  # Linux's number for another process's CPU clock

    def seconds(self, work, pid=None):
        start = self.now(pid)
        work()
        return self.now(pid) - start

    def command(self, *words):
        start = time.perf_counter()
        before = os.times()
        done = subprocess.run([*COMMAND, *map(str, words)], capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        after = os.times()
        cpu = after.children_user + after.children_system - before.children_user - before.children_system
        return cpu if self.by_cpu else time.perf_counter() - start

    def one_at_a_time(self, answer, examples, pid=None):
        answer(examples[-1])
        some = examples[:ONE_AT_A_TIME]
        return 1000 * self.seconds(lambda: list(map(answer, some)), pid) / len(some)

    def all_at_once(self, answer, examples):
        answer(examples[-2:])
        return 1000 * self.seconds(lambda: answer(examples)) / len(examples)


def ask_arguments(example, folder):
    arguments = [example.question] if example.question else []
    if example.image:
        arguments += ["--context", example.image]
    for option, text in {"context": example.context, "candidates": "\n".join(example.candidates)}.items():
        if text:
            (folder / f"{option}.txt").write_text(text)
            arguments += [f"--{option}", folder / f"{option}.txt"]
    return arguments


def in_python(timer, answerer, test, base):
    import tensorflow as tf

    def ask(example):
        return answerer.ask(example.question, example.context, example.candidates, example.image)

    times = {
        "qa.ask": timer.one_at_a_time(ask, test),
        "predict": timer.all_at_once(answerer.predict, test),
        "evaluate": timer.all_at_once(answerer.evaluate, test),
        "export": timer.seconds(lambda: answerer.export(base)),
    }
    exported = tf.saved_model.load(str(base / "1"))
    signature = exported.signatures["serving_default"]
    return times | {
        "exported": timer.one_at_a_time(lambda one: signature(**answerer.task.request([one])), test)
    }


@contextlib.contextmanager
def server(model):
    """Its process's id, and a connection to it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([*COMMAND, "serve", model, "--port", "0"], **pipes) as process:
        try:
            link = process.stdout.readline() or sys.exit(f"{model} could not be served")
            with contextlib.closing(http.client.HTTPConnection(urlsplit(link).netloc)) as connection:
                yield process.pid, connection
        finally:
            process.terminate()


def served(timer, model, task, test):
    def body(example):
        columns = task.request([example])
        row = {
            name: {"b64": base64.b64encode(column.numpy()[0]).decode()} for name, column in columns.items()
        }
        return json.dumps({"instances": [row]})

    with server(model) as (pid, connection):

        def post(body):
            connection.request("POST", f"/v1/models/{model.name}:predict", body)
            reply = json.load(connection.getresponse())
            if "error" in reply:
                sys.exit(reply["error"])

        return timer.one_at_a_time(post, list(map(body, test)), pid)


def measure(timer, write, scale):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        model = folder / "model"
        arguments, test = write(folder, scale)
        times = {
            "train": timer.command("train", *arguments, "--out", model),
            "cold ask": timer.command("ask", model, *ask_arguments(test[0], folder)),
        }
        answerer = mq.load(model)
        times |= in_python(timer, answerer, test, folder / "export")
        return times | {"serve": served(timer, model, answerer.task, test)}


def print_row(cells):
    print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    inputs = "\n".join(f"{name}: {write.__doc__}" for name, write in WORKLOADS.items())
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=inputs)
    parser.add_argument("--cpu-time", action="store_true")
    options = parser.parse_args()
    for unknown in set(options.workloads) - set(WORKLOADS):
        parser.error(f"there is no workload {unknown!r}")
    for place, chosen in enumerate(options.workloads or WORKLOADS):
        small, large = (measure(Timer(options.cpu_time), WORKLOADS[chosen], scale) for scale in SCALES)
        if place == 0:
            print_row(["Small, large", *small])
            print_row(["---", *["---:"] * len(small)])
        print_row([chosen, *(f"{small[name]:.1f}, {large[name]:.1f}" for name in small)])
