"""Trains the zoo's `babi` on bAbI's twenty tasks and on generated stories.

    python -m pretraining.stories OUT

A stopped run goes on from its last epoch.
"""

import argparse
import logging
import re
from collections import Counter
from pathlib import Path

import keras_memqa as mq
from keras_memqa import storage

GENERATED = 18_000
EPOCHS = 16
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    logging.basicConfig(level=logging.INFO)

    examples = mq.data.read_examples(sorted((mq.data.download("babi") / "en").glob("qa*_train.txt")), "babi")
    examples += mq.data.generate_varied_stories([GENERATED])[0]
    train, valid = mq.data.hold_out(examples, 0.05, seed=0)
    answerer = mq.Answerer.build(task_for(examples))
    answerer.fit(train, valid, checkpoints=out / storage.UNFINISHED, epochs=EPOCHS, restarts=1)
    answerer.save(out)
    storage.remove_checkpoints(out)


if __name__ == "__main__":
    main()
