"""speed.py's contestants that run on TensorFlow."""

import json
import sys
import tempfile
from pathlib import Path

import babi
import keras
import tensorflow as tf
from peers import turns

import keras_memqa as mq
from keras_memqa.batching.buckets import padded


def task_2(model):
    examples = babi.read(2, "train", "en-10k")
    return mq.Answerer.build(mq.tasks.StoryQA.from_examples(examples), model), *mq.data.hold_out(examples)


def fit(model, batch_size):
    """A turn is an epoch of `fit`, validation included."""
    answerer, train, valid = task_2(model)
    clock = turns(len(train))
    timer = keras.callbacks.LambdaCallback(on_epoch_begin=lambda *_: next(clock))
    settings = {"batch_size": int(batch_size), "linear_start": 0, "patience": 0}
    answerer.fit(train, valid, verbose=False, callbacks=[timer], **settings)


def stock(model, batch_size):
    """The same through Keras's own `fit`, with `compile()`'s defaults."""
    answerer, train, valid = task_2(model)
    train_set, valid_set = answerer.task.datasets(train, valid, int(batch_size))
    clock = turns(len(train))
    timer = keras.callbacks.LambdaCallback(on_epoch_begin=lambda *_: next(clock))
    answerer.model.compile()
    answerer.model.fit(train_set, validation_data=valid_set, epochs=100, callbacks=[timer], verbose=0)


def plain():
    """The same memn2n on arrays padded to its 50 facts, with Keras's own `compile` and `fit`."""
    answerer, train, _ = task_2("memn2n")
    inputs, targets = tf.nest.map_structure(padded, answerer.task.encode_examples(train))
    inputs["story"] = mq.layers.RecentFacts(50)(inputs["story"])
    model = keras.Model(answerer.model.input, answerer.model.output["logits"])
    model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True))
    inputs, labels = tf.nest.map_structure(lambda t: t.numpy(), (inputs, targets["labels"][:, 0] - 1))
    for _ in turns(len(train)):
        model.fit(inputs, labels, verbose=0)


def served(folder):
    """A function from `(question, context)` pairs to answers: the model's export, in a session."""
    answerer, session = mq.load(folder), tf.compat.v1.Session(graph=tf.Graph())
    with tempfile.TemporaryDirectory() as scratch:
        version = str(answerer.export(scratch))
        with session.graph.as_default():
            signature = tf.compat.v1.saved_model.load(session, ["serve"], version).signature_def[
                "serving_default"
            ]
    inputs = [signature.inputs[field].name for field in answerer.task.request_fields]
    run = session.make_callable({name: output.name for name, output in signature.outputs.items()}, inputs)
    return lambda pairs: run(*list(zip(*pairs, strict=True))[: len(inputs)])["answer"]


def export(folder, questions):
    answer, pairs = served(folder), json.loads(Path(questions).read_text())
    for _ in turns(len(pairs)):
        for pair in pairs:
            answer([pair])


if __name__ == "__main__":
    {"fit": fit, "stock": stock, "plain": plain, "export": export}[sys.argv[1]](*sys.argv[2:])
