"""Trains the zoo's `babi` on bAbI's twenty tasks and on generated stories.

    python -m pretraining.stories OUT

A short first pass finds the examples that are slow to be learned, and the second sees those more often.
A stopped run goes on from its last epoch.
"""

import argparse
import logging
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import keras_memqa as mq
from keras_memqa import storage

GENERATED = 30_000
FIRST_EPOCHS = 3
EPOCHS = 14
REPEATS = 3
# A word in fewer stories is one of the generator's made-up ones. It stays unseen, as a user's names will be.
FEWEST_STORIES = 4


def words_of(example: mq.Example) -> set[str]:
    return set(re.findall(r"\w+", f"{example.context} {example.question}".lower()))


def task_for(examples: list[mq.Example]) -> mq.tasks.StoryQA:
    stories = Counter(word for example in examples for word in words_of(example))
    rare = {word for word, count in stories.items() if count < FEWEST_STORIES}
    return mq.tasks.StoryQA.from_examples(
        [example for example in examples if rare.isdisjoint(words_of(example))]
    )


def missed(answerer: mq.Answerer, examples: Sequence[mq.Example]) -> list[mq.Example]:
    are_right = answerer.task.accuracy(examples, answerer.predict(examples))
    return [example for example, is_right in zip(examples, are_right, strict=True) if not is_right]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    logging.basicConfig(level=logging.INFO)

    examples = mq.data.read_examples(sorted((mq.data.download("babi") / "en").glob("qa*_train.txt")), "babi")
    examples += mq.data.generate_varied_stories([GENERATED])[0]
    train, valid = mq.data.hold_out(examples, 0.05, seed=0)
    checkpoints = out / storage.UNFINISHED
    first = mq.Answerer.build(task_for(examples))
    first.fit(train, valid, checkpoints=checkpoints, epochs=FIRST_EPOCHS, restarts=1)
    repeated = REPEATS * missed(first, train)
    # One that had been fitted would add the made-up words to its vocabulary.
    answerer = mq.Answerer(first.task, first.model)
    answerer.fit([*train, *repeated], valid, checkpoints=checkpoints, epochs=EPOCHS, restarts=1)
    answerer.save(out)
    storage.remove_checkpoints(out)


if __name__ == "__main__":
    main()
