"""Searches a memory network's settings with keras-tuner, in a space of your own and with stock `fit`.

python examples/tune_with_keras_tuner.py [TRIALS]

`mq.HyperModel(task, "memn2n")` in place of `build` searches the model's own space: see docs/tuning.md.
"""

import sys
import tempfile

import keras
import keras_tuner

import keras_memqa as mq

train, valid, test = mq.data.generate_stories("location", sizes=(600, 100, 100), sentences=(2, 6))
task = mq.tasks.StoryQA.from_examples(train)
train_set, valid_set = task.datasets(train, valid)


def build(hp):
    model = mq.models.kv_memnn(task.spec, hops=hp.Int("hops", 1, 2), dim=hp.Choice("dim", [16, 32]))
    model.compile(keras.optimizers.Adam(hp.Float("learning_rate", 0.005, 0.03, sampling="log")))
    return model


keras.utils.set_random_seed(0)
trials = int(sys.argv[1]) if len(sys.argv) > 1 else 5
with tempfile.TemporaryDirectory() as directory:  # keep the directory to go on with a search later
    tuner = keras_tuner.RandomSearch(build, "val_accuracy", trials, seed=1, directory=directory)
    stop_early = keras.callbacks.EarlyStopping("val_loss", patience=3)
    tuner.search(train_set, validation_data=valid_set, epochs=20, callbacks=[stop_early], verbose=0)
    best = tuner.get_best_models()[0]
    print("best settings:", tuner.get_best_hyperparameters()[0].values)

_, accuracy = best.evaluate(task.dataset(test), verbose=0)
print(f"test accuracy: {accuracy:.0%}")
print(mq.Answerer(task, best).ask("Where is Ana?", "Ana entered the lab. Bo went to the attic.").text)
