"""From launch to 95% on a bAbI task's validation data, with this checkout and with another, in turns.

    git worktree add ../released 69d899c
    python benchmarks/time_to_95.py ../released
    python benchmarks/time_to_95.py ../released --task 19 --whole

`--whole` times the training to its end, which shows whether a wait has only been put off.
On a busy machine, go by the CPU time.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from keras_memqa import data

HERE = Path(__file__).resolve().parents[1]
_BUILD = """
import os, sys, keras, keras_memqa as mq
train = mq.data.read_examples(sys.argv[1], "babi")
qa = mq.Answerer.build(mq.tasks.StoryQA.from_examples(train), sys.argv[2])
"""
TO_95_PERCENT = f"""{_BUILD}
done = keras.callbacks.LambdaCallback(on_epoch_end=lambda _, logs: logs["val_accuracy"] < 0.95 or os._exit(0))
qa.fit(train, verbose=False, callbacks=[done])
sys.exit("95% was not reached")
"""
TO_THE_END = f"""{_BUILD}
qa.fit(train, verbose=False)
os._exit(0)
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_gigabytes: float

    def __str__(self):
        return f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, {self.peak_gigabytes:.2f} GB"


def timed(*arguments, checkout=HERE):
    """What a fresh Python process costs. It imports the package from `checkout`, where it starts."""
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, cwd=checkout, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6)


def training_file(task):
    return next((data.download("babi") / "en").glob(f"qa{task}_*_train.txt")).resolve()


def compare(arguments):
    script = TO_THE_END if arguments.whole else TO_95_PERCENT
    command = ["-c", script, training_file(arguments.task), arguments.model]
    ratios = []
    cpu_ratios = []
    for _ in range(arguments.rounds):
        ours = timed(*command)
        theirs = timed(*command, checkout=arguments.other)
        print(f"this checkout: {ours}; the other: {theirs}", flush=True)
        ratios.append(ours.seconds / theirs.seconds)
        cpu_ratios.append(ours.cpu_seconds / theirs.cpu_seconds)
    print(f"median ratio: {statistics.median(ratios):.2f}, and {statistics.median(cpu_ratios):.2f} of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("other", type=Path, help="the folder of another checkout")
    parser.add_argument("--task", type=int, default=1)
    parser.add_argument("--model", default="linked")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--whole", action="store_true", help="train to the end")
    arguments = parser.parse_args()
    if not (arguments.other / "keras_memqa").is_dir():  # else the installed package would be timed twice
        parser.error(f"{arguments.other} has no folder keras_memqa")
    compare(arguments)
