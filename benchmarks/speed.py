"""Our speed against our peers', side by side.

    python benchmarks/speed.py memn2n --peer-python PYTHON --peer "NAME=COMMAND"
    python benchmarks/speed.py dmn_plus --peer "NAME=COMMAND"
    python benchmarks/speed.py linked --against CHECKOUT
    python benchmarks/speed.py story MODEL_DIR --peer-python PYTHON [--against CHECKOUT]
    python benchmarks/speed.py knowledge MODEL_DIR DATA --peer-python PYTHON [--against CHECKOUT]

`memn2n`, `linked` and `dmn_plus` train on bAbI 10k task 2, through `Answerer.fit` and through Keras's own
`fit`; CHECKOUT is another version of this project. `story` and `knowledge` answer one question at a time,
from bAbI task 1 and from WikiMovies. PYTHON has the packages that peers.py names.

Each contestant is a process that takes a turn for each line on its standard input, and then prints
`rate N M`, in examples a second of wall time and of CPU time. A COMMAND may leave out M. The first turn
warms up and does not count. On a busy machine, compare on one core: `taskset -c 0 python ... --cpu-time`.
"""

import argparse
import json
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import babi

import keras_memqa as mq

HERE = Path(__file__).parent
QUESTIONS = 100
BATCH_SIZES = {"memn2n": "32", "linked": "32", "dmn_plus": "128"}


def asked(work, data=None):
    """Questions and what the reader is given: the story, or the article that the question names."""
    if work == "story":
        return [(example.question, example.context) for example in babi.read(1, "test")[:QUESTIONS]]
    articles = mq.knowledge.read_documents(Path(data, "wikimovies/wiki.txt"))
    named = {article.title: article.text for article in articles if len(article.title) > 10}
    questions = [e.question for e in mq.data.read_examples(Path(data, "wikimovies/dev.txt"), "wikimovies")]
    found = [(q, text) for q in questions[::20] for title, text in named.items() if title in q]
    return found[:: max(1, len(found) // QUESTIONS)][:QUESTIONS]


def contestants(arguments, scratch):
    ours, peer = [sys.executable, HERE / "contestants.py"], [arguments.peer_python, HERE / "peers.py"]
    other_version = ["env", f"PYTHONPATH={arguments.against}"]
    if arguments.work in BATCH_SIZES:
        work = [arguments.work, BATCH_SIZES[arguments.work]]
        commands = {"keras-memqa": [*ours, "fit", *work], "stock fit": [*ours, "stock", *work]}
        if arguments.against:
            script = arguments.against / "benchmarks" / "contestants.py"
            commands["other version"] = [*other_version, sys.executable, script, "fit", *work]
        elif arguments.work == "memn2n":
            commands["plain Keras"] = [*ours, "plain"]
        if arguments.work == "memn2n" and arguments.peer_python:
            file = next((mq.data.download("babi") / "en-10k").glob("qa2_*_train.txt"))
            commands["ParlAI"] = [*peer, "parlai", file]
        return commands
    model, *data = arguments.paths
    questions = Path(scratch, "questions.json")
    questions.write_text(json.dumps(asked(arguments.work, *data)))
    commands = {"keras-memqa": [*ours, "export", model, questions]}
    if arguments.against:
        commands["other version"] = [*other_version, *commands["keras-memqa"]]
    return commands | ({"DistilBERT": [*peer, "distilbert", questions]} if arguments.peer_python else {})


def turn(process, cpu_time):
    print(file=process.stdin, flush=True)
    for line in process.stdout:
        if line.startswith("rate "):
            return float(line.split()[2 if cpu_time else 1])
    sys.exit(f"{process.args} ended without a rate")


def spread(values, digits):
    return "{:,.{d}f} ({:,.{d}f} to {:,.{d}f})".format(
        statistics.median(values), min(values), max(values), d=digits
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("work", choices=[*BATCH_SIZES, "story", "knowledge"])
    parser.add_argument("paths", nargs="*")
    parser.add_argument("--peer-python")
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--cpu-time", action="store_true")
    parsed = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        commands = contestants(parsed, folder)
        commands |= {name: shlex.split(command) for name, command in (p.split("=", 1) for p in parsed.peer)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        processes = {name: subprocess.Popen(command, **pipes) for name, command in commands.items()}
        try:
            _warm_up, *turns = [
                {name: turn(process, parsed.cpu_time) for name, process in processes.items()}
                for _ in range(parsed.turns + 1)
            ]
        finally:
            for process in processes.values():
                process.terminate()
    print(f"| {parsed.work} | Examples a second | Ours is faster by |\n| --- | ---: | ---: |")
    for name in commands:
        ratios = [rates["keras-memqa"] / rates[name] for rates in turns]
        print(f"| {name} | {spread([rates[name] for rates in turns], 0)} | {spread(ratios, 2)} |")
