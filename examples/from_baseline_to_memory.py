"""`babi_rnn`, then each memory layer added to it, then two of them stacked.

python examples/from_baseline_to_memory.py [EPOCHS]
"""

import sys

import keras

import keras_memqa as mq
from keras_memqa.layers import AttentiveReader, EpisodicMemory, JoinFacts, KeyValueMemory
from keras_memqa.models.encoders import (
    inputs_of,
    label_head,
    recurrent,
    rnn_encoder,
    word_embedding,
    word_mask,
)

UNITS = 32
train, test = mq.data.generate_stories("location", sizes=(1500, 300), sentences=(3, 6))
task = mq.tasks.StoryQA.from_examples(train)


def baseline_with(*memories):
    """The baseline's two RNNs. Each memory layer in turn reads the story RNN's states with the question."""
    inputs, words = inputs_of(task.spec), word_embedding(task.spec, UNITS, stddev=1.0)
    story_rnn = recurrent("gru", UNITS, return_sequences=True, return_state=True)
    tokens, story = rnn_encoder(inputs["story"], words, story_rnn)
    state = rnn_encoder(inputs["question"], words, recurrent("gru", UNITS))
    for memory in memories:
        state = memory(state, tokens, memory_mask=word_mask(JoinFacts()(inputs["story"])))
    return keras.Model(inputs, {"logits": label_head(keras.layers.concatenate([story, state]), task.spec)})


STEPS = {
    "babi_rnn": lambda: mq.models.babi_rnn(task.spec, UNITS, UNITS),
    "+ KeyValueMemory": lambda: baseline_with(KeyValueMemory(hops=1)),
    "+ EpisodicMemory": lambda: baseline_with(EpisodicMemory(UNITS, passes=1)),
    "+ AttentiveReader": lambda: baseline_with(AttentiveReader(UNITS)),
    "+ KeyValueMemory + EpisodicMemory": lambda: baseline_with(KeyValueMemory(), EpisodicMemory(UNITS, 1)),
}
epochs = int(sys.argv[1]) if len(sys.argv) > 1 else 20
for name, build in STEPS.items():
    keras.utils.set_random_seed(0)
    qa = mq.Answerer(task, build())
    qa.fit(train, epochs=epochs, learning_rate=0.005, verbose=False)
    print(f"{name:36}{qa.evaluate(test)['accuracy']:.0%}")
