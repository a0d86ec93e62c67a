"""Save a story model, export it, and ask the export with TensorFlow alone."""

import tensorflow as tf

import keras_memqa as mq

(train,) = mq.data.generate_stories("location", sizes=[1000])
qa = mq.Answerer.build(mq.tasks.StoryQA.from_examples(train), "memn2n")
qa.fit(train)
qa.save("rooms")
version = mq.load("rooms").export("serving/rooms")

exported = tf.saved_model.load(str(version))
reply = exported.signatures["serving_default"](
    question=tf.constant(["Where is Bo?"]), context=tf.constant(["Bo entered the lab. Bo went to the attic."])
)
print(f"{version} answers: {reply['answer'][0].numpy().decode()}")
