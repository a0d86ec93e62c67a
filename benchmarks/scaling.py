"""Times from launch, the export's throughput, and time and memory at ten times the size.

    python benchmarks/scaling.py [launch] [throughput] [growth] [length]

Run it on a machine that is doing nothing else.
"""

import itertools
import sys
import tempfile
import time
from pathlib import Path

import babi
import workloads
from time_to_95 import TO_95_PERCENT, timed, training_file

import keras_memqa as mq

TRAIN = ["-m", "keras_memqa", "train", "story"]


def model_for_task_1(scratch):
    if not (scratch / "model").exists():
        options = ["--train", training_file(1), "--format", "babi"]
        print("train:", timed(*TRAIN, *options, "--out", scratch / "model"))
    return scratch / "model"


def launch(scratch):
    for model in ("linked", "memn2n"):
        print(f"{model} to 95% on validation data:", timed("-c", TO_95_PERCENT, training_file(1), model))
    (scratch / "story.txt").write_text("Mary went to the garden.")
    question = ["Where is Mary?", "--context", scratch / "story.txt"]
    print("ask:", timed("-m", "keras_memqa", "ask", model_for_task_1(scratch), *question))


def throughput(scratch):
    from contestants import served

    answer = served(model_for_task_1(scratch))
    pairs = [(example.question, example.context) for example in babi.read(1, "test")[:768]]
    for size in (1, 32, 256):
        answer(pairs[:size])
        start = time.perf_counter()
        for first in range(0, len(pairs), size):
            answer(pairs[first : first + size])
        print(f"batch {size}: {len(pairs) / (time.perf_counter() - start):,.0f} questions a second")


def growth(scratch):
    """Three epochs of the default model on generated stories, from launch to a saved model."""
    for count, sentences in [(2000, 20), (20_000, 20), (2000, 200)]:
        (examples,) = mq.data.generate_stories("location", [count], sentences=(sentences, sentences))
        name = scratch / f"{count}-{sentences}"
        mq.data.write_examples(examples, name.with_suffix(".jsonl"))
        options = ["--train", name.with_suffix(".jsonl"), "--set", "epochs=3", "--set", "restarts=1"]
        print(f"{count:,} stories of {sentences} sentences:", timed(*TRAIN, *options, "--out", name))


def length(scratch):
    """The CPU time of an epoch of each recurrent model, once it is compiled, with the same batches."""
    models = {"classify": ["dmn"], "tag": ["dmn"], "story": ["babi_rnn", "attentive_reader", "dmn"]}
    for task, names in models.items():
        for name in names:
            short, long = (epoch_seconds(scratch, task, name, scale) for scale in (1, 10))
            print(f"{task}, {name}: {short:.2f} s, and {long / short:.1f} times that at ten times the length")


def epoch_seconds(scratch, task, model, scale):
    import keras

    _, examples = workloads.WORKLOADS[task](Path(tempfile.mkdtemp(dir=scratch)), scale)
    answerer = mq.Answerer.build(mq.tasks.TASKS[task].from_examples(examples), model)
    ends = []
    clock = keras.callbacks.LambdaCallback(on_epoch_end=lambda *_: ends.append(time.process_time()))
    answerer.fit(examples[4:], examples[:4], verbose=False, callbacks=[clock], epochs=3, batch_size=14)
    return min(end - start for start, end in itertools.pairwise(ends))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (launch, growth, throughput, length)}
    with tempfile.TemporaryDirectory() as folder:
        for chosen in sys.argv[1:] or parts:
            parts[chosen](Path(folder))
