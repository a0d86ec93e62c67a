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
SETTINGS = {"epochs": 2, "restarts": 1, "clip": 0.1, "hops": 1, "tying": "layerwise", "empty_rate": 0.0}
TRAIN = ["train", "story", "--model", "memn2n", "--train", "train.jsonl"]
TRAIN += [f"--set={name}={value}" for name, value in SETTINGS.items()]

ON_TWO_DEVICES = """
import tensorflow as tf
from keras_memqa.cli import main
two = [tf.config.LogicalDeviceConfiguration()] * 2
tf.config.set_logical_device_configuration(tf.config.list_physical_devices("CPU")[0], two)
from keras_memqa.training import devices
devices.default_strategy = lambda: tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"])
main()
"""
# TensorFlow's workers listen on every interface, so they get a network of their own.
ALONE = ["unshare", "--map-root-user", "--net", "sh", "-ec"]


@pytest.fixture(scope="module")
def on_one_device(stories):
    options = {name: SETTINGS[name] for name in ("hops", "tying", "empty_rate")}
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[1]), "memn2n", **options)
    answerer.fit(stories[1], verbose=False, **{k: v for k, v in SETTINGS.items() if k not in options})
    return answerer.model.get_weights()


@pytest.fixture
def folder(stories, tmp_path):
    mq.data.write_examples(stories[1], tmp_path / "train.jsonl")
    return tmp_path


def assert_same(model_folder, weights):
    for found, expected in zip(mq.load(model_folder).model.get_weights(), weights, strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-3)


def test_two_devices_train_like_one(folder, on_one_device):
    python("-c", ON_TWO_DEVICES, *TRAIN, "--out", "m", cwd=folder)
    assert_same(folder / "m", on_one_device)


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
