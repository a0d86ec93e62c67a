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
# For all but the default model, since an epoch takes minutes on a CPU.
SHORT = {"epochs": 1}
LENGTHS = [0, 500, 750, 1000, np.inf]


def made_questions(data):
    if not (FOLDER / "questions.jsonl").exists():
        examples = mq.data.read_examples(data / "cnn_stories", "cnn-stories")
        mq.data.write_examples(examples, FOLDER / "questions.jsonl")
    return mq.data.read_examples(FOLDER / "questions.jsonl")


def cnn(data, model, settings=None, **options):
    train, test = made_questions(data), mq.data.read_examples(data / "cnn" / "questions", "cnn")
    if not catalog.architecture("cloze", model).options:
        train = train[:300]  # a baseline only calibrates its confidence
    answerer = trained(mq.tasks.ClozeQA.from_examples(train), train, model, options=options, **settings or {})
    found = figures(answerer, test) | {"training_questions": len(train)}
    if "others" in answerer.model.output:  # the same weights, made to choose an entity of the article
        restricted = keras.Model(answerer.model.input, {"mentions": answerer.model.output["mentions"]})
        answerer = mq.Answerer(answerer.task, restricted)
        found["accuracy_restricted"] = answerer.evaluate(test)["accuracy"]
    right = np.array(answerer.task.score(test, answerer.predict(test))["accuracy"])
    group = np.digitize([len(example.context.split()) for example in test], LENGTHS) - 1
    return found | {"by_length": [[int((group == g).sum()), right[group == g].mean()] for g in range(4)]}


def cbt(data, model=None):
    train, test = (
        mq.data.read_examples((data / "cbt").glob(f"cbtest_NE_{name}_*"), "cbt") for name in ("valid", "test")
    )
    return figures(trained(mq.tasks.ClozeQA.from_examples(train), train, model), test)


def plot(_):
    figure = Figure(figsize=(7.5, 3.6), layout="constrained")
    axes = figure.subplots()
    shown = ["attentive_reader", "impatient_reader", "attentive_reader-plain", "uniform_reader", "deep_lstm"]
    for name, marker in zip([*shown, "max_frequency"], "osD^v.", strict=True):
        counts, accuracy = np.array(json.loads((FOLDER / f"{name}.json").read_text())["by_length"]).T
        axes.plot(100 * accuracy, marker=marker, label=name, linestyle="-" if name in shown else ":")
    ranges = ["under 500", "500 to 749", "750 to 999", "1,000 or more"]
    axes.set_xticks(range(4), [f"{name}\n({count:.0f})" for name, count in zip(ranges, counts, strict=True)])
    axes.set(xlabel="Tokens in the article (test questions)", ylabel="Accuracy, %", ylim=(0, 80))
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(RUNS.resolve().parent.parent / "docs" / "lengths.png", dpi=110)
    return {}


BENCHMARKS = {model: partial(cnn, model=model) for model in catalog.MODELS["cloze"]} | {
    **{
        model: partial(cnn, model=model, settings=SHORT)
        for model in ("impatient_reader", "uniform_reader", "deep_lstm")
    },
    "attentive_reader-no-features": partial(cnn, model="attentive_reader", settings=SHORT, features=False),
    "attentive_reader-plain": partial(cnn, model="attentive_reader", settings=SHORT, **PLAIN),
    "cbt": cbt,
    "cbt-word_distance": partial(cbt, model="word_distance"),
    "plot": plot,
}

if __name__ == "__main__":
    main("cloze", BENCHMARKS, __doc__)
