"""Accuracy of one network on sentiment and tags.

    python benchmarks/many_tasks.py DATA [RUN ...]

DATA holds sst, pos, babi and glove. The run `sst2` also draws docs/passes.png.
"""

import dataclasses
from collections import Counter, defaultdict
from functools import partial

import babi
import numpy as np
from matplotlib.figure import Figure
from runner import GLOVE, RUNS, WIDE_VECTORS, figures, main, trained

import keras_memqa as mq

ENCODER = "hf://intfloat/e5-small-v2"
TURNING = "The cast is charming and the first hour is fun, but the film ends up a dull mess."


def sentiment(data, format):
    return (mq.data.read_examples(data / "sst" / f"{name}.txt", format) for name in ("train", "dev", "test"))


def sst(data, format="sst2", model=None, vectors=GLOVE, draw=False, **options):
    train, valid, test = sentiment(data, format)
    task = mq.tasks.ClassifyQA.from_examples(train, data / vectors)
    answerer = trained(task, train, model, valid, options=options)
    if draw:
        draw_passes(answerer.ask(TURNING))
    return figures(answerer, test)


def sst_with_encoder(data, **options):
    """From the whole sentences alone, since their phrases have five times the words."""
    train, valid, test = sentiment(data, "sst2")
    train = [dataclasses.replace(example, parts=()) for example in train]
    task = mq.tasks.ClassifyQA.from_examples(train, mq.SentenceEncoder.from_preset(ENCODER))
    return figures(trained(task, train, None, valid, options=options, precision="mixed_bfloat16"), test)


def draw_passes(answer):
    figure = Figure(figsize=(9, 2), layout="constrained")
    axes, view = figure.subplots(), answer.view
    figure.colorbar(axes.imshow(view.weights, cmap="Oranges", vmin=0, aspect="auto"), label="Attention")
    axes.set_xticks(range(len(view.pieces)), view.pieces, rotation=45, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(view.weights)), [f"Pass {step + 1}" for step in range(len(view.weights))])
    axes.set_title(f"{answer.text}, {answer.confidence:.0%}")
    figure.savefig(RUNS.resolve().parent.parent / "docs" / "passes.png", dpi=110)


def stories_and_sentiment(data):
    """One `dmn` as a story model. It sees SST's whole sentences only."""
    train, valid, test = sentiment(data, "sst2")
    stories, held = mq.data.hold_out(babi.read(1, "train"))
    task = mq.tasks.StoryQA.from_examples(train + stories, data / GLOVE)
    answerer = trained(task, train + stories, "dmn", valid + held, epochs=10, learning_rate=0.005, restarts=1)
    return {"sst2": figures(answerer, test), "babi-1": answerer.evaluate(babi.read(1, "test"))}


def treebank(data):
    return (
        mq.data.read_examples(data / f"pos/en_ewt-ud-{name}.conllu", "conllu")
        for name in ("train", "dev", "test")
    )


def tags(data, model=None):
    train, valid, test = treebank(data)
    return figures(trained(mq.tasks.TagQA.from_examples(train), train, model, valid), test)


def commonest_tags(data):
    train, _, test = (
        [pair for e in side for pair in zip(e.tokens, e.answers, strict=True)] for side in treebank(data)
    )
    counts, overall = defaultdict(Counter), Counter(tag for _, tag in train)
    for token, tag in train:
        counts[token][tag] += 1
    return {
        "accuracy": np.mean([counts.get(token, overall).most_common(1)[0][0] == tag for token, tag in test])
    }


BENCHMARKS = {
    "sst2": partial(sst, draw=True),
    **{f"sst2-passes-{passes}": partial(sst, passes=passes) for passes in (0, 1, 3)},
    "sst2-attentive_reader": partial(sst, model="attentive_reader"),
    "sst2-wide": partial(sst, vectors=WIDE_VECTORS),
    "sst2-encoder": sst_with_encoder,
    "sst2-encoder-frozen": partial(sst_with_encoder, finetune=False),
    "sst5-wide": partial(sst, format="sst", vectors=WIDE_VECTORS),
    "stories-and-sentiment": stories_and_sentiment,
    "tags": tags,
    "tags-attentive_reader": partial(tags, model="attentive_reader"),
    "tags-commonest": commonest_tags,
}

if __name__ == "__main__":
    main("many_tasks", BENCHMARKS, __doc__)
