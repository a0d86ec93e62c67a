import json
import logging
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

import keras
import tensorflow as tf

from keras_memqa.answer import Answer
from keras_memqa.batching.buckets import joined, padded
from keras_memqa.batching.request_groups import in_groups, within
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError, some_of
from keras_memqa.objectives.cloze import ClozeObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.cloze.answers import best_entity, to_answer
from keras_memqa.tasks.cloze.candidates import (
    MAX_ARTICLE_BYTES,
    candidates_of,
    find_entities,
    right_candidates,
)
from keras_memqa.tasks.cloze.features import FEATURES, mention_features
from keras_memqa.tasks.cloze.frames import rule_strengths
from keras_memqa.tasks.cloze.sentences import sentence_questions
from keras_memqa.tasks.cloze.text import BLANKS, MAX_QUESTION_BYTES, ClozeText, Marked, mark
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.lists import to_lists
from keras_memqa.tensors.types import UNKNOWN, Encoded, Tensors
from keras_memqa.text.english import English
from keras_memqa.text.lexicon import Lexicon, Meanings, count_words

logger = logging.getLogger(__name__)

MAX_BYTES = {"question": MAX_QUESTION_BYTES, "context": MAX_ARTICLE_BYTES, "candidates": 200_000}
_USUAL_BYTES = {"context": 4096, "question": 512, "candidates": 4096}
_MOST_LEARNED_WORDS = 10_000
# An article may have more entities than any in training had, and each needs a marker of its own.
_FEWEST_MARKERS = 256


class ClozeQA(Task):
    """Fills the blank in a sentence with one of an article's entities.

    The inputs are:

    - `article` and `question`, `(batch, tokens, 3)`: each token's word, its entity's number or 0, and, in
      the article, whether the question has it too.
    - `mentions`, `(batch, mentions, 2)`: each one's token, counted from 1, and its entity.
    - `features`, `(batch, mentions, len(FEATURES))`: how each matches the question.

    A model gives `mentions`, a logit for each, and may give `others`, logits for answers that are no
    entity of the article, and `attention`, `(batch, steps, tokens)`.

    Args:
        lexicon: The words.
        entities: The number of markers. An article's further entities share them.
    """

    name = "cloze"
    request_fields = ("question", "context", "candidates")
    limits = MAX_BYTES

    def __init__(self, lexicon: Lexicon, entities: int) -> None:
        self.lexicon = lexicon
        self.entities = entities
        self._english = English()

    @classmethod
    def from_examples(cls, examples: Examples, vectors: Meanings = None) -> Self:
        """Learns the vocabulary. `vectors` is a file in GloVe's text format, or a `SentenceEncoder`."""
        counts: Counter[str] = Counter()
        markers = _FEWEST_MARKERS
        for chunk in in_chunks(examples):
            # A set, so that an article's words count once, however many questions it has.
            texts = {text for example in chunk for text in (example.context, example.question)}
            counts += count_words(texts)
            find_entities(chunk)
            for example in chunk:
                markers = max(markers, len(candidates_of(example)))
        return cls(Lexicon.from_counts(counts, vectors, most=_MOST_LEARNED_WORDS), markers)

    @staticmethod
    def blank_sentences(examples: Iterable[Example], count: int) -> list[Example]:
        """Up to `count` new questions for each of the examples' articles, each from one of its sentences.

        An entity of the sentence is blanked, and the rest of the article, which names it too, is the context.
        """
        return list(sentence_questions(examples, count))

    @property
    def spec(self) -> Spec:
        inputs = {
            "article": ((None, 3), "int32"),
            "question": ((None, 3), "int32"),
            "mentions": ((None, 2), "int32"),
            "features": ((None, len(FEATURES)), "float32"),
        }
        return self.lexicon.spec(
            inputs,
            features=tuple(FEATURES),
            entities=self.entities,
            objective=ClozeObjective(),
            task=self.name,
        )

    @property
    def resources(self) -> list[Any]:
        return [self.lexicon.table, *self._english.resources]

    def check(self, examples: Sequence[Example]) -> None:
        super().check(examples)
        for example in examples:
            if not example.context.strip():
                raise InputError(f"{example.where}: the article is missing; give it in the field 'context'")
            blanks = len(re.findall(BLANKS, example.question))
            if blanks != 1:
                raise InputError(
                    f"{example.where}: the question needs one blank, such as ___, and has {blanks}"
                )
            if len(example.candidates) == 1 and example.answers:
                raise InputError(f"{example.where}: one candidate is no choice; put | between the candidates")

    def check_request(self, example: Example) -> None:
        if example.question.strip():  # an empty one gets no answer
            self.check([example])

    def field(self, example: Example, name: str) -> str | bytes:
        if name == "candidates" and len(example.context) <= MAX_ARTICLE_BYTES:
            # A line break inside a candidate would make two of it.
            lines = [re.sub(r"[\r\n]", " ", candidate) for candidate in candidates_of(example)]
            return "\n".join(lines)
        return super().field(example, name)

    def request(self, examples: Sequence[Example]) -> Tensors:
        find_entities(examples)
        return super().request(examples)

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(mark(request["context"], request["question"], request["candidates"]))

    def _encode(self, text: ClozeText) -> Tensors:
        positions, features, in_question = mention_features(text, self._english)
        token_entities = text.article.entity.values
        mention_entities = tf.boolean_mask(token_entities, token_entities > 0)
        return {
            "features": features,
            "article": self._encode_tokens(text.article, tf.cast(in_question.values, tf.int32)),
            "question": self._encode_tokens(text.question, tf.zeros_like(text.question.entity.values)),
            "mentions": positions.with_values(tf.stack([positions.values + 1, mention_entities], axis=-1)),
        }

    def _encode_tokens(self, marked: Marked, in_question: tf.Tensor) -> tf.RaggedTensor:
        """`[batch, (tokens), 3]`. An entity's word is hidden, so that no model can learn who is who."""
        entity = marked.entity.values
        word = tf.where(entity > 0, UNKNOWN, self.lexicon.of_prose(marked.written).values)
        return marked.entity.with_values(tf.stack([word, entity, in_question], axis=-1))

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        inputs, targets = joined(self._encode_chunk(chunk) for chunk in in_chunks(examples))
        _check_answers_are_mentioned(examples, targets["right"])
        return inputs, targets

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        inputs = self.encode_request(self.request(examples))
        _, entity = tf.unstack(inputs["mentions"].values, axis=-1)
        entities = inputs["mentions"].with_values(entity)
        is_right = []
        for example, mentioned in zip(examples, to_lists(entities), strict=True):
            right = right_candidates(example)
            is_right += [number in right for number in mentioned]
        return inputs, {"right": entities.with_values(tf.constant(is_right, tf.bool)), "entities": entities}

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(partial(self._respond, model), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        text = mark(request["context"], request["question"], request["candidates"])
        inputs = {name: padded(column) for name, column in self._encode(text).items()}
        token_numbers, entities = tf.unstack(inputs["mentions"], 2, axis=-1)
        positions = tf.maximum(token_numbers - 1, 0)
        if "frames" in model.input:
            inputs["frames"] = tf.gather(rule_strengths(text, self._english), positions, batch_dims=1)
        outputs = model(inputs, training=False)
        has_blank = tf.strings.regex_full_match(request["question"], f"(?s).*(?:{BLANKS}).*")
        return best_entity(text, positions, entities, outputs, has_blank)

    def to_answer(self, response: dict[str, Any]) -> Answer:
        return to_answer(response)

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """An answer is right under any of its entity's spellings."""
        hits = []
        for example, answer in zip(examples, answers, strict=True):
            right_names = {comparable(name) for name in right_candidates(example).values()}
            hits.append(comparable(answer.text or "") in right_names)
        return {"accuracy": hits}

    def save(self, folder: Path) -> None:
        state = {"lexicon": self.lexicon.state(), "entities": self.entities}
        (folder / self.state_file).write_text(json.dumps(state))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / cls.state_file).read_text())
        return cls(Lexicon.from_state(state["lexicon"]), state["entities"])


def _check_answers_are_mentioned(examples: Sequence[Example], is_right: tf.RaggedTensor) -> None:
    """`is_right` is `[examples, (mentions)]`. Some examples may lack a right mention, but not all."""
    is_mentioned = tf.reduce_any(is_right, axis=1).numpy()
    if not is_mentioned.any():
        raise InputError(f"{examples[0].where}: no answer is a candidate that its article mentions")
    missing = [example.where for example, found in zip(examples, is_mentioned, strict=True) if not found]
    if missing:
        logger.warning(
            "%d answers are no candidate that their article mentions, so they teach nothing: %s.",
            len(missing),
            some_of(missing),
        )
