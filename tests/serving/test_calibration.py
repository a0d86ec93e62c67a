import numpy as np
import pytest
import tensorflow as tf
from scipy.special import expit

import keras_memqa as mq
from keras_memqa.serving.calibration import calibrated, calibration_error, fit_calibration


def test_the_error_worked_out_by_hand():
    assert calibration_error([0.95, 0.95, 0.25, 0.25], [1, 0, 1, 0]) == pytest.approx((0.9 + 0.5) / 4)


def test_an_overconfident_model_is_corrected_and_no_answer_stays_0():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 2, 4000)
    right, confidence = rng.random(4000) < expit(logits), expit(2 * logits + 1)
    line = fit_calibration(confidence, right)
    np.testing.assert_allclose(line, [0.5, -0.5], atol=0.1)
    moved = calibrated({"confidence": tf.constant([*confidence, 0.0], tf.float32)}, line)[
        "confidence"
    ].numpy()
    assert moved[-1] == 0
    assert calibration_error(moved[:-1], right) < 0.03 < 0.1 < calibration_error(confidence, right)


def test_fit_calibrates_and_saving_and_export_keep_it(tmp_path):
    # Six shared words make the count all but sure, yet it is right half of the time.
    told = "red green blue pink grey brown"
    examples = [
        mq.Example(told, "", (f"{told} {n}" if n % 2 else "no",), (f"{told} {n}", "no")) for n in range(200)
    ]
    qa = mq.Answerer.build(mq.tasks.SelectQA.from_examples(examples), "word_count")
    assert qa.predict(examples[:1])[0].confidence > 0.99
    qa.fit(examples)
    qa.save(tmp_path / "model")
    exported = tf.saved_model.load(str(mq.load(tmp_path / "model").export(tmp_path / "served")))
    response = exported.signatures["serving_default"](**qa.task.request(examples[:1]))
    assert response["confidence"].numpy()[0] == pytest.approx(0.5, abs=0.02)
