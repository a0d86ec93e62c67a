"""Learns the decision from what the frozen networks find, on documents that the adapter has not seen."""

from collections.abc import Sequence

import keras

from keras_memqa.knowledge.passages.chunks import passages_of
from keras_memqa.knowledge.passages.store import Passages
from keras_memqa.models import passage_reader
from keras_memqa.tasks.knowledge.passages.networks import Networks
from keras_memqa.tasks.knowledge.passages.supervision import Row, Supervision, stacked
from keras_memqa.tasks.knowledge.passages.task import SPEC
from pretraining.passages.sets import Collection

_STEPS = 600


def rows_of(collection: Collection, networks: Networks) -> list[Row]:
    passages = Passages.index(passages_of(collection.documents), networks.encoder, verbose=True)
    return list(map(Supervision(networks, passages).row, collection.questions))


def trained_decision(rows: Sequence[Row]) -> keras.Model:
    """On all the rows at once, from zeros, so that the same rows give the same weights."""
    model = passage_reader(SPEC, trained=False)
    rate = keras.optimizers.schedules.CosineDecay(0.05, _STEPS)
    model.compile(keras.optimizers.AdamW(rate, weight_decay=0.01), jit_compile=False)
    inputs, targets = keras.tree.map_structure(lambda column: column.to_tensor(), stacked(rows))
    for _ in range(_STEPS):
        model.train_on_batch(inputs, targets)
    return model
