"""`linked` on StepGame (Shi, Zhang and Lipani 2022): trained on 1 to 5 steps, tested on 1 to 10 with noise.

    python benchmarks/stepgame.py DATA

DATA/stepgame holds the folders `clean` and `noise` of the authors' `CompleteVersion`.
"""

import json

import runner

import keras_memqa as mq


def read(data, name):
    stories = json.loads((data / "stepgame" / f"{name}.json").read_text(encoding="utf-8")).values()
    return [mq.Example(one["question"], "\n\n".join(one["story"]), (one["label"],)) for one in stories]


def noisy(data):
    train = [example for steps in range(1, 6) for example in read(data, f"clean/qa{steps}_train")]
    valid = [example for steps in range(1, 6) for example in read(data, f"clean/qa{steps}_valid")[:200]]
    answerer = runner.trained(
        mq.tasks.StoryQA.from_examples(train), train, valid=valid, epochs=12, restarts=1
    )
    answerer.save(runner.RUNS / "stepgame" / "model")
    figures = {"validation": [round(epoch["val_accuracy"], 4) for epoch in answerer.record["history"]]}
    for steps in range(1, 11):
        figures[steps] = answerer.evaluate(read(data, f"noise/qa{steps}_valid"))["accuracy"]
    return figures


if __name__ == "__main__":
    runner.main("stepgame", {"noisy": noisy}, __doc__)
