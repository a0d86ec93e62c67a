"""bAbI's tasks 1 to 3 hidden in books, as in BABILong (Kuratov et al. 2024, arXiv:2406.10149).

    python benchmarks/long_stories.py DATA run [TASK ...]
    python benchmarks/long_stories.py DATA plot docs/long_stories.png

DATA/books holds Project Gutenberg's texts, named as in NLTK's sample. A length is in words. Each length is
scored in a process of its own, whose peak memory is then its own. Models and results are kept in
benchmarks/runs, so the same command goes on where it stopped.
"""

import argparse
import dataclasses
import itertools
import json
import random
import re
import resource
import time
from pathlib import Path

import babi

import keras_memqa as mq

RUNS = babi.RUNS / "long_stories"
TRAINING_BOOKS = ["austen-emma", "bryant-stories", "chesterton-brown", "melville-moby_dick"]
# Settings were chosen with edgeworth-parents, which is in neither list.
TEST_BOOKS = ["austen-persuasion", "austen-sense", "carroll-alice", "chesterton-ball", "chesterton-thursday"]
LENGTHS = {1: [1_000, 16_000, 128_000, 1_000_000], 2: [1_000, 16_000, 128_000], 3: [1_000, 16_000, 128_000]}
# The most words of the books in a training story.
MOST_TRAINING_WORDS = 100
STORIES = 100
# Task 1's accuracy by tokens of PG-19: Kuratov et al. 2024 and Rodkin et al. 2024.
PUBLISHED = {"RMT": {128_000: 94}, "ARMT": {128_000: 100, 1_000_000: 99}}


def sentences_of(data, books):
    texts = [(data / "books" / f"{book}.txt").read_text("latin-1") for book in books]
    prose = " ".join(" ".join(texts).split())
    return [sentence.strip() for sentence in re.findall(r""".+?(?<!Mr)(?<!Mrs)[.!?]["']* """, prose)]


def hidden(example, sentences, words, rng):
    """The story's facts, in order, at random places in a run of the books that makes it this long."""
    facts = example.context.split("\n\n")
    missing = words - len(example.context.split())
    story = []
    for sentence in itertools.islice(itertools.cycle(sentences), rng.randrange(len(sentences)), None):
        if missing <= 0:
            break
        story.append(sentence)
        missing -= sentence.count(" ") + 1
    places = sorted(rng.sample(range(len(story) + len(facts)), len(facts)))
    for place, fact in zip(places, facts, strict=True):
        story.insert(place, fact)
    return dataclasses.replace(example, context="\n\n".join(story), supporting=())


def train(data, task):
    rng = random.Random(task)
    sentences = sentences_of(data, TRAINING_BOOKS)
    examples = [
        hidden(example, sentences, len(example.context.split()) + rng.randint(0, MOST_TRAINING_WORDS), rng)
        for example in babi.read(task, "train")
    ]
    babi.train("linked", examples, seed=1).save(RUNS / f"model-{task}")


def score(data, task, words):
    rng = random.Random(task)
    sentences = sentences_of(data, TEST_BOOKS)
    answerer = mq.load(RUNS / f"model-{task}")
    answerer.ask("Where is Mary?", "Mary went to the garden.")
    right = 0
    seconds = 0
    for example in rng.sample(babi.read(task, "test"), STORIES):
        story = hidden(example, sentences, words, rng).context
        start = time.process_time()
        right += answerer.ask(example.question, story).text in example.answers
        seconds += time.process_time() - start
    peak_gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    return {"accuracy": right / STORIES, "seconds": seconds / STORIES, "peak_gigabytes": peak_gigabytes}


def run(arguments):
    for task in arguments.tasks or LENGTHS:
        if not (RUNS / f"model-{task}").exists():
            babi.apart(train, arguments.data, task)
        for words in LENGTHS[task]:
            result = RUNS / f"task{task}-{words}.json"
            if not result.exists():
                result.write_text(json.dumps(babi.apart(score, arguments.data, task, words)))
            print(task, words, result.read_text(), flush=True)


def plot(arguments):
    from matplotlib.figure import Figure

    figure = Figure((6, 3.4), layout="constrained")
    axes = figure.subplots()
    for task, lengths in LENGTHS.items():
        results = [RUNS / f"task{task}-{words}.json" for words in lengths]
        if all(result.exists() for result in results):
            accuracies = [100 * json.loads(result.read_text())["accuracy"] for result in results]
            axes.plot(lengths, accuracies, "o-", label=f"linked, task {task}, in other books")
    for (name, published), marker in zip(PUBLISHED.items(), "^v", strict=True):
        axes.plot(published.keys(), published.values(), f"{marker}--", label=f"{name}, task 1, in PG-19")
    axes.set(xscale="log", ylim=(80, 101), xlabel="Words (theirs: tokens)", ylabel="Accuracy, %")
    axes.legend(loc="lower left", fontsize="small")
    figure.savefig(arguments.picture, dpi=100)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("run")
    command.add_argument("tasks", type=int, nargs="*")
    command.set_defaults(command=run)
    command = commands.add_parser("plot")
    command.add_argument("picture")
    command.set_defaults(command=plot)
    parsed = parser.parse_args()
    parsed.command(parsed)
