"""Collections of documents with their questions, for learning the decision and for the benchmarks."""

import json
import random
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data import Example
from keras_memqa.knowledge import Document, read_documents

# SQuAD's questions are shuffled once. The first are for testing, and the last for learning.
TEST = slice(0, 1000)
TEST_WITHOUT_PARAGRAPH = slice(0, 3000)
LEARNING = slice(-400, None)
LEARNING_WITHOUT_PARAGRAPH = slice(-1200, None)
_TRAINING_QUESTIONS = 800


class Collection(NamedTuple):
    """Each question's `context` is its quote or its paragraph. One with no answer has no `answers`."""

    name: str
    documents: list[Document]
    questions: list[Example]


def folder_collection(documents: Path, questions: Path, name: str) -> Collection:
    records = map(json.loads, questions.read_text().splitlines())
    examples = [
        Example(record["question"], record.get("quote") or "", tuple(record["answer"] or ()))
        for record in records
    ]
    return Collection(name, read_documents(documents), examples)


def squad_collection(data: Path, chosen: slice) -> Collection:
    """SQuAD 1.1 dev, a document for each article."""
    articles, questions = _squad(data)
    return Collection("squad", _documents(articles, left_out=set()), questions[chosen])


def squad_with_gaps(data: Path, answerable: slice, unanswerable: slice, seed: int) -> Collection:
    """The same without a tenth of the paragraphs, whose questions then have no answer."""
    articles, questions = _squad(data)
    paragraphs = [paragraph for article in articles.values() for paragraph in article]
    left_out = set(random.Random(seed).sample(paragraphs, len(paragraphs) // 10))
    kept = [question for question in questions[answerable] if question.context not in left_out]
    lost = [
        Example(question.question) for question in questions[unanswerable] if question.context in left_out
    ]
    return Collection("squad", _documents(articles, left_out), kept + lost)


def squad_training(data: Path) -> Collection:
    """A sample of the first ten articles of SQuAD 2.0's training set."""
    articles, questions = _squad(data, "train-v2.0-first10.json")
    return Collection("squad", _documents(articles, left_out=set()), questions[:_TRAINING_QUESTIONS])


def _squad(data: Path, name: str = "dev-v1.1.json") -> tuple[dict[str, list[str]], list[Example]]:
    articles: dict[str, list[str]] = {}
    questions = []
    for article in json.loads((data / "squad" / name).read_text())["data"]:
        title = article["title"].replace("_", " ")
        articles[title] = []
        for paragraph in article["paragraphs"]:
            text = " ".join(paragraph["context"].split())
            articles[title].append(text)
            for question in paragraph["qas"]:
                answers = dict.fromkeys(answer["text"] for answer in question["answers"])
                questions.append(Example(question["question"], text, tuple(answers)))
    random.Random(0).shuffle(questions)
    return articles, questions


def _documents(articles: dict[str, list[str]], left_out: set[str]) -> list[Document]:
    return [
        Document(title, "\n\n".join(text for text in paragraphs if text not in left_out), title)
        for title, paragraphs in articles.items()
    ]
