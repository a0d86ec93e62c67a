"""A pretrained encoder inside the model, on tiny random checkpoints."""

import keras
import numpy as np
import pytest
import tensorflow as tf

import keras_memqa as mq
from keras_memqa.batching.buckets import padded
from keras_memqa.text.pretrained import semantic_memory
from keras_memqa.text.pretrained.semantic_memory import SemanticMemory
from keras_memqa.text.tokenizer import strings
from keras_memqa.training.precision import with_precision
from tests.serving.c_api import served
from tests.serving.rules import check_server_rules
from tests.text.tiny_checkpoints import POSITIONS, states_and_logit, write_checkpoint

LONG = "tea cats " * 12 + "cat"
REVIEWS = [mq.Example("?", text, (label,)) for text, label in [("tea", "drink"), ("cats cat", "pet")]]


def encoder_in(folder, kind="bert", role="reranker"):
    weights = write_checkpoint(folder, kind, role)
    return mq.SentenceEncoder.from_preset(folder), weights


def memory_of(model):
    return next(layer for layer in model.layers if isinstance(layer, SemanticMemory))


@pytest.mark.parametrize(("kind", "role"), [("bert", "reranker"), ("roberta", "encoder")])
def test_before_training_select_ranks_as_the_frozen_encoder_does(tmp_path, kind, role):
    encoder, _ = encoder_in(tmp_path, kind, role)
    examples = [
        mq.Example("tea?", answers=("cat",), candidates=("cat", LONG, "teas")),
        mq.Example("cats", answers=("tea",), candidates=("tea",)),
    ]
    frozen = mq.tasks.SelectQA.from_examples((), encoder)
    inputs = frozen.encode_request(frozen.request(examples))
    task = mq.tasks.SelectQA.from_examples(examples, encoder)
    model = mq.Answerer.build(task, "memn2n").model
    logits = model(task.preprocessor(task.request(examples)))["logits"]
    np.testing.assert_allclose(logits, padded(inputs["closeness"]), atol=1e-4)


def test_a_word_has_its_first_piece_s_state_in_any_window_and_batch(tmp_path, monkeypatch):
    monkeypatch.setattr(semantic_memory, "_CELLS_AT_ONCE", POSITIONS)
    monkeypatch.setattr(semantic_memory, "_LEARNING_TOKENS", POSITIONS)
    encoder, weights = encoder_in(tmp_path)
    task = mq.tasks.TagQA.from_examples([mq.Example("", tokens=("tea",), answers=("noun",))], encoder)
    inputs = mq.models.encoders.inputs_of(task.spec, "pieces")
    del inputs["text"]
    words = keras.Model(inputs, mq.models.encoders.pretrained_words(task.spec, inputs, finetune=True))
    encoded = task.preprocessor({"context": strings([LONG, "", "cats tea"])})

    def states(ids):
        return states_and_logit(weights, "bert", [2, *ids, 3], POSITIONS)[0][1:-1]

    ids = np.array([4, 6, 5] * 12 + [6])
    long = np.concatenate([states(ids[: POSITIONS - 2]), states(ids[POSITIONS - 2 :])])
    for training in (False, True):
        found = words({name: encoded[name] for name in inputs}, training=training).numpy()
        np.testing.assert_allclose(found[0], long[ids != 5], atol=1e-4)
        np.testing.assert_allclose(found[2, :2], states([6, 5, 4])[[0, 2]], atol=1e-4)


def test_a_fine_tuned_classifier_loads_and_exports_with_the_same_answers(tmp_path):
    encoder, _ = encoder_in(tmp_path / "encoder")
    qa = mq.Answerer.build(mq.tasks.ClassifyQA.from_examples(REVIEWS, encoder), "attentive_reader", units=4)
    memory = memory_of(qa.model)
    before = memory.get_weights()
    qa.fit(REVIEWS, REVIEWS, verbose=False, epochs=1)
    pairs = zip(memory.weights, before, strict=True)
    assert {weight.name for weight, old in pairs if (weight.numpy() != old).any()} == {"down", "up"}

    texts = ["tea", "", LONG, "\u0301"]
    answers = qa.predict([mq.Example("", text) for text in texts])
    qa.save(tmp_path / "model")
    loaded = mq.load(tmp_path / "model")
    assert loaded.model.recipe == qa.model.recipe
    assert len(loaded.model.trainable_weights) == len(qa.model.trainable_weights)
    version = loaded.export(tmp_path / "served")
    check_server_rules(version)
    (response,) = served((version, {"context": texts}))
    assert response["answer"] == [answer.text or "" for answer in answers]
    np.testing.assert_allclose(response["confidence"], [answer.confidence for answer in answers], atol=1e-5)
    with pytest.raises(mq.InputError, match="make the task again"):
        mq.Answerer.build(loaded.task)


def test_finetune_false_freezes_the_encoder(tmp_path):
    task = mq.tasks.ClassifyQA.from_examples(REVIEWS, encoder_in(tmp_path)[0])
    assert not memory_of(mq.Answerer.build(task, finetune=False).model).trainable_weights


def test_select_s_loss_reaches_the_encoder_in_mixed_precision_too(tmp_path):
    examples = [mq.Example("tea?", answers=("cat",), candidates=("cat", "teas"))]
    task = mq.tasks.SelectQA.from_examples(examples, encoder_in(tmp_path)[0])
    model = with_precision(mq.Answerer.build(task, "memn2n").model, "mixed_bfloat16")
    inputs, targets = next(iter(task.dataset(examples)))
    with tf.GradientTape() as tape:
        loss = task.loss(inputs, targets, model(inputs, training=True))
    factors = [weight for weight in memory_of(model).trainable_weights if weight.name == "up"]
    assert factors
    assert all(np.abs(gradient).max() > 0 for gradient in tape.gradient(loss, factors))
