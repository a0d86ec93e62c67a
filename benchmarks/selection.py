"""MAP and MRR of the select models on WikiQA, whose dev file validates.

python benchmarks/selection.py DATA [RUN ...]
"""

from functools import partial

from runner import ENCODER, GLOVE, WIDE_VECTORS, figures, main, trained

import keras_memqa as mq

CROSS_ENCODER = "hf://cross-encoder/ms-marco-MiniLM-L6-v2"


def wikiqa(data, model=None, vectors=GLOVE, encoder=None, labels=None, seeds=(0,)):
    train, valid, test = (
        mq.data.read_examples(data / "wikiqa" / f"WikiQA-{name}.tsv", "wikiqa")
        for name in ("train", "dev", "test")
    )
    meanings = mq.SentenceEncoder.from_preset(encoder) if encoder else vectors and data / vectors
    task = mq.tasks.SelectQA.from_examples(train[:labels], meanings)
    return {
        f"seed {seed}": figures(trained(task, train[:labels], model, valid, seed), test) for seed in seeds
    }


BENCHMARKS = {
    "word_count": partial(wikiqa, model="word_count", vectors=None),
    "weighted_word_count": partial(wikiqa, model="weighted_word_count", vectors=None),
    "kv_memnn": partial(wikiqa, seeds=range(3)),
    "kv_memnn-wide": partial(wikiqa, vectors=WIDE_VECTORS, seeds=range(3)),
    "kv_memnn-no-vectors": partial(wikiqa, vectors=None),
    "memn2n": partial(wikiqa, model="memn2n"),
    "encoder-no-labels": partial(wikiqa, encoder=ENCODER, labels=0),
    "cross-encoder-no-labels": partial(wikiqa, encoder=CROSS_ENCODER, labels=0),
    "cross-encoder": partial(wikiqa, encoder=CROSS_ENCODER),
}

if __name__ == "__main__":
    main("selection", BENCHMARKS, __doc__)
