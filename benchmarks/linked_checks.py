"""`linked` on unseen names, on its evidence, and on long stories.

python benchmarks/linked_checks.py names                  needs `babi.py run linked --keep --tasks 1 2`
python benchmarks/linked_checks.py long CBT_TRAIN CBT_TEST    two Children's Book Test files
"""

import dataclasses
import random
import re
import sys
import time
from pathlib import Path

import babi

import keras_memqa as mq


def renamed(examples):
    """Every name, place and object becomes a made-up word, another one in each example."""
    rng = random.Random(0)
    nouns = {word for e in examples for word in re.findall(r"(?m)(?:^(?!Where)|the )(\w+)", e.context)}
    for example in examples:
        new = {noun: "".join(rng.choices("bdfgklmnprstvz", k=9)) for noun in sorted(nouns)}

        def swap(text, new=new):
            return re.sub(r"\w+", lambda word: new.get(word[0], word[0]), text)

        yield mq.Example(swap(example.question), swap(example.context), (swap(example.answers[0]),))


def names_and_evidence(answerer, test):
    strongest = [{piece.source for piece in answer.evidence[:3]} for answer in answerer.predict(test)]
    found = [{f"sentence {n}" for n in e.supporting} <= top for e, top in zip(test, strongest, strict=True)]
    unseen = answerer.evaluate(list(renamed(test)))["accuracy"]
    return f"unseen words {unseen:.1%}, supporting facts in the top three {sum(found) / len(found):.1%}"


def book_sentences(path):
    lines = (line.split(" ", 1) for line in Path(path).read_text().splitlines() if line.strip())
    return sorted({text for number, text in lines if number != "21"})


def mixed(example, others, rng):
    sentences = list(others)
    facts = example.context.split("\n\n")
    for place, fact in zip(
        sorted(rng.sample(range(len(others) + len(facts)), len(facts))), facts, strict=True
    ):
        sentences.insert(place, fact)
    return dataclasses.replace(example, context="\n\n".join(sentences), supporting=())


def long_stories(train_books, test_books):
    rng, seen, unseen = random.Random(0), book_sentences(train_books), book_sentences(test_books)
    train = [mixed(e, rng.sample(seen, rng.randint(0, 20)), rng) for e in babi.read(1, "train")]
    start = time.perf_counter()
    answerer = babi.train("linked", train, seed=1)
    answerer.save(babi.RUNS / "long-stories")
    print(f"trained in {time.perf_counter() - start:.0f} s", flush=True)
    test = [mixed(example, rng.sample(unseen, 1000), rng) for example in babi.read(1, "test")]
    print(answerer.evaluate(test), f"{time.perf_counter() - start:.0f} s in all")


if __name__ == "__main__":
    if sys.argv[1:2] == ["long"]:
        long_stories(*sys.argv[2:])
    else:
        for task in (1, 2):
            for folder in sorted((babi.RUNS / "babi" / "linked").glob(f"model-{task}-seed*")):
                print(folder.name, names_and_evidence(mq.load(folder), babi.read(task, "test")), flush=True)
