"""Accuracy of the cloze models on CNN and the Children's Book Test.

    python benchmarks/cloze.py DATA [RUN ...]

DATA holds cnn/questions, cnn_stories and cbt. The last run draws docs/lengths.png.
"""

import json
from functools import partial

import keras
import numpy as np
from matplotlib.figure import Figure
from runner import RUNS, figures, main, trained

import keras_memqa as mq
from keras_memqa import catalog

FOLDER = RUNS / "cloze"
PLAIN = {"pointer": False, "features": False}
# How many of the questions each run learns from, so that it takes minutes on one core.
QUESTIONS = 4_000
QUESTIONS_FOR_DEFAULT = 12_000
QUESTIONS_FOR_BASELINE = 300  # which only calibrates its confidence
LENGTHS = [0, 500, 750, 1000, np.inf]
BASELINES = [name for name, entry in catalog.MODELS["cloze"].items() if not entry.options]
PLOTTED = [
    "attentive_reader",
    "attentive_reader-plain",
    "impatient_reader-plain",
    "deep_lstm",
    "uniform_reader",
    "max_frequency",
]


def made_questions(data):
    if not (FOLDER / "questions.jsonl").exists():
        examples = mq.data.read_examples(data / "cnn_stories", "cnn-stories")
        mq.data.write_examples(examples, FOLDER / "questions.jsonl")
    return mq.data.read_examples(FOLDER / "questions.jsonl")


def cnn(data, model, questions=QUESTIONS, **options):
    made = made_questions(data)
    test = mq.data.read_examples(data / "cnn" / "questions", "cnn")
    answerer = trained(mq.tasks.ClozeQA.from_examples(made), made[:questions], model, options=options)
    answers = answerer.predict(test)
    right = np.array(answerer.task.accuracy(test, answers))
    group = np.digitize([len(example.context.split()) for example in test], LENGTHS) - 1
    found = {
        "accuracy": right.mean(),
        "training_questions": questions,
        "validation": [round(epoch["val_accuracy"], 4) for epoch in answerer.record["history"]],
        "by_length": [[int((group == g).sum()), right[group == g].mean()] for g in range(4)],
    }
    if "others" in answerer.model.output:
        unanswered = [answer.asked for answer in answers if not answer.text]
        found["unanswered"] = len(unanswered)
        found["accuracy_restricted"] = (right.sum() + right_if_restricted(answerer, unanswered)) / len(test)
    return found


def right_if_restricted(answerer, examples):
    """How many the same weights get right, when made to choose an entity of the article."""
    restricted = keras.Model(answerer.model.input, {"mentions": answerer.model.output["mentions"]})
    answers = mq.Answerer(answerer.task, restricted).predict(examples)
    return sum(answerer.task.accuracy(examples, answers))


def cbt(data, model=None):
    train, test = (
        mq.data.read_examples((data / "cbt").glob(f"cbtest_NE_{name}_*"), "cbt") for name in ("valid", "test")
    )
    return figures(trained(mq.tasks.ClozeQA.from_examples(train), train, model), test)


def plot(_):
    figure = Figure(figsize=(7.5, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, marker in zip(PLOTTED, "osD^v.", strict=True):
        counts, accuracy = np.array(json.loads((FOLDER / f"{name}.json").read_text())["by_length"]).T
        axes.plot(100 * accuracy, marker=marker, label=name, linestyle=":" if name in BASELINES else "-")
    ranges = ["under 500", "500 to 749", "750 to 999", "1,000 or more"]
    axes.set_xticks(range(4), [f"{name}\n({count:.0f})" for name, count in zip(ranges, counts, strict=True)])
    axes.set(xlabel="Tokens in the article (test questions)", ylabel="Accuracy, %", ylim=(0, 80))
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(RUNS.resolve().parent.parent / "docs" / "lengths.png", dpi=110)
    return {}


BENCHMARKS = {
    **{model: partial(cnn, model=model, questions=QUESTIONS_FOR_BASELINE) for model in BASELINES},
    "deep_lstm": partial(cnn, model="deep_lstm"),
    "uniform_reader": partial(cnn, model="uniform_reader"),
    "attentive_reader-plain": partial(cnn, model="attentive_reader", **PLAIN),
    "impatient_reader-plain": partial(cnn, model="impatient_reader", **PLAIN),
    "attentive_reader-no-features": partial(cnn, model="attentive_reader", features=False),
    "impatient_reader": partial(cnn, model="impatient_reader"),
    "attentive_reader": partial(cnn, model="attentive_reader", questions=QUESTIONS_FOR_DEFAULT),
    "cbt": cbt,
    "cbt-word_distance": partial(cbt, model="word_distance"),
    "plot": plot,
}

if __name__ == "__main__":
    main("cloze", BENCHMARKS, __doc__)
