"""What the training examples decide: the words, the labels, and a model's sizes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import tensorflow as tf

from keras_memqa.data import Example
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError
from keras_memqa.tasks.heads import distinct_labels
from keras_memqa.tasks.story.limits import MAX_ANSWER_WORDS, check_cells, split_and_check
from keras_memqa.tasks.story.relevance import RelevanceCounts, Told
from keras_memqa.tasks.story.unseen import adjacent_pairs
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.tokenizer import fold, split_tokens, strings
from keras_memqa.text.vocabulary import FIRST_WORD

# The label for no answer.
NULL = ""


class StorySizes(NamedTuple):
    """The numbers in `Spec` that come from the training examples. `task.json` holds them by these names."""

    uncopied_words: int
    answer_words: int
    answer_length: int
    longest_memory: int


class StoryCounts:
    """The words and answers of the training examples, gathered a chunk at a time."""

    def __init__(self) -> None:
        self._answer_counts: Counter[str] = Counter()
        self._tokens_of_answer: dict[str, list[str]] = {}
        self._text_words: set[str] = set()
        # The answers' words that their own story lacks, which a model cannot copy but must write.
        self._uncopied_words: set[str] = set()
        self._longest_memory = 0
        self._question_pairs: set[str] = set()
        self._has_null = False
        self.relevance = RelevanceCounts()

    def add(self, examples: Sequence[Example]) -> None:
        stories, questions = split_and_check(examples)
        check_cells(examples, stories, questions)
        most_facts = int(tf.reduce_max(stories.words.row_lengths()))
        self._longest_memory = max(self._longest_memory, most_facts)
        self._add_answers(examples)

        facts = map(set, to_lists(fold(stories.words).values))
        told = []
        for example, question, fact_count in zip(
            examples, to_lists(fold(questions)), stories.words.row_lengths().numpy(), strict=True
        ):
            story = list(islice(facts, fact_count))
            story_words = set().union(*story)
            answer_words = self._words_of_answers(example)
            self._text_words.update(question, story_words)
            self._question_pairs.update(adjacent_pairs(question))
            self._uncopied_words.update(answer_words - story_words)
            if answer_words:
                told.append(Told(set(question), answer_words, story))
        self.relevance.add(told)

    def _words_of_answers(self, example: Example) -> set[str]:
        answers = [self._tokens_of_answer[answer] for answer in example.answers]
        if not all(0 < len(tokens) <= MAX_ANSWER_WORDS for tokens in answers):
            raise InputError(f"{example.where}: an answer must have 1 to {MAX_ANSWER_WORDS} words")
        return set().union(*answers)

    def _add_answers(self, examples: Sequence[Example]) -> None:
        answers = [answer for example in examples for answer in example.answers]
        self._answer_counts.update(answers)
        self._has_null |= not all(example.answers for example in examples)
        new = list(set(answers).difference(self._tokens_of_answer))
        self._tokens_of_answer.update(zip(new, answer_tokens(new), strict=True))

    def words(self) -> list[str]:
        """The vocabulary in order, with repeats.

        The words that a decoder writes come first, so that its softmax covers only the lowest ids.
        Each whole answer is an entry too, so that a label head can share the word embedding.
        """
        whole_answers = [" ".join(tokens) for tokens in self._tokens_of_answer.values()]
        return [
            *sorted(self._uncopied_words),
            *sorted(self._answer_words()),
            *sorted(whole_answers),
            *sorted(self._text_words),
        ]

    def labels(self) -> list[str]:
        labels = distinct_labels(self._answer_counts)
        return [*labels, NULL] if self._has_null else labels

    def question_pairs(self) -> list[str]:
        return sorted(self._question_pairs)

    def sizes(self) -> StorySizes:
        return StorySizes(
            uncopied_words=FIRST_WORD + len(self._uncopied_words),
            answer_words=FIRST_WORD + len(self._answer_words()),
            answer_length=max(map(len, self._tokens_of_answer.values()), default=1),
            longest_memory=self._longest_memory,
        )

    def _answer_words(self) -> set[str]:
        return {token for tokens in self._tokens_of_answer.values() for token in tokens}


def answer_tokens(answers: list[str]) -> list[list[str]]:
    """Each answer's folded tokens. Its punctuation is kept, since "milk, apple" needs its comma."""
    return to_lists(fold(split_tokens(strings(answers))))


def uncopied_answers(examples: Iterable[Example], labels: Iterable[str], most_words: int) -> set[str]:
    """The answers that are no label, and are too long or have a word that their story lacks."""
    known = {comparable(label) for label in labels}
    with_new_answers = (one for one in examples if not known.issuperset(map(comparable, one.answers)))
    uncopied = set()
    for chunk in in_chunks(with_new_answers):
        answers = list({answer for one in chunk for answer in one.answers if comparable(answer) not in known})
        tokens_of = dict(zip(answers, answer_tokens(answers), strict=True))
        stories = answer_tokens([example.context for example in chunk])
        for example, story in zip(chunk, stories, strict=True):
            for answer in tokens_of.keys() & example.answers:
                if len(tokens_of[answer]) > most_words or not set(story).issuperset(tokens_of[answer]):
                    uncopied.add(answer)
    return uncopied
