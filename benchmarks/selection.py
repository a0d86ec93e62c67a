"""MAP, MRR and the F1 of answer triggering of the select models on WikiQA, whose dev file validates.

`f1` is that of its own nulls, and `f1_dev_threshold` that of the threshold that suits the dev file best.

python benchmarks/selection.py DATA [RUN ...]
"""

from functools import partial

import numpy as np
from runner import ENCODER, GLOVE, WIDE_VECTORS, figures, main, trained

import keras_memqa as mq
from keras_memqa.tasks.select.metrics import triggering_f1

CROSS_ENCODER = "hf://cross-encoder/ms-marco-MiniLM-L6-v2"


def wikiqa(
    data, model=None, vectors=GLOVE, encoder=None, labels=None, unanswerable=True, seeds=(0,), **fitting
):
    train, valid, test = (
        mq.data.read_examples(data / "wikiqa" / f"WikiQA-{name}.tsv", "wikiqa")
        for name in ("train", "dev", "test")
    )
    train = [example for example in train if example.answers or unanswerable][:labels]
    meanings = mq.SentenceEncoder.from_preset(encoder) if encoder else vectors and data / vectors
    task = mq.tasks.SelectQA.from_examples(train, meanings)
    results = {}
    for seed in seeds:
        answerer = trained(task, train, model, valid, seed, **fitting)
        on_valid, on_test = f1_by_threshold(answerer, valid), f1_by_threshold(answerer, test)
        results[f"seed {seed}"] = figures(answerer, test) | {"f1_dev_threshold": on_test[np.argmax(on_valid)]}
    return results


def f1_by_threshold(answerer, examples):
    """F1 if each question were answered where its best sentence's score reaches 0, 0.01, 0.02, ..."""
    best = [answer.answers[0] for answer in answerer.predict(examples)]
    scores = np.array([one.score for one in best])
    is_right = np.array([one.text in example.answers for one, example in zip(best, examples, strict=True)])
    answerable = sum(bool(example.answers) for example in examples)
    answered = [scores >= threshold for threshold in np.arange(0, 1, 0.01)]
    return [float(triggering_f1((is_right & chosen).sum(), chosen.sum(), answerable)) for chosen in answered]


BENCHMARKS = {
    "word_count": partial(wikiqa, model="word_count", vectors=None),
    "weighted_word_count": partial(wikiqa, model="weighted_word_count", vectors=None),
    "kv_memnn": partial(wikiqa, seeds=range(3)),
    "kv_memnn-answerable-only": partial(wikiqa, unanswerable=False),
    "kv_memnn-wide": partial(wikiqa, vectors=WIDE_VECTORS, seeds=range(3)),
    "kv_memnn-no-vectors": partial(wikiqa, vectors=None),
    "memn2n": partial(wikiqa, model="memn2n"),
    "encoder-no-labels": partial(wikiqa, encoder=ENCODER, labels=0),
    "cross-encoder-no-labels": partial(wikiqa, encoder=CROSS_ENCODER, labels=0),
    "cross-encoder": partial(wikiqa, encoder=CROSS_ENCODER, precision="mixed_bfloat16"),
}

if __name__ == "__main__":
    main("selection", BENCHMARKS, __doc__)
