"""Tags made-up words by their endings and their neighbours."""

import random

import keras_memqa as mq

rng = random.Random(0)
ENDINGS = {"ADJ": "ous", "NOUN": "tion", "VERB": "ed", "ADV": "ly"}


def word(tag):
    return (
        "".join(rng.choices("abdeiklmor", k=4)) + ENDINGS[tag] if tag in ENDINGS else rng.choice(["the", "a"])
    )


def example():
    tags = ("DET", *["ADJ"] * rng.randrange(3), "NOUN", "VERB", *["ADV"] * rng.randrange(2))
    tokens = tuple(map(word, tags))
    return mq.Example("", " ".join(tokens), tags, tokens=tokens)


train, test = [example() for _ in range(300)], [example() for _ in range(50)]
qa = mq.Answerer.build(mq.tasks.TagQA.from_examples(train))
qa.fit(train, epochs=3, jit=False)  # compiling would take longer than these few steps
print("accuracy by token:", qa.evaluate(test)["accuracy"])

answer = qa.ask("the famous station opened quietly")
print(list(zip(answer.tokens, answer.tags, strict=True)))
