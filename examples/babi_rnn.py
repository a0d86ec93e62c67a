"""The `babi_rnn` baseline on a real bAbI task, in plain Keras; then the same with one memory layer added.

    python examples/babi_rnn.py                    downloads bAbI
    python examples/babi_rnn.py tasks_1-20_v1-2/en --task 2 --epochs 60

The baseline follows Stephen Merity's example for Keras: one RNN reads the story, another the question,
and their last states choose the answer. All that the story says must fit in one state.
"""

import argparse
from pathlib import Path

import keras
import numpy as np
from keras import layers

import keras_memqa as mq
from keras_memqa.layers import KeyValueMemory
from keras_memqa.layers.recurrent import GRU  # Keras's own, but in 3.16 that one drops its mask

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("folder", nargs="?", type=Path, help="the folder of the qa1_..._train.txt files")
parser.add_argument("--task", type=int, default=1)
parser.add_argument("--epochs", type=int, default=40)
arguments = parser.parse_args()
folder = arguments.folder or mq.data.download("babi") / "en"
UNITS = 32


def read(split):
    files = sorted(folder.glob(f"qa{arguments.task}_*_{split}.txt"))
    if not files:
        parser.error(f"{folder} has no file qa{arguments.task}_..._{split}.txt")
    return mq.data.read_examples(files, format="babi")


train, test = read("train"), read("test")
words = layers.TextVectorization()
words.adapt([example.context + " " + example.question for example in train])
answers = layers.StringLookup()
answers.adapt([example.answers[0] for example in train])


def arrays(examples):
    inputs = {
        "story": np.array(words([example.context for example in examples])),
        "question": np.array(words([example.question for example in examples])),
    }
    return inputs, np.array(answers([example.answers[0] for example in examples]))


def build(with_memory):
    story = keras.Input((None,), dtype="int32", name="story")
    question = keras.Input((None,), dtype="int32", name="question")
    embed = layers.Embedding(
        words.vocabulary_size(), UNITS, keras.initializers.RandomNormal(0, 1), mask_zero=True
    )

    story_states, story_state = GRU(UNITS, return_sequences=True, return_state=True)(embed(story))
    question_state = GRU(UNITS)(embed(question))
    if with_memory:
        # The question looks back at the story's state after every word. The padding's mask comes along.
        question_state = KeyValueMemory(hops=1)(question_state, story_states)

    both = layers.Dropout(0.3)(layers.concatenate([story_state, question_state]))
    answer = layers.Dense(answers.vocabulary_size(), activation="softmax")(both)
    return keras.Model({"story": story, "question": question}, answer)


for name, with_memory in [("babi_rnn", False), ("with KeyValueMemory", True)]:
    keras.utils.set_random_seed(0)
    model = build(with_memory)
    optimizer = keras.optimizers.AdamW(0.01, weight_decay=0.1, global_clipnorm=1.0)
    model.compile(optimizer, "sparse_categorical_crossentropy", metrics=["accuracy"])
    keep_best = keras.callbacks.EarlyStopping("val_accuracy", patience=20, restore_best_weights=True)
    model.fit(*arrays(train), epochs=arguments.epochs, validation_split=0.1, callbacks=[keep_best], verbose=2)
    _, accuracy = model.evaluate(*arrays(test), verbose=0)
    print(f"{name}: {accuracy:.1%} on the test stories")
