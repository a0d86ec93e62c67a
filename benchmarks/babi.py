"""Trains story models on bAbI tasks, and prints the table for docs/results.md.

    python benchmarks/babi.py run linked --seeds 1 2 3
    python benchmarks/babi.py run dmn_plus --set-name en-10k --tasks 1 2 --set epochs=30
    python benchmarks/babi.py table linked memn2n

Each finished run is a file in benchmarks/runs, so the same command goes on where it stopped.
The test file is read only after training has ended.
"""

import argparse
import json
import multiprocessing
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from keras_memqa import catalog, data
from keras_memqa.cli.job import parse_settings

RUNS = Path(__file__).parent / "runs"
TASKS = list(range(1, 21))
# Test error in percent. babi_rnn: Merity's post. The others: each model's paper.
PUBLISHED = {
    "babi_rnn": "47.9 63.0 79.5 37.1 38.1 49.3 21.1 22.8 36.0 52.3 "
    "25.1 23.6 5.6 65.2 67.6 49.4 50.9 9.2 91.0 9.3",
    "memn2n": "0.0 8.3 40.3 2.8 13.1 7.6 17.3 10.0 13.2 15.1 0.9 0.2 0.4 1.7 0.0 1.3 51.0 11.1 82.8 0.0",
    "dmn": "0.0 1.8 4.8 0.0 0.7 0.0 3.1 3.5 0.0 2.5 0.1 0.0 0.2 0.0 0.0 0.6 40.4 4.7 65.5 0.0",
    "dmn_plus,en-10k": "0.0 0.3 1.1 0.0 0.5 0.0 2.4 0.0 0.0 0.0 0.0 0.0 0.0 0.2 0.0 45.3 4.2 2.1 0.0 0.0",
}


def read(task, split, set_name="en"):
    return data.read_examples((data.download("babi") / set_name).glob(f"qa{task}_*_{split}.txt"), "babi")


def train(model, examples, seed, settings=()):
    import keras_memqa as mq

    options, recipe = parse_settings(settings, catalog.architecture("story", model))
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(examples), model, seed, **options)
    answerer.fit(examples, seed=seed, verbose=False, **recipe)
    return answerer


def apart(function, *arguments):
    """Calls it in a process of its own. TensorFlow keeps what XLA has compiled until its process ends."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def result_file(folder, task, seed):
    return folder / f"task{task}-seed{seed}.json"


def train_and_score(arguments, folder, tasks, seed):
    examples = [e for task in tasks for e in read(task, "train", arguments.set_name)[: arguments.size]]
    if not examples:
        print(f"task {tasks}: there is no training file")
        return
    start = time.process_time()
    answerer = train(arguments.model, examples, seed, arguments.set)
    seconds = (time.process_time() - start) / len(tasks)
    if arguments.keep:
        answerer.save(folder / f"model-{'joint' if arguments.joint else tasks[0]}-seed{seed}")
    history = answerer.record["history"]
    by_run = {r["run"]: max(s["val_accuracy"] for s in history if s["run"] == r["run"]) for r in history}
    for task in tasks:
        figures = answerer.evaluate(read(task, "test", arguments.set_name))
        result = {"task": task, "seed": seed, "seconds": seconds, "epochs": len(history)}
        result |= {"validation_by_run": list(by_run.values()), **figures}
        result_file(folder, task, seed).write_text(json.dumps(result))
        print(folder.name, result, flush=True)


def run(arguments):
    """Makes the runs that are missing, and returns their name."""
    parts = [arguments.model, *[arguments.set_name] * (arguments.set_name != "en")]
    parts += [f"size={arguments.size}"] * bool(arguments.size) + ["joint"] * arguments.joint + arguments.set
    folder = RUNS / "babi" / ",".join(parts)
    folder.mkdir(parents=True, exist_ok=True)
    for seed in arguments.seeds:
        for tasks in [arguments.tasks] if arguments.joint else [[task] for task in arguments.tasks]:
            if not all(result_file(folder, task, seed).exists() for task in tasks):
                apart(train_and_score, arguments, folder, tasks, seed)
    return folder.name


def results(name):
    """A run's results by seed and task."""
    by_seed = {}
    for file in sorted((RUNS / "babi" / name).glob("task*.json")):
        result = json.loads(file.read_text())
        by_seed.setdefault(result["seed"], {})[result["task"]] = result
    return dict(sorted(by_seed.items()))


def table(arguments):
    columns = {}
    for name in arguments.names:
        for seed, by_task in results(name).items():
            errors = {task: 100 * (1 - result["accuracy"]) for task, result in by_task.items()}
            columns[f"`{name}`, seed {seed}"] = (errors, by_task)
        if name in PUBLISHED:
            columns[f"`{name.split(',')[0]}`, published"] = (
                dict(enumerate(map(float, PUBLISHED[name].split()), 1)),
                {},
            )

    def cell(task, errors, by_task):
        runs = len(by_task[task]["validation_by_run"]) if task in by_task else 1
        return f"{errors[task]:.1f}" + f" ({runs})" * (runs > 1) if task in errors else ""

    def unseen_error(by_task):
        return f"{statistics.mean(100 * (1 - r['accuracy_unseen']) for r in by_task.values()):.2f}"

    rows = [["Task", *columns], ["---"] + ["---:"] * len(columns)]
    rows += [
        [task, *(cell(task, *c) for c in columns.values())]
        for task in TASKS
        if any(task in e for e, _ in columns.values())
    ]
    summaries = {
        "**Mean**": lambda errors, _: f"**{statistics.mean(errors.values()):.2f}**",
        "Failed": lambda errors, _: (
            f"{sum(round(error, 1) > 5 for error in errors.values())} of {len(errors)}"
        ),
        "Mean, unseen examples only": lambda _, by_task: unseen_error(by_task) if by_task else "",
        "Minutes of CPU time": lambda _, by_task: (
            f"{sum(r['seconds'] for r in by_task.values()) / 60:.0f}" if by_task else ""
        ),
    }
    rows += [
        [label, *(summary(*column) for column in columns.values())] for label, summary in summaries.items()
    ]
    print("\n".join("| " + " | ".join(map(str, row)) + " |" for row in rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("run")
    command.add_argument("model", choices=catalog.MODELS["story"])
    command.add_argument("--tasks", type=int, nargs="+", default=TASKS)
    command.add_argument("--seeds", type=int, nargs="+", default=[1])
    command.add_argument("--set-name", default="en", choices=["en", "en-10k"])
    command.add_argument("--size", type=int, help="examples a task, validation included")
    command.add_argument("--joint", action="store_true", help="one model for all the tasks")
    command.add_argument("--keep", action="store_true", help="save each model beside its result")
    command.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    command.set_defaults(command=run)
    command = commands.add_parser("table")
    command.add_argument("names", nargs="+", help="folders in benchmarks/runs/babi")
    command.set_defaults(command=table)
    parsed = parser.parse_args()
    parsed.command(parsed)
