"""From a spreadsheet to a SavedModel, with no example questions; then change a fact."""

from pathlib import Path

import tensorflow as tf

import keras_memqa as mq

facts = mq.knowledge.read_table(Path(__file__).with_name("plants.csv"))
qa = mq.Answerer.build(mq.tasks.KnowledgeQA.from_facts(facts))
qa.fit()
for question in [
    "How tall is lavender?",
    "Which plants come from the supplier Hilltop Nursery?",
    "Is sage toxic?",
]:
    print(question, [answer.text for answer in qa.ask(question).answers])

qa = qa.with_task(qa.task.with_facts([*facts, mq.knowledge.Fact("Dill", "Price", "$2.80")]))
version = qa.export("serving/plants")
exported = tf.saved_model.load(str(version))
reply = exported.signatures["serving_default"](question=tf.constant(["How much is dill?"]))
print(f"{version} answers: {reply['answer'][0].numpy().decode()}")
