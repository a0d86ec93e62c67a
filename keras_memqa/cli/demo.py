import re
import tempfile

import keras_memqa as mq
from keras_memqa.cli import terminal

_STORY = [
    "Ana entered the lab.",
    "Bo walked to the garden.",
    "Ana went to the attic.",
    "Chen entered the cellar.",
]
_QUESTION = "Where is Ana?"
_TABLE = """\
Plant     Height  Price  Light
Lavender  60 cm   $6.50  full sun
Foxglove  150 cm  $5.80  part shade
Hosta     45 cm   $9.00  shade
Astilbe   65 cm   $8.40  shade"""
_TABLE_QUESTIONS = ["How tall is lavender?", "Which plants are in the shade?", "Is hosta edible?"]


def demo() -> None:
    """Train on generated stories, ask, export, and answer from a table. Needs no network."""
    _stories()
    _table()


def _stories() -> None:
    print("Training a memory network on 1,000 generated stories.", flush=True)
    train, test = mq.data.generate_stories("location", sizes=(1000, 200))
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(train), "memn2n")
    answerer.fit(train)
    print(f"Accuracy on 200 new stories: {answerer.evaluate(test)['accuracy']:.1%}")

    answer = answerer.ask(_QUESTION, _STORY)
    print(f"\n{_QUESTION} {answer.text}  (confidence {answer.confidence:.0%})")
    attention = {piece.text: piece.weight for piece in answer.evidence}
    for fact in _STORY:
        print(f"  {terminal.bar(attention.get(fact, 0.0))}  {fact}")

    with tempfile.TemporaryDirectory() as base:
        served = _ask_export(str(answerer.export(base)), question=_QUESTION, context=" ".join(_STORY))
    print(f"\nExported as a SavedModel, which answers: {served}")


def _table() -> None:
    print(f"\nTraining on this table alone, with no example questions.\n\n{_TABLE}\n", flush=True)
    header, *rows = (re.split(" {2,}", line) for line in _TABLE.splitlines())
    facts = [
        mq.knowledge.Fact(row[0], relation, cell, f"row {number}")
        for number, row in enumerate(rows, 1)
        for relation, cell in zip(header[1:], row[1:], strict=True)
    ]
    answerer = mq.Answerer.build(mq.tasks.KnowledgeQA.from_facts(facts))
    answerer.fit()
    for question in _TABLE_QUESTIONS:
        print(f"\n{question}", end=" ")
        terminal.print_answer(answerer.ask(question))


def _ask_export(folder: str, **request: str) -> str:
    import tensorflow as tf

    loaded = tf.saved_model.load(folder)
    response = loaded.signatures["serving_default"](**{k: tf.constant([v]) for k, v in request.items()})
    return response["answer"].numpy()[0].decode()
