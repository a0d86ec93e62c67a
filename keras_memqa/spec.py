"""What a task tells a model builder."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Spec:
    """The form of a task's tensors. Id 0 is padding and id 1 the unknown word.

    Attributes:
        inputs: Each input's shape without the batch axis, and its dtype.
        vocabulary_size: The number of word ids.
        label_words: For each whole answer that a label head can give, its id in the vocabulary, or 0.
        answer_words: A sequence head writes the ids below this one; 0 ends the answer.
        uncopied_words: The ids below this one cover every answer word that was missing from its
            story, so a head that can point into the story needs to write no others.
        answer_length: The most words in an answer.
        longest_memory: The most facts in a training example.
        hops: The most reads that an answer takes, where the task knows it.
        vectors: Pretrained word vectors, `(vocabulary_size, dim)`, zero where there is none.
        learned_words: Only the ids below this one get trained vectors; 0 stands for all.
        pieces: The number of ids for pieces of a word's spelling.
        features: The name of each column of the input `features`.
        entities: How many entities an example has at most, or the knowledge in all.
        relations: How many relations the knowledge has.
    """

    inputs: dict[str, tuple[tuple[int | None, ...], str]]
    vocabulary_size: int
    label_words: tuple[int, ...] = ()
    answer_words: int = 0
    uncopied_words: int = 0
    answer_length: int = 1
    longest_memory: int = 1
    hops: int = 1
    vectors: Any = field(default=None, compare=False, repr=False)
    learned_words: int = 0
    pieces: int = 0
    features: tuple[str, ...] = ()
    entities: int = 0
    relations: int = 0
