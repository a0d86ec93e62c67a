import json
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest

import keras_memqa as mq
from tests.processes import python

# A low `clip` is reached in every step, so clipping on each device apart would show.
OPTIONS = {"hops": 1, "tying": "layerwise", "empty_rate": 0.0}
SETTINGS = {"epochs": 2, "restarts": 1, "clip": 0.1}
TRAIN = ["train", "story", "--model", "memn2n", "--train", "train.jsonl"]
TRAIN += [f"--set={name}={value}" for name, value in (OPTIONS | SETTINGS).items()]

ON_TWO_DEVICES = """
import json, sys
import tensorflow as tf
two = [tf.config.LogicalDeviceConfiguration()] * 2
tf.config.set_logical_device_configuration(tf.config.list_physical_devices("CPU")[0], two)
import keras, keras_tuner
import keras_memqa as mq

strategy = tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"])
examples = mq.data.read_examples("train.jsonl")
task = mq.tasks.StoryQA.from_examples(examples)
options, settings = json.loads(sys.argv[1])
devices = set()

def noted(labels, logits):
    devices.add(tf.constant(0).device[-5:])
    return 0.0

def trained(name, qa, **arguments):
    devices.clear()
    qa.model.compile(metrics=[noted])
    qa.fit(examples, verbose=False, **settings, **arguments)
    qa.save(name)
    print(*sorted(devices))

trained("given", mq.Answerer.build(task, "memn2n", **options), strategy=strategy)
with strategy.scope():
    in_scope = mq.Answerer.build(task, "memn2n", **options)
trained("in_scope", in_scope)

hypermodel = mq.HyperModel(task, "kv_memnn", hops=1, jit=False)
tuner = keras_tuner.RandomSearch(hypermodel, "val_loss", 1, distribution_strategy=strategy)
tuner.search(examples, validation_data=examples[:33], epochs=1, verbose=0)
loss, _ = tuner.get_best_models()[0].evaluate(task.dataset(examples[:33]), verbose=0)
print(abs(loss - tuner.oracle.get_best_trials()[0].score) < 1e-4)
"""
# TensorFlow's workers listen on every interface, so they get a network of their own.
ALONE = ["unshare", "--map-root-user", "--net", "sh", "-ec"]


@pytest.fixture(scope="module")
def on_one_device(stories):
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), "memn2n", **OPTIONS)
    answerer.fit(stories[1], verbose=False, **SETTINGS)
    return answerer.model.get_weights()


@pytest.fixture
def folder(stories, tmp_path):
    mq.data.write_examples(stories[1], tmp_path / "train.jsonl")
    return tmp_path


def assert_same(model_folder, weights):
    for found, expected in zip(mq.load(model_folder).model.get_weights(), weights, strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-3)


def test_two_devices_train_like_one_however_the_strategy_is_given(folder, on_one_device):
    printed = python("-c", ON_TWO_DEVICES, json.dumps([OPTIONS, SETTINGS]), cwd=folder).stdout
    assert printed.splitlines() == ["CPU:0 CPU:1", "CPU:0 CPU:1", "True"]
    assert_same(folder / "given", on_one_device)
    assert_same(folder / "in_scope", on_one_device)


def test_two_workers_train_like_one_and_only_the_chief_writes(folder, on_one_device):
    if not shutil.which("unshare") or subprocess.run([*ALONE, "ip link set lo up"]).returncode:
        pytest.skip("there is no way here to give the workers a network of their own")

    def worker(index):
        config = {
            "cluster": {"worker": ["localhost:7001", "localhost:7002"]},
            "task": {"type": "worker", "index": index},
        }
        command = [sys.executable, "-m", "keras_memqa", *TRAIN, "--out", f"m{index}", "--tensorboard"]
        return shlex.join(["env", f"TF_CONFIG={json.dumps(config)}", "timeout", "240", *command])

    subprocess.run([*ALONE, f"ip link set lo up; {worker(1)} & {worker(0)}; wait $!"], cwd=folder, check=True)
    assert_same(folder / "m0", on_one_device)
    assert not (folder / "m1").exists()
