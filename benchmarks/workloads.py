"""interfaces.py's generated inputs. Each function writes into a folder, at a scale of 1 or 10."""

import csv
import random
from typing import NamedTuple

import numpy as np
from PIL import Image

import keras_memqa as mq

TRAINING_EXAMPLES = 200
TEST_EXAMPLES = 32
ONE_EPOCH = ["--set", "epochs=1", "--set", "restarts=1"]
TRADES = ["baker", "glazier", "nurse", "pilot", "tailor", "welder"]
TOWNS = ["Bergen", "Derby", "Ghent", "Lyon", "Porto", "Tartu", "Varna"]
VERBS = ["hired", "met", "paid", "praised", "sued", "thanked"]
COLOURS = ["red", "green", "blue", "yellow"]


class Workload(NamedTuple):
    """The arguments of `keras-memqa train`, and examples to ask."""

    arguments: list
    test: list


def name(draw):
    return "".join(draw.choice("bdfklmnprstv") + draw.choice("aeiou") for _ in range(4)).title()


def from_examples(task, folder, examples):
    mq.data.write_examples(examples[TEST_EXAMPLES:], folder / "train.jsonl")
    return Workload([task, "--train", folder / "train.jsonl", *ONE_EPOCH], examples[:TEST_EXAMPLES])


def drawn(task, folder, example):
    draw = random.Random(0)
    return from_examples(task, folder, [example(draw) for _ in range(TEST_EXAMPLES + TRAINING_EXAMPLES)])


def story(folder, scale):
    """12 sentences a story."""
    (examples,) = mq.data.generate_stories(
        "location", [TEST_EXAMPLES + TRAINING_EXAMPLES], sentences=(12 * scale, 12 * scale)
    )
    return from_examples("story", folder, examples)


def people(count):
    draw = random.Random(0)
    return [
        (name(draw), draw.choice(TRADES), draw.choice(TOWNS), draw.randrange(1950, 2005))
        for _ in range(count)
    ]


def about(rows):
    return [
        mq.Example(f"What is the trade of {who}?", answers=trade) for who, trade, *_ in rows[:TEST_EXAMPLES]
    ]


def table(folder, scale):
    """2,000 rows, for table_reader."""
    rows = people(2000 * scale)
    with open(folder / "people.csv", "w", newline="") as file:
        csv.writer(file).writerows([("Name", "Trade", "Town", "Born"), *rows])
    return Workload(["knowledge", "--table", folder / "people.csv"], about(rows))


def facts(folder, scale):
    """2,000 rows, for kv_memnn."""
    arguments, test = table(folder, scale)
    return Workload([*arguments, "--model", "kv_memnn", *ONE_EPOCH], test)


def documents(folder, scale):
    """40 documents, for passage_reader."""
    rows = people(40 * scale)
    (folder / "people").mkdir()
    for who, trade, town, born in rows:
        text = f"# {who}\n\n{who} was born in {born}, and grew up in {town}. By trade, {who} is a {trade}.\n"
        (folder / "people" / f"{who}.md").write_text(text)
    return Workload(["knowledge", "--documents", folder / "people"], about(rows))


def cloze(folder, scale):
    """10 sentences an article."""

    def example(draw):
        names = [name(draw) for _ in range(6)]
        events = [(draw.choice(names), draw.choice(VERBS), draw.choice(names)) for _ in range(10 * scale)]
        who, verb, whom = draw.choice(events)
        article = " ".join(" ".join(event) + "." for event in events)
        return mq.Example(f"___ {verb} {whom}", article, who, candidates=tuple(names))

    return drawn("cloze", folder, example)


def select(folder, scale):
    """5 candidates a question."""

    def example(draw):
        names = [name(draw) for _ in range(5 * scale)]
        sentences = [f"{who} lives in {draw.choice(TOWNS)}." for who in names]
        right = draw.randrange(len(names))
        return mq.Example(f"Where does {names[right]} live?", "", sentences[right], tuple(sentences))

    return drawn("select", folder, example)


def classify(folder, scale):
    """40 words a text."""

    def example(draw):
        words = draw.choices(TRADES + TOWNS + VERBS, k=40 * scale)
        colour = draw.choice(COLOURS)
        words[draw.randrange(len(words))] = colour
        return mq.Example("Which colour?", " ".join(words), colour)

    return drawn("classify", folder, example)


def tag(folder, scale):
    """20 words a text."""
    words_of = {"NOUN": TRADES, "PROPN": TOWNS, "VERB": VERBS, "ADJ": COLOURS}

    def example(draw):
        tags = tuple(draw.choices(list(words_of), k=20 * scale))
        tokens = tuple(draw.choice(words_of[tag]) for tag in tags)
        return mq.Example("", " ".join(tokens), tags, tokens=tokens)

    return drawn("tag", folder, example)


def visual(folder, scale):
    """40,000 pixels a picture."""
    side = round(200 * scale**0.5)

    def example(draw):
        noise = np.random.default_rng(draw.randrange(2**32)).integers(
            256, size=(side, side, 3), dtype="uint8"
        )
        picture = Image.fromarray(noise)
        colour = draw.choice(COLOURS)
        picture.paste(colour, (0, 0, side // 2, side // 2))
        path = folder / f"{name(draw)}.jpg"
        picture.save(path)
        return mq.Example("What colour is the square?", answers=colour, image=str(path))

    return drawn("visual", folder, example)


WORKLOADS = {
    write.__name__: write for write in (story, table, facts, documents, cloze, select, classify, tag, visual)
}
