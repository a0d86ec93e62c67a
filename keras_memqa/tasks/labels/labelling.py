import json
from collections import Counter
from pathlib import Path
from typing import Any

from keras_memqa.data import Examples
from keras_memqa.errors import InputError
from keras_memqa.objectives import Objective
from keras_memqa.spec import Spec
from keras_memqa.tasks.heads import distinct_labels
from keras_memqa.tasks.task import Task
from keras_memqa.text.lexicon import Lexicon


class Labelling(Task):
    """What the tasks share whose answers are labels seen in training.

    Args:
        lexicon: The words.
        labels: Each label in its commonest spelling.
    """

    def __init__(self, lexicon: Lexicon, labels: list[str]) -> None:
        self.lexicon = lexicon
        self.labels = labels

    @property
    def resources(self) -> list[Any]:
        return [self.lexicon.table]

    def _spec(self, inputs: dict[str, Any], objective: Objective, **fields: Any) -> Spec:
        # No label is a word of the lexicon, so none has an id there.
        label_words = tuple(0 for _ in self.labels)
        return self.lexicon.spec(
            inputs, label_words=label_words, objective=objective, task=self.name, **fields
        )

    def _write_state(self, folder: Path, **own: Any) -> None:
        state = {"lexicon": self.lexicon.state(), "labels": self.labels, **own}
        (folder / self.state_file).write_text(json.dumps(state))

    @classmethod
    def _read_state(cls, folder: Path) -> dict[str, Any]:
        return json.loads((folder / cls.state_file).read_text())


def labels_in(examples: Examples) -> list[str]:
    """The examples' distinct answers, whatever their letter case."""
    answer_counts = Counter(answer for example in examples for answer in example.answers)
    if not answer_counts:
        raise InputError("there are no examples to train on")
    return distinct_labels(answer_counts)
