"""A few examples of each task, for tests that need a model to run and not to learn."""

import functools
import tempfile
from pathlib import Path

from PIL import Image

import keras_memqa as mq
from keras_memqa.knowledge import Document, Fact
from keras_memqa.knowledge.table.merging import table_of_facts
from tests.text.tiny_checkpoints import write_checkpoint

PEOPLE = ["Ana", "Bo", "Cy", "Di"]
COLOURS = ["red", "green", "blue", "yellow"]
_FILES = tempfile.TemporaryDirectory()


@functools.cache
def checkpoints():
    """The folders of a random encoder, reranker and reader."""
    folders = {role: Path(_FILES.name, role) for role in ("encoder", "reranker", "reader")}
    for role, folder in folders.items():
        write_checkpoint(folder, "bert", role)
    return folders


@functools.cache
def task_and_examples(name, source=None):
    if name == "knowledge":
        facts = [Fact(who, "colour", colour) for who, colour in zip(PEOPLE, COLOURS, strict=True)]
        facts += [Fact(who, "friend", PEOPLE[n - 1]) for n, who in enumerate(PEOPLE)]
        examples = [mq.Example(f"What is the {f.relation} of {f.subject}?", "", f.value) for f in facts]
        if source == "documents":
            documents = [Document(fact.subject, f"{fact.relation} {fact.value}") for fact in facts]
            return mq.tasks.PassageQA.from_documents(documents, **checkpoints()), examples
        if source == "table":
            return mq.tasks.TableQA.from_tables(table_of_facts(facts, "Name")), examples
        return mq.tasks.KnowledgeQA.from_facts(facts, examples), examples
    if name == "story":
        (examples,) = mq.data.generate_stories(["location", "lists"], sizes=(12,), sentences=(3, 5))
    else:
        examples = [_example(name, n, who, COLOURS[n]) for n, who in enumerate(PEOPLE)] * 2
    return mq.tasks.TASKS[name].from_examples(examples), examples


def _example(task, number, who, colour):
    other = PEOPLE[number - 1]
    sentences = (f"{who} likes {colour}.", f"Then {other} met {who}{' again' * number}.")
    if task == "cloze":
        return mq.Example(f"___ likes {colour}", " ".join(sentences), who, candidates=(who, other))
    if task == "select":
        return mq.Example(f"What does {who} like?", "", sentences[0], candidates=sentences)
    if task == "classify":
        return mq.Example("Which colour?", " ".join(sentences), colour)
    if task == "tag":
        tokens = (who, "likes", *[colour] * number)
        return mq.Example("", " ".join(tokens), ("NOUN", "VERB", *["ADJ"] * number), tokens=tokens)
    path = Path(_FILES.name, f"{colour}.png")
    Image.new("RGB", (8, 8), colour).save(path)
    return mq.Example("What colour is it?", answers=colour, image=str(path))
