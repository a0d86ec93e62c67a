"""Labels made-up reviews whose verdict follows "but", and shows the word that the network attended to."""

import random

import keras_memqa as mq

rng = random.Random(0)
WORDS = {"good": ["fun", "moving", "clever", "warm"], "bad": ["dull", "slow", "silly", "cold"]}


def example():
    first, last = rng.sample(sorted(WORDS), 2)
    parts = rng.sample(["cast", "plot", "music", "ending", "script", "opening"], 2)
    text = f"The {parts[0]} is {rng.choice(WORDS[first])}, but the {parts[1]} is {rng.choice(WORDS[last])}."
    return mq.Example("What is the verdict?", text, (last,))


train, test = [example() for _ in range(400)], [example() for _ in range(50)]
qa = mq.Answerer.build(mq.tasks.ClassifyQA.from_examples(train))
qa.fit(train, jit=False)  # compiling would take longer than these few steps
print("accuracy:", qa.evaluate(test)["accuracy"])

answer = qa.ask("The acting is clever, but the story is slow.")
print(answer.text, [(piece.text, round(piece.weight, 2)) for piece in answer.evidence[:2]])
