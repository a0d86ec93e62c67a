"""What a task tells a model builder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from keras_memqa.objectives import Objective, StoryObjective

STORY_INPUTS: dict[str, tuple[tuple[int | None, ...], str]] = {
    "story": ((None, None), "int32"),
    "question": ((None,), "int32"),
}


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
        objective: The loss and the accuracy; by default a story's.
        checkpoint: Opens the pretrained encoder that a builder starts from.
        threshold: That encoder's logit at which a sentence is as likely as not to answer a question.
        classes: For an output or a packed input of that name, how many classes or flags it has.
        task: The task's name, for which a builder may have other training settings.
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
    objective: Objective = None  # type: ignore[assignment]
    task: str = ""
    checkpoint: Callable[[], Any] | None = field(default=None, compare=False, repr=False)
    classes: dict[str, int] = field(default_factory=dict)
    threshold: float = 0.0

    def __post_init__(self) -> None:
        self._check_sizes()
        if self.objective is None:
            object.__setattr__(self, "objective", StoryObjective(self.vocabulary_size))

    @classmethod
    def for_stories(cls, vocabulary_size: int, longest_memory: int = 50, answer_length: int = 1) -> Self:
        """For stories that you encode yourself. Any word may be the answer, so a label is a word's id.

        Args:
            vocabulary_size: One more than the highest word id.
            longest_memory: The most facts in a story.
            answer_length: The most words in an answer, for the models that write one word by word.
        """
        return cls(
            STORY_INPUTS,
            vocabulary_size,
            label_words=tuple(range(vocabulary_size)),
            answer_words=vocabulary_size,
            uncopied_words=vocabulary_size,
            answer_length=answer_length,
            longest_memory=longest_memory,
        )

    def _check_sizes(self) -> None:
        least = {"vocabulary_size": 2, "answer_length": 1, "longest_memory": 1, "hops": 1}
        least |= dict.fromkeys(["pieces", "entities", "relations"], 0)
        for name, lowest in least.items():
            if getattr(self, name) < lowest:
                raise ValueError(f"`{name}` must be at least {lowest}. Received: {getattr(self, name)}")
        for name in ("answer_words", "uncopied_words", "learned_words"):
            if not 0 <= getattr(self, name) <= self.vocabulary_size:
                raise ValueError(f"`{name}` must be 0 to `vocabulary_size`. Received: {getattr(self, name)}")
        if not all(0 <= word < self.vocabulary_size for word in self.label_words):
            raise ValueError("`label_words` must hold ids from 0 to below `vocabulary_size`.")
        if self.vectors is not None and len(self.vectors) != self.vocabulary_size:
            raise ValueError(f"`vectors` must have `vocabulary_size` rows. Received: {len(self.vectors)}")
