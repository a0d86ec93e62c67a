"""From launch to a loaded `kv_memnn` model and to its first answer, for 1,000 and 100,000 rows of 20 columns.

    python benchmarks/knowledge_load.py [--folder KEEP_MODELS_HERE] [--turns 5] [--cpu-time]

The networks are untrained, since a network's size does not depend on the rows. Each turn is a new process
for each model. The first turn fills the system's file cache and does not count.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tables import write_csv

SIZES = (1000, 100_000)
BUILD = """
import sys, keras_memqa as mq
mq.Answerer.build(mq.tasks.KnowledgeQA.from_facts(mq.knowledge.read_table(sys.argv[1]))).save(sys.argv[2])
"""
LOAD = """
import os, sys, time, keras_memqa as mq
qa = mq.load(sys.argv[1])
print(time.time(), time.process_time())
qa.ask("What is the price of order 1000042?")
print(time.time(), time.process_time(), flush=True)
os._exit(0)
"""
STAGES = ("Loaded", "First answer")


def model_of(count, folder):
    model = folder / f"orders-{count}"
    if not model.exists():
        write_csv(model.with_suffix(".csv"), count)
        subprocess.run([sys.executable, "-c", BUILD, model.with_suffix(".csv"), model], check=True)
    return model


def seconds_to_stages(model, cpu_time):
    launch = time.time()
    printed = subprocess.check_output([sys.executable, "-c", LOAD, model], text=True)
    clocks = [map(float, line.split()) for line in printed.splitlines()]
    return [cpu if cpu_time else wall - launch for wall, cpu in clocks]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--cpu-time", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folder or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        models = [model_of(count, folder) for count in SIZES]
        _warm_up, *turns = [
            [seconds_to_stages(model, options.cpu_time) for model in models] for _ in range(options.turns + 1)
        ]
    print(f"| From launch | {SIZES[0]:,} rows | {SIZES[1]:,} rows | Ratio |\n| --- | ---: | ---: | ---: |")
    for stage, name in enumerate(STAGES):
        small, large = (statistics.median(turn[size][stage] for turn in turns) for size in range(len(SIZES)))
        ratios = [of_large[stage] / of_small[stage] for of_small, of_large in turns]
        spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {name} | {small:.1f} s | {large:.1f} s | {spread} |")
