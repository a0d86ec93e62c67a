import json
from collections import Counter
from pathlib import Path
from typing import Any

import tensorflow as tf

from keras_memqa.data import Examples
from keras_memqa.errors import InputError
from keras_memqa.objectives import Objective
from keras_memqa.spec import Spec
from keras_memqa.tasks.heads import distinct_labels
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.types import Tensors
from keras_memqa.text.lexicon import Lexicon, Meanings
from keras_memqa.text.pretrained.piece_inputs import WORD_INPUTS, PieceInputs


class Labelling(Task):
    """What the tasks share whose answers are labels seen in training.

    Args:
        lexicon: The words.
        labels: Each label in its commonest spelling.
        pieces: With a pretrained encoder in the model, what adds the inputs `pieces` and `first_piece`.
    """

    def __init__(self, lexicon: Lexicon, labels: list[str], pieces: PieceInputs | None = None) -> None:
        self.lexicon = lexicon
        self.labels = labels
        self.pieces = pieces

    @property
    def resources(self) -> list[Any]:
        return [self.lexicon.table, *(self.pieces.resources if self.pieces else [])]

    def _piece_inputs(self, words: tf.RaggedTensor) -> Tensors:
        return self.pieces.of_words(words) if self.pieces else {}

    def _spec(self, inputs: dict[str, Any], objective: Objective, **fields: Any) -> Spec:
        if self.pieces:
            inputs = inputs | WORD_INPUTS
            fields["checkpoint"] = self.pieces.open_checkpoint
        # No label is a word of the lexicon, so none has an id there.
        label_words = tuple(0 for _ in self.labels)
        return self.lexicon.spec(
            inputs, label_words=label_words, objective=objective, task=self.name, **fields
        )

    def _write_state(self, folder: Path, **own: Any) -> None:
        state = {"lexicon": self.lexicon.state(), "labels": self.labels, **own}
        (folder / self.state_file).write_text(json.dumps(state))
        if self.pieces:
            self.pieces.save(folder)

    @classmethod
    def _read_state(cls, folder: Path) -> dict[str, Any]:
        return json.loads((folder / cls.state_file).read_text())


def lexicon_and_pieces(counts: Counter[str], meanings: Meanings) -> tuple[Lexicon, PieceInputs | None]:
    """An encoder that the model holds reads whole texts, so it gives the words no vectors."""
    pieces = PieceInputs.for_meanings(meanings)
    return Lexicon.from_counts(counts, None if pieces else meanings), pieces


def labels_in(examples: Examples) -> list[str]:
    """The examples' distinct answers, whatever their letter case."""
    answer_counts = Counter(answer for example in examples for answer in example.answers)
    if not answer_counts:
        raise InputError("there are no examples to train on")
    return distinct_labels(answer_counts)
