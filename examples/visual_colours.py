"""Answers questions about where two drawn squares are, and writes the heat map as a page."""

import random
from pathlib import Path

from PIL import Image

import keras_memqa as mq
from keras_memqa import pages

rng = random.Random(0)
Path("squares").mkdir()


def examples(number):
    colours = rng.sample(["red", "green", "blue"], 2)
    picture = Image.new("RGB", (120, 120), "white")
    for colour, left in zip(colours, [rng.randrange(20), rng.randrange(60, 80)], strict=True):
        top = rng.randrange(80)
        picture.paste(colour, (left, top, left + 40, top + 40))
    places = ["on the left", "on the right"]
    if number % 2:
        picture = picture.transpose(Image.Transpose.TRANSPOSE)
        places = ["above", "below"]
    picture.save(path := f"squares/{number}.png")
    return [
        mq.Example(f"What colour is the square {place}?", answers=(colour,), image=path)
        for place, colour in zip(places, colours, strict=True)
    ]


train = [example for number in range(300) for example in examples(number)]
test = [example for number in range(300, 330) for example in examples(number)]
qa = mq.Answerer.build(mq.tasks.VisualQA.from_examples(train))
qa.fit(train, batch_size=16)
print("accuracy:", qa.evaluate(test)["accuracy"])

answer = qa.ask("What colour is the square on the left?", image=test[0].image)
print(answer.text, "mostly from", answer.evidence[0].text)
pages.write("squares/answer.html", pages.answers_page([answer]))
