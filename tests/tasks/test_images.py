import io
import zlib

import keras
import numpy as np
import pytest
import tensorflow as tf
from PIL import Image, ImageOps

import keras_memqa as mq
from keras_memqa.tasks.labels import images

PICTURE = Image.fromarray(np.array([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [90, 90, 90]]], "uint8"))
PICTURE = PICTURE.resize((96, 64), Image.Resampling.NEAREST)


def saved(picture, format, **options):
    picture.save(content := io.BytesIO(), format, **options)
    return content.getvalue()


def test_pictures_are_read_as_pillow_shows_them():
    files = [saved(PICTURE.convert(mode), "PNG") for mode in ("RGB", "L", "P", "1", "LA")]
    files += [saved(PICTURE.convert(mode), "JPEG", quality=95, progressive=True) for mode in ("L", "CMYK")]
    clear = PICTURE.copy()
    clear.putalpha(PICTURE.getchannel("G"))
    files += [saved(clear, "PNG"), saved(PICTURE.quantize(4), "PNG", transparency=0)]
    files.append(saved(PICTURE.quantize(4), "PNG", bits=2))
    for orientation in range(1, 9):
        exif = Image.Exif()
        exif.endian, exif[0x010F], exif[0x0112] = "<>"[orientation % 2], "a camera", orientation
        files += [saved(PICTURE, format, exif=exif, quality=95) for format in ("JPEG", "PNG")]
    pixels, readable = images.decoded(tf.constant(files), 2)
    assert readable.numpy().all()
    for number, (file, found) in enumerate(zip(files, pixels.numpy(), strict=True)):
        upright = ImageOps.exif_transpose(Image.open(io.BytesIO(file))).convert("RGBA")
        shown = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
        np.testing.assert_allclose(
            found, shown.resize((2, 2), Image.Resampling.BOX), atol=8, err_msg=str(number)
        )


@pytest.mark.parametrize("side", [20, 150])
def test_a_backbone_s_pixels_are_pillow_s(side):
    noise = Image.fromarray(np.random.default_rng(0).integers(60, 200, (48, 64, 3), "uint8"))
    files = [saved(noise, "JPEG"), saved(noise, "PNG")]
    pixels, _ = images.decoded(tf.constant(files), side, images.Decoding.as_pillow("bicubic"))
    for content, ours in zip(files, pixels.numpy(), strict=True):
        theirs = Image.open(io.BytesIO(content)).resize((side, side), Image.Resampling.BICUBIC)
        # Pillow rounds between its two passes.
        np.testing.assert_allclose(ours.astype(int), np.array(theirs, int), atol=1)


def test_a_broken_or_huge_picture_fails_alone():
    png, jpeg = saved(PICTURE, "PNG"), saved(PICTURE, "JPEG")
    header = b"IHDR" + (20_000).to_bytes(4) * 2 + png[24:29]
    huge = png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]
    files = [b"", png[:60], png, jpeg[:-200], huge, saved(PICTURE, "GIF"), jpeg, b"text"]
    pixels, readable = images.decoded(tf.constant(files), 2)
    assert np.flatnonzero(readable).tolist() == [2, 6]
    assert pixels[2, 0, 0].numpy().tolist() == [255, 0, 0]


def test_a_backbone_s_features_are_computed_once_and_a_broken_picture_is_named(write, tmp_path):
    image = keras.Input((6, 6, 3))
    backbone = keras.Model(image, keras.layers.AveragePooling2D(2)(image))
    good = [
        mq.Example(f"q{n}", answers=("a",), image=str(write("a.png", saved(PICTURE, "PNG"))))
        for n in range(3)
    ]
    task = mq.tasks.VisualQA.from_examples(good, backbone=backbone)
    regions = next(iter(task.dataset(good)))[0]["regions"]
    assert regions[2, 0, 0].numpy().tolist() == [255, 0, 0]
    for name, content in [("gone.jpg", None), ("broken.jpg", b"\xff\xd8\xff")]:
        path = write(name, content) if content else tmp_path / name
        with pytest.raises(mq.InputError, match=name):
            task.encode_examples([mq.Example("q", answers=("a",), image=str(path))])
    task._traced_encode_images = None
    assert (next(iter(task.dataset(good)))[0]["regions"] == regions).numpy().all()

    mq.Answerer.build(task, passes=1).save(tmp_path / "model")
    qa = mq.load(tmp_path / "model")
    assert len(qa.ask("q0", good[0].image).evidence) == 9
    with pytest.raises(mq.InputError, match=r"broken\.jpg: this is not a whole PNG or JPEG"):
        qa.ask("q0", image=path)
