"""Answer from a folder of documents, with no example questions, and take up a change.

python examples/ask_a_handbook.py [FOLDER QUESTION...]
"""

import sys
from pathlib import Path

import keras_memqa as mq

folder, *questions = sys.argv[1:] or [
    Path(__file__).with_name("handbook"),
    "how many days off do I get a year",
    "Is there a gym discount?",
]
qa = mq.Answerer.build(mq.tasks.PassageQA.from_documents(mq.knowledge.read_documents(folder)))
for question in questions:
    answer = qa.ask(question)
    best = answer.evidence[0]
    print(f"{question}\n  {answer.headline}\n  {best.heading} [{best.source}]")

# Only the new sentence is encoded.
parking = mq.knowledge.Document("Parking", "Visitors park behind the blue gate.", "parking note")
qa = qa.with_task(qa.task.with_more_documents([parking]))
print(qa.ask("Where do our guests park?").text)
