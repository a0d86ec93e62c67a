"""A tiny DINOv2 checkpoint of random weights, against the paper's equations in NumPy."""

import json

import numpy as np
import pytest
import safetensors.numpy
from PIL import Image
from scipy.special import erf, softmax

import keras_memqa as mq
from keras_memqa.tasks.labels import dinov2
from keras_memqa.tasks.labels.backbone import pretrained_backbone

DIM, HEADS, PATCH, SIDE = 8, 2, 2, 8
CONFIG = {
    "model_type": "dinov2",
    "hidden_size": DIM,
    "num_attention_heads": HEADS,
    "num_hidden_layers": 2,
    "mlp_ratio": 2,
    "patch_size": PATCH,
    "layer_norm_eps": 1e-6,
}
PREPROCESSING = {
    "crop_size": {"height": PATCH * SIDE, "width": PATCH * SIDE},
    "image_mean": [0.2, 0.5, 0.6],
    "image_std": [0.1, 0.3, 0.5],
    "rescale_factor": 1 / 255,
    "resample": 3,
}


@pytest.fixture
def weights():
    kernels = {"embeddings.patch_embeddings.projection": (DIM, 3, PATCH, PATCH), "layernorm": (DIM,)}
    shapes = {"embeddings.cls_token": (1, 1, DIM), "embeddings.position_embeddings": (1, 1 + SIDE**2, DIM)}
    for block in ("encoder.layer.0", "encoder.layer.1"):
        for name in ("attention.query", "attention.key", "attention.value", "output.dense"):
            kernels[f"{block}.attention.{name}"] = (DIM, DIM)
        kernels |= {f"{block}.mlp.fc1": (2 * DIM, DIM), f"{block}.mlp.fc2": (DIM, 2 * DIM)}
        kernels |= {f"{block}.norm1": (DIM,), f"{block}.norm2": (DIM,)}
        shapes |= {f"{block}.layer_scale1.lambda1": (DIM,), f"{block}.layer_scale2.lambda1": (DIM,)}
    for name, shape in kernels.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    rng = np.random.default_rng(0)
    return {name: rng.normal(0, 0.5, shape).astype("float32") for name, shape in shapes.items()}


@pytest.fixture
def folder(weights, tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    (tmp_path / "preprocessor_config.json").write_text(json.dumps(PREPROCESSING))
    safetensors.numpy.save_file(weights, tmp_path / "model.safetensors")
    return tmp_path


def regions_by_hand(pixels, weights):
    def dense(rows, name):
        kernel = weights[f"{name}.weight"]
        return rows @ kernel.reshape(len(kernel), -1).T + weights[f"{name}.bias"]

    def norm(rows, name):
        standard = (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + 1e-6)
        return standard * weights[f"{name}.weight"] + weights[f"{name}.bias"]

    image = (pixels / 255 - PREPROCESSING["image_mean"]) / PREPROCESSING["image_std"]
    patches = image.reshape(SIDE, PATCH, SIDE, PATCH, 3).transpose(0, 2, 4, 1, 3).reshape(SIDE**2, -1)
    states = dense(patches, "embeddings.patch_embeddings.projection")
    states = np.concatenate([weights["embeddings.cls_token"][0], states])
    states += weights["embeddings.position_embeddings"][0]
    for block in ("encoder.layer.0", "encoder.layer.1"):
        query, key, value = (
            np.stack(np.split(dense(norm(states, f"{block}.norm1"), name), HEADS, axis=1))
            for name in (f"{block}.attention.attention.{part}" for part in ("query", "key", "value"))
        )
        read = np.hstack(softmax(query @ key.mT / np.sqrt(DIM / HEADS), axis=-1) @ value)
        states += dense(read, f"{block}.attention.output.dense") * weights[f"{block}.layer_scale1.lambda1"]
        hidden = dense(norm(states, f"{block}.norm2"), f"{block}.mlp.fc1")
        hidden *= (1 + erf(hidden / np.sqrt(2))) / 2
        states += dense(hidden, f"{block}.mlp.fc2") * weights[f"{block}.layer_scale2.lambda1"]
    return norm(states, "layernorm")[1:].reshape(2, 4, 2, 4, DIM).mean(axis=(1, 3))


def test_a_stored_task_gives_the_checkpoint_s_features_of_pillow_s_pixels(folder, weights):
    noise = np.random.default_rng(1).integers(0, 256, (PATCH * SIDE, PATCH * SIDE, 3), "uint8")
    Image.fromarray(noise).save(path := folder / "noise.jpg")
    examples = [mq.Example("What is it?", answers=("noise",), image=str(path))]
    mq.tasks.VisualQA.from_examples(examples, backbone=folder).save(folder)
    task = mq.tasks.VisualQA.load(folder)
    assert task.decoding.interpolation == "bicubic"
    regions = next(iter(task.dataset(examples)))[0]["regions"][0]
    np.testing.assert_allclose(regions, regions_by_hand(np.array(Image.open(path)), weights), atol=1e-4)


def test_positions_are_interpolated_as_pytorch_does():
    """The values are those of `torch.nn.functional.interpolate(..., mode="bicubic")`."""
    positions = np.arange(25.0).reshape(25, 1) ** 2
    expected = [16.3446, 44.796, 300.546, 399.9696]
    np.testing.assert_allclose(dinov2._resized_positions(positions, 2)[:, 0], expected, rtol=1e-5)


def test_a_checkpoint_that_would_be_computed_wrongly_or_lacks_a_file_is_refused(folder):
    (folder / "model.safetensors").unlink()
    with pytest.raises(mq.InputError, match=r"model\.safetensors"):
        pretrained_backbone(str(folder))
    (folder / "config.json").write_text(json.dumps(CONFIG | {"use_swiglu_ffn": True}))
    with pytest.raises(mq.InputError, match="its use_swiglu_ffn is True"):
        pretrained_backbone(str(folder))
