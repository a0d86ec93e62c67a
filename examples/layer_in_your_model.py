"""`KeyValueMemory` in a Keras model of your own: fetch the value whose key matches the query."""

import keras
import numpy as np

from keras_memqa.layers import KeyValueMemory

keras.utils.set_random_seed(0)
rng = np.random.default_rng(0)
key_ids = rng.permuted(np.tile(np.arange(1, 21), (3000, 1)), axis=1)[:, :6]
value_ids = rng.integers(1, 21, key_ids.shape)
rows, wanted = np.arange(3000), rng.integers(0, 6, 3000)

query, keys, values = (keras.Input(shape, dtype="int32") for shape in [(), (None,), (None,)])
embed = keras.layers.Embedding(21, 32)
state = KeyValueMemory(hops=1)(embed(query), embed(keys), keras.layers.Embedding(21, 32)(values))
model = keras.Model([query, keys, values], keras.layers.Dense(21, "softmax")(state))

model.compile(keras.optimizers.Adam(0.02), "sparse_categorical_crossentropy", metrics=["accuracy"])
inputs, targets = [key_ids[rows, wanted], key_ids, value_ids], value_ids[rows, wanted]
history = model.fit(inputs, targets, epochs=6, validation_split=0.1, verbose=0)
print(f"validation accuracy: {history.history['val_accuracy'][-1]:.0%}")
