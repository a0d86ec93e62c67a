"""Answers questions about drawn squares, and writes the heat map as a page."""

import random
from pathlib import Path

from PIL import Image

import keras_memqa as mq
from keras_memqa import pages

rng = random.Random(0)
COLOURS = ["red", "green", "blue"]
Path("squares").mkdir()


def examples(number):
    colour, other = rng.sample(COLOURS, 2)
    picture, left, top = Image.new("RGB", (120, 90), "white"), rng.randrange(80), rng.randrange(50)
    picture.paste(colour, (left, top, left + 40, top + 40))
    picture.save(path := f"squares/{number}.png")
    asked = {"What colour is the square?": colour, f"Is it {colour}?": "yes", f"Is it {other}?": "no"}
    return [mq.Example(question, answers=(answer,), image=path) for question, answer in asked.items()]


train, test = (
    [one for number in numbers for one in examples(number)] for numbers in (range(150), range(150, 170))
)
qa = mq.Answerer.build(mq.tasks.VisualQA.from_examples(train))
qa.fit(train, batch_size=16, jit=False)  # compiling would take longer than these few steps
print("accuracy:", qa.evaluate(test)["accuracy"])

answer = qa.ask("What colour is the square?", image=test[0].image)
print(answer.text, "mostly from", answer.evidence[0].text)
pages.write("squares/answer.html", pages.answers_page([answer]))
