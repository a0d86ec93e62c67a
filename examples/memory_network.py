"""Train a memory network on generated stories, and see which fact it reads."""

import keras

import keras_memqa as mq

keras.utils.set_random_seed(0)
train, test = mq.data.generate_stories("location", sizes=(1000, 200))
task = mq.tasks.StoryQA.from_examples(train)
qa = mq.Answerer(task, mq.models.memn2n(task.spec, hops=3))
qa.fit(train)
print(f"accuracy: {qa.evaluate(test)['accuracy']:.0%}")

answer = qa.ask("Where is Ana?", context="Ana entered the lab. Bo went to the attic.")
print(f"answer: {answer.text} ({answer.confidence:.0%})")
for piece in answer.evidence:
    print(f"  {piece.weight:.0%} at hop {piece.step}: {piece.text}")
