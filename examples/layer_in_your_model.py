"""`KeyValueMemory` in a Keras model of your own: fetch the value whose key matches the query.

It runs on any backend: KERAS_BACKEND=jax python examples/layer_in_your_model.py
"""

import keras
import numpy as np

from keras_memqa.layers import KeyValueMemory

EXAMPLES = 3000
SLOTS = 6
SYMBOLS = 21
DIM = 32

# Each example has its own memory of distinct keys and random values, and asks for one of the keys.
rng = np.random.default_rng(0)
every_symbol = np.tile(np.arange(1, SYMBOLS), (EXAMPLES, 1))
key_ids = rng.permuted(every_symbol, axis=1)[:, :SLOTS]
value_ids = rng.integers(1, SYMBOLS, key_ids.shape)
wanted_slot = rng.integers(0, SLOTS, EXAMPLES)
query_ids = key_ids[np.arange(EXAMPLES), wanted_slot]
answer_ids = value_ids[np.arange(EXAMPLES), wanted_slot]

keras.utils.set_random_seed(0)
query = keras.Input((), dtype="int32")
keys = keras.Input((None,), dtype="int32")
values = keras.Input((None,), dtype="int32")
embed_key = keras.layers.Embedding(SYMBOLS, DIM)
embed_value = keras.layers.Embedding(SYMBOLS, DIM)
state = KeyValueMemory(hops=1)(embed_key(query), embed_key(keys), embed_value(values))
answer = keras.layers.Dense(SYMBOLS, "softmax")(state)
model = keras.Model([query, keys, values], answer)

model.compile(keras.optimizers.Adam(0.02), "sparse_categorical_crossentropy", metrics=["accuracy"])
history = model.fit([query_ids, key_ids, value_ids], answer_ids, epochs=6, validation_split=0.1, verbose=0)
print(f"validation accuracy: {history.history['val_accuracy'][-1]:.0%}")
