"""How large a story may be, and what else an example needs to be trained or evaluated on."""

from collections.abc import Sequence

import tensorflow as tf

from keras_memqa.data import Example
from keras_memqa.errors import InputError
from keras_memqa.tasks.story.text import StoryText, split_story
from keras_memqa.text.tokenizer import split_words, strings

MAX_ANSWER_WORDS = 50
MAX_STORY_BYTES = 10_000_000
MAX_QUESTION_BYTES = 10_000
MAX_BYTES = {"context": MAX_STORY_BYTES, "question": MAX_QUESTION_BYTES}
# A story's facts times the words of its longest one or of the question: the model's input, padded. In
# answering, the facts that are passed over do not count.
MAX_CELLS = 2_000_000

_CELLS_RULE = (
    f"the story's sentences times the words of the longest, or of the question, may be {MAX_CELLS:,}"
)
ALL_LIMITS = (
    f"a story may have {MAX_STORY_BYTES:,} bytes and a question {MAX_QUESTION_BYTES:,}, and {_CELLS_RULE}, "
    "without the sentences that are passed over as beside the point"
)


def padded_cells(facts: tf.Tensor, longest_fact: tf.Tensor, question_words: tf.Tensor) -> tf.Tensor:
    """What `MAX_CELLS` limits."""
    return facts * tf.maximum(longest_fact, question_words)


def split_and_check(examples: Sequence[Example]) -> tuple[StoryText, tf.RaggedTensor]:
    """The examples' stories and their questions' words. The first example that will not do is refused."""
    # The bytes come first, because splitting a text takes many times its size in memory.
    for example in examples:
        _check_bytes(example, "story", example.context, MAX_STORY_BYTES)
        _check_bytes(example, "question", example.question, MAX_QUESTION_BYTES)
    stories = split_story(strings([example.context for example in examples]))
    questions = split_words(strings([example.question for example in examples]))

    sentences = stories.sentences.row_lengths()
    facts = stories.words.row_lengths()
    for example, *sizes in zip(examples, sentences.numpy(), facts.numpy(), strict=True):
        _check_story(example, *sizes)
    return stories, questions


def check_cells(examples: Sequence[Example], stories: StoryText, questions: tf.RaggedTensor) -> None:
    """For training, which reads every fact."""
    longest_fact = tf.reduce_max(stories.words.row_lengths(axis=2), axis=1)
    cells = padded_cells(stories.words.row_lengths(), longest_fact, questions.row_lengths())
    for example, count in zip(examples, cells.numpy(), strict=True):
        if count > MAX_CELLS:
            raise InputError(f"{example.where}: {_CELLS_RULE}, and here that is {count:,}")


def _check_bytes(example: Example, part: str, text: str, limit: int) -> None:
    if len(text.encode(errors="replace")) > limit:
        raise InputError(f"{example.where}: the {part} is over the limit of {limit:,} bytes")


def _check_story(example: Example, sentences: int, facts: int) -> None:
    if not facts:
        raise InputError(f"{example.where}: the story is missing; give it in the field 'context'")
    last_supporting = max(example.supporting, default=0)
    if last_supporting > sentences:
        raise InputError(
            f"{example.where}: 'supporting' names sentence {last_supporting}, but the story has {sentences}"
        )
