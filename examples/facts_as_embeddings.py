"""Trains `fact_memnn` on a table, with an alias, and adds a second source without training again."""

from pathlib import Path

import keras_memqa as mq

facts = mq.knowledge.read_table(Path(__file__).with_name("plants.csv"))
task = mq.tasks.KnowledgeQA.from_facts(facts).for_model("fact_memnn", aliases=[("Lavender", "Lavandula")])
qa = mq.Answerer.build(task, "fact_memnn")
qa.fit(epochs=3)
print(qa.ask("How tall is lavandula?").text)

extracted = [mq.knowledge.Fact("lavandula", "attracts", "bees"), mq.knowledge.Fact("Dill", "Price", "$2.80")]
qa = qa.with_task(qa.task.with_more_facts(extracted))
print(qa.ask("What attracts bees?").text, qa.ask("What is the price of dill?").text)
