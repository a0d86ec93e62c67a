"""How many passes `dmn` makes before it stops by itself.

python benchmarks/dmn_passes.py        needs `babi.py run dmn --keep --tasks 1 2 3`
"""

import babi
import numpy as np

import keras_memqa as mq

for task in (1, 2, 3):
    answerer = mq.load(babi.RUNS / "babi" / "dmn" / f"model-{task}-seed1")
    batches = answerer.task.dataset(babi.read(task, "test"), batch_size=256)
    made = [answerer.model(inputs)["attention"].numpy().any(axis=-1).sum(axis=-1) for inputs, _ in batches]
    print(f"task {task}: {np.concatenate(made).mean():.2f} passes")
