"""Fills in a blank from an article. The news is made up; `--format cnn-stories` makes questions from real."""

import random

import keras_memqa as mq

rng = random.Random(0)
VERBS = ["hired", "sued", "thanked", "visited", "praised", "paid", "met", "called"]


def example():
    names = rng.sample([f"{first} {last}" for first in ("Ana", "Bo", "Cy") for last in "KLMNPQ"], 6)
    events = list(zip(names[::2], rng.sample(VERBS, 3), names[1::2], strict=True))
    article = " ".join(f"On day {rng.randrange(9)}, {who} {verb} {whom}." for who, verb, whom in events)
    who, verb, whom = rng.choice(events)
    question, answer = rng.choice([(f"___ {verb} someone", who), (f"Someone {verb} ___", whom)])
    return mq.Example(question, article, (answer,), candidates=tuple(sorted(names)))


train, test = [example() for _ in range(400)], [example() for _ in range(50)]
task = mq.tasks.ClozeQA.from_examples(train)
print("max_frequency:", mq.Answerer.build(task, "max_frequency").evaluate(test)["accuracy"])
qa = mq.Answerer.build(task)
qa.fit(train)
print("attentive_reader:", qa.evaluate(test)["accuracy"])

# Without `candidates`, spaCy finds them. A tab parts the spellings of one entity.
article = "Zoë Ruiz sued Ivo Novak. Then Novak hired Mei Chen."
print(qa.ask("___ hired a lawyer", article, candidates=["Zoë Ruiz", "Ivo Novak\tNovak", "Mei Chen"]).text)
