"""Accuracy on questions about pictures: drawn squares, easy-VQA and DAQUAR.

    python benchmarks/pictures.py DATA [RUN ...]

DATA holds daquar, and as easy-vqa the `data` folder of the PyPI package of that name.
"""

import dataclasses
import random
from functools import partial

from PIL import Image
from runner import RUNS, figures, main, trained

import keras_memqa as mq

FOLDER = RUNS / "pictures"
BACKBONE = "facebook/dinov2-small"
COLOURS = ["red", "green", "blue", "yellow", "purple", "black"]
# For each axis, the square that comes first and the one that comes second.
PLACES = [("on the left", "on the right"), ("above", "below")]


def two_squares(path, rng, size, sides, axes):
    """Draws them anywhere, but apart along one of the `axes`, and asks for the colour of each."""
    axis = rng.choice(axes)
    while True:
        lengths = [rng.randint(*sides) for _ in range(2)]
        corners = [[rng.randint(0, extent - length) for extent in size] for length in lengths]
        if corners[0][axis] + lengths[0] <= corners[1][axis]:
            break
    colours = rng.sample(COLOURS, 2)
    picture = Image.new("RGB", size, "white")
    for colour, length, (left, top) in zip(colours, lengths, corners, strict=True):
        picture.paste(colour, (left, top, left + length, top + length))
    picture.save(path)
    return [
        mq.Example(f"What colour is the square {place}?", answers=(colour,), image=str(path))
        for place, colour in zip(PLACES[axis], colours, strict=True)
    ]


def drawn(name, count, size, sides, axes):
    """The name seeds the pictures."""
    rng = random.Random(name)
    (FOLDER / name).mkdir(parents=True, exist_ok=True)
    paths = (FOLDER / name / f"{number}.png" for number in range(count))
    return [example for path in paths for example in two_squares(path, rng, size, sides, axes)]


def squares(data, size, sides, axes=(0, 1)):
    train = drawn("train", 1200, size, sides, axes)
    test = drawn("test", 500, size, sides, axes)
    return figures(trained(mq.tasks.VisualQA.from_examples(train), train), test)


def easy_vqa(data):
    train, test = (mq.data.read_examples(data / "easy-vqa" / name, "easy-vqa") for name in ("train", "test"))
    answerer = trained(mq.tasks.VisualQA.from_examples(train), train)
    answerer.save(FOLDER / "easy-vqa")
    return figures(answerer, test)


def daquar(data, blank=False):
    grey = FOLDER / "grey.png"
    Image.new("RGB", (8, 8), "grey").save(grey)

    def read(name):
        examples = mq.data.read_examples(data / "daquar" / f"qa.894.raw.{name}.txt", "daquar")
        return [example for example in examples if "," not in example.answers[0]]

    def shown(examples):
        return [dataclasses.replace(example, image=str(grey)) if blank else example for example in examples]

    task = mq.tasks.VisualQA.from_examples(read("train"), backbone=BACKBONE)
    found = {}
    for seed in range(3):
        train, valid = map(shown, mq.data.hold_out(read("train"), seed=seed))
        model = trained(task, train, None, valid, seed).model
        # The task's dataset reuses each picture's features, which `Answerer.evaluate` would compute anew.
        found[f"seed {seed}"] = model.evaluate(task.dataset(shown(read("test"))), return_dict=True, verbose=0)
    return found


BENCHMARKS = {
    "squares": partial(squares, size=(128, 128), sides=(16, 56)),
    "squares-small": partial(squares, size=(320, 240), sides=(24, 40)),
    "squares-left-right": partial(squares, size=(120, 90), sides=(30, 30), axes=(0,)),
    "easy-vqa": easy_vqa,
    "daquar": daquar,
    "daquar-blank": partial(daquar, blank=True),
}

if __name__ == "__main__":
    main("pictures", BENCHMARKS, __doc__)
