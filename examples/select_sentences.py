"""Picks the sentence that answers, where counting shared words cannot: the question word decides."""

import random

import keras_memqa as mq

rng = random.Random(0)
THINGS = ["bridge", "school", "museum", "harbour", "tower", "station", "market", "theatre"]


def example():
    facts = {}
    for thing in rng.sample(THINGS, 2):
        facts[f"When was the {thing} built?"] = f"The {thing} was built in {rng.randrange(1800, 2000)}."
        facts[f"Who built the {thing}?"] = f"The {thing} was built by {rng.choice(['Ana', 'Bo', 'Chen'])}."
    question = rng.choice(list(facts))
    return mq.Example(question, answers=(facts[question],), candidates=tuple(facts.values()))


train, test = [example() for _ in range(300)], [example() for _ in range(50)]
task = mq.tasks.SelectQA.from_examples(train)
print("word_count, MAP:", mq.Answerer.build(task, "word_count").evaluate(test)["map"])
qa = mq.Answerer.build(task)
qa.fit(train)
print("kv_memnn, MAP:", qa.evaluate(test)["map"])

passage = "The mill was built by Zoë. The dam was built in 1931. The mill was built in 1874."
print("Who built the dam?", qa.ask("Who built the dam?", passage).text)  # None: no sentence says
print(qa.ask("When was the mill built?", passage).text)
