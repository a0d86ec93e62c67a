from pathlib import Path
from typing import Any


def draw_learning_curve(history: list[dict[str, Any]], path: Path) -> None:
    """The losses and the validation accuracy by epoch, run after run, with the kept epoch marked."""
    from matplotlib.figure import Figure  # here, so that answering does not wait for it
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    figure = Figure(figsize=(9, 3.4), layout="constrained")
    losses, accuracy = figure.subplots(1, 2, sharex=True)
    lines = [
        (losses, "loss", "training", "tab:blue"),
        (losses, "val_loss", "validation", "tab:orange"),
        (accuracy, "val_accuracy", None, "tab:orange"),
    ]
    runs = sorted({record["run"] for record in history})
    for run in runs:
        epochs = [epoch for epoch, record in enumerate(history, 1) if record["run"] == run]
        for axes, name, label, colour in lines:
            values = [history[epoch - 1][name] for epoch in epochs]
            axes.plot(
                epochs, values, ".-", color=colour, markersize=3, label=label if run == runs[0] else None
            )
            if run != runs[0]:
                axes.axvline(epochs[0] - 0.5, color="0.8", linewidth=1)
    for epoch, record in enumerate(history, 1):
        if record.get("kept"):
            accuracy.plot(epoch, record["val_accuracy"], "ko", label=f"kept: {record['val_accuracy']:.1%}")
    xlabel = "Epoch" if len(runs) == 1 else f"Epoch, over {len(runs)} runs"
    losses.set(title="Loss", xlabel=xlabel, ylim=(0, None))
    accuracy.set(title="Validation accuracy", xlabel=xlabel, ylim=(0, 1.04))
    accuracy.yaxis.set_major_formatter(PercentFormatter(1))
    accuracy.xaxis.set_major_locator(MaxNLocator(integer=True))
    losses.legend()
    accuracy.legend(loc="lower right")
    figure.savefig(path, dpi=110)
