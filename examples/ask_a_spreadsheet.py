"""Count, compare and rank in a spreadsheet, with no training; then export it. The encoder downloads once."""

from pathlib import Path

import tensorflow as tf

import keras_memqa as mq

tables = mq.knowledge.read_tables(Path(__file__).with_name("plants.csv"))
qa = mq.Answerer.build(mq.tasks.TableQA.from_tables(tables))
for question in [
    "How many plants cost over $8?",
    "Which is the tallest plant from Hilltop Nursery?",
    "Is sage toxic?",
]:
    answer = qa.ask(question)
    print(f"{question} {answer.headline}\n  {answer.reading or answer.notes[0]}")

version = qa.export("serving/plants")
exported = tf.saved_model.load(str(version))
reply = exported.signatures["serving_default"](question=tf.constant(["What is the average price?"]))
print(f"{version} answers: {reply['answer'][0].numpy().decode()}, the {reply['reading'][0].numpy().decode()}")
