"""Test error against the number of training examples. It goes on where it stopped, like babi.py.

python benchmarks/sizes.py sizes.png
"""

import sys
from argparse import Namespace

import babi
from matplotlib.figure import Figure

MODELS = ["linked", "memn2n", "babi_rnn"]
TASKS = {1: "one supporting fact", 4: "two arguments", 16: "induction"}
# Each size's set, and how much of it is taken.
SIZES = {100: ("en", 100), 250: ("en", 250), 1000: ("en", None), 10_000: ("en-10k", None)}


def error(model, task, set_name, size):
    options = {"set_name": set_name, "size": size, "joint": False, "keep": False, "set": []}
    name = babi.run(Namespace(model=model, tasks=[task], seeds=[1], **options))
    return 100 * (1 - babi.results(name)[1][task]["accuracy"])


def draw(picture):
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    for axes, (task, title) in zip(figure.subplots(1, len(TASKS), sharey=True), TASKS.items(), strict=True):
        for model, marker in zip(MODELS, "os^", strict=True):
            errors = [error(model, task, *source) for source in SIZES.values()]
            axes.plot(
                list(SIZES), errors, marker=marker, label=model, clip_on=False, zorder=3 + (model == "linked")
            )
        axes.axhline(5, color="0.6", linestyle=":", label="pass mark")
        axes.set(title=f"Task {task}: {title}", xlabel="Training examples", xscale="log", ylim=(0, 85))
        axes.set_xticks(list(SIZES), [f"{size:,}" for size in SIZES])
        axes.minorticks_off()
    figure.axes[0].set_ylabel("Test error, %")
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False
    )
    figure.savefig(picture, dpi=110)


if __name__ == "__main__":
    draw(sys.argv[1])
