"""The collections that were written for training: Markdown, with each section's questions in a comment."""

import re
from pathlib import Path

from keras_memqa.data import Example
from keras_memqa.knowledge import read_documents
from pretraining.passages.sets import Collection

FOLDER = Path(__file__).parent / "collections"
# One file in so many is for the decision, which must see the reader on documents that are new to it.
_HELD_OUT = 5
_QUESTIONS = re.compile(r"(?ms)^<!--\n(.*?)^-->")


def for_the_reader() -> list[Collection]:
    return [written(path) for place, path in enumerate(sorted(FOLDER.glob("*.md"))) if place % _HELD_OUT]


def for_the_decision() -> Collection:
    """The held-out files as one folder, since a single one would leave little to search."""
    collections = [written(path) for path in sorted(FOLDER.glob("*.md"))[::_HELD_OUT]]
    documents = [document for collection in collections for document in collection.documents]
    questions = [question for collection in collections for question in collection.questions]
    return Collection("written", documents, questions)


def written(path: Path) -> Collection:
    """A line is `question => answer | another`. Its `context` is the text since the comment before."""
    (document,) = read_documents(path)
    text = path.read_text()
    questions = []
    previous_line = 0
    for comment in _QUESTIONS.finditer(text):
        line = text.count("\n", 0, comment.start()) + 1
        section = " ".join(block.text for block in document.blocks if previous_line < block.line < line)
        previous_line = line
        for entry in filter(None, comment[1].splitlines()):
            question, _, answers = entry.partition("=>")
            expected = tuple(filter(None, map(str.strip, answers.split(" | "))))
            questions.append(Example(question.strip(), section, expected))
    return Collection(path.stem, [document], questions)
