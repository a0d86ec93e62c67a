"""Each model's test accuracy under each precision, on one small generated task.

python benchmarks/precision.py [MODEL ...]
"""

import random
import sys

import keras_memqa as mq
from keras_memqa import catalog
from keras_memqa.recipe import PRECISIONS

# Each model gets a task that it masters, since short of that, seeds differ by more than precisions do.
EASIER = {"babi_rnn": {"people": ["Ana"]}, "attentive_reader": {"sentences": (2, 3)}}
LOOKUP_MODELS = ["kv_memnn", "memn2n"]


def stories(model):
    options = {"sentences": (2, 7)} | EASIER.get(model, {})
    train, test = mq.data.generate_stories("location", (1000, 300), **options)
    return mq.tasks.StoryQA.from_examples(train), train, test


def table(_):
    rng = random.Random(0)
    cells = [(f"Part{n}", column) for n in range(200) for column in ("colour", "maker", "weight")]
    facts = [mq.knowledge.Fact(name, column, f"{column[0]}{rng.randrange(30)}") for name, column in cells]
    test = [mq.Example(f"What is the {f.relation} of {f.subject}?", answers=(f.value,)) for f in facts]
    return mq.tasks.KnowledgeQA.from_facts(facts), [], test


print(f"| Task | Model | {' | '.join(PRECISIONS)} |\n| --- | --- |{' ---: |' * len(PRECISIONS)}")
for name, data, models in [("story", stories, catalog.MODELS["story"]), ("knowledge", table, LOOKUP_MODELS)]:
    for model in models:
        if model not in (sys.argv[1:] or [model]):
            continue
        (task, train, test), accuracies = data(model), []
        for precision in PRECISIONS:
            answerer = mq.Answerer.build(task, model)
            answerer.fit(train, verbose=False, precision=precision, restarts=1)
            accuracies.append(f"{100 * answerer.evaluate(test)['accuracy']:.1f}")
        print(f"| {name} | `{model}` | {' | '.join(accuracies)} |", flush=True)
