import functools
import json
import logging
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.batching.buckets import joined, padded
from keras_memqa.batching.request_groups import in_groups, within
from keras_memqa.data import Example, Examples
from keras_memqa.data.entities import named_entities
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError, some_of
from keras_memqa.objectives.cloze import ClozeObjective, best_mention, log_probabilities
from keras_memqa.spec import Spec
from keras_memqa.tasks.cloze import features as cloze_features
from keras_memqa.tasks.cloze.frames import rule_strengths
from keras_memqa.tasks.cloze.text import BLANKS, ClozeText, mark
from keras_memqa.tasks.task import Task
from keras_memqa.tensors.segments import as_float, top_weights
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.english import English
from keras_memqa.text.lexicon import Lexicon, Meanings, count_words

logger = logging.getLogger(__name__)

MAX_BYTES = {"question": 2000, "context": 200_000, "candidates": 200_000}
_USUAL_BYTES = {"context": 4096, "question": 512, "candidates": 4096}
_QUOTED_TOKENS = 12


class ClozeQA(Task):
    """Fills the blank in a sentence with one of an article's entities.

    The inputs `article` and `question` give each token's word, its entity's number or 0, and whether
    the other text has it too. `mentions` gives each one's place, from 1, and entity; `features` how it
    matches the question. A model gives `mentions`, a logit for each, and may give `others`, logits for
    answers that are no entity of the article, and `attention`, `(batch, steps, tokens)`.

    Args:
        lexicon: The words.
        entities: The most candidates in a training example.
    """

    name = "cloze"
    request_fields = ("question", "context", "candidates")
    limits = MAX_BYTES

    def __init__(self, lexicon: Lexicon, entities: int) -> None:
        self.lexicon, self.entities, self._english = lexicon, entities, English()

    @classmethod
    def from_examples(cls, examples: Examples, vectors: Meanings = None) -> Self:
        """Learns the vocabulary. `vectors` is a file in GloVe's text format, or a `SentenceEncoder`."""
        counts: Counter[str] = Counter()
        entities = 1
        for chunk in in_chunks(examples):
            counts += count_words({text for example in chunk for text in (example.context, example.question)})
            entities = max(entities, *(len(candidates_of(example)) for example in chunk))
        return cls(Lexicon.from_counts(counts, vectors, most=10_000), entities)

    @property
    def spec(self) -> Spec:
        tokens, features = ((None, 3), "int32"), ((None, len(cloze_features.FEATURES)), "float32")
        inputs = {
            "article": tokens,
            "question": tokens,
            "mentions": ((None, 2), "int32"),
            "features": features,
        }
        return self.lexicon.spec(
            inputs,
            features=cloze_features.FEATURES,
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
            if (blanks := len(re.findall(BLANKS, example.question))) != 1:
                raise InputError(
                    f"{example.where}: the question needs one blank, such as ___, and has {blanks}"
                )
            if len(example.candidates) == 1 and example.answers:
                raise InputError(f"{example.where}: one candidate is no choice; put | between the candidates")

    def check_request(self, example: Example) -> None:
        if example.question.strip():  # an empty one gets no answer
            self.check([example])

    def field(self, example: Example, name: str) -> str | bytes:
        if name == "candidates" and len(example.context) <= MAX_BYTES["context"]:
            return "\n".join(re.sub(r"[\r\n]", " ", line) for line in candidates_of(example))
        return super().field(example, name)

    def _encode(self, text: ClozeText) -> Tensors:
        at, features, in_question = cloze_features.match(text, self._english)
        inputs = {"features": features}
        flags = {"article": tf.cast(in_question.values, tf.int32), "question": 0}
        for name, (written, entity) in (("article", text.article), ("question", text.question)):
            words = tf.where(entity.values > 0, 1, self.lexicon.of_prose(written).values)
            inputs[name] = entity.with_values(tf.stack([words, entity.values, 0 * words + flags[name]], -1))
        mentioned = tf.boolean_mask(text.article.entity.values, text.article.entity.values > 0)
        return inputs | {"mentions": at.with_values(tf.stack([at.values + 1, mentioned], axis=-1))}

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(mark(request["context"], request["question"], request["candidates"]))

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        inputs, targets = joined(map(self._encode_chunk, in_chunks(examples)))
        reached = tf.reduce_any(targets["right"], axis=1).numpy()
        if not reached.any():
            raise InputError(f"{examples[0].where}: no answer is a candidate that its article mentions")
        if missing := [example.where for example, found in zip(examples, reached, strict=True) if not found]:
            logger.warning(
                "%d answers are no candidate that their article mentions, so they teach nothing: %s.",
                *(len(missing), some_of(missing)),
            )
        return inputs, targets

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        inputs = self.encode_request(self.request(examples))
        entities = inputs["mentions"].values[:, 1].numpy().tolist()
        rows, right = (
            inputs["mentions"].value_rowids().numpy().tolist(),
            list(map(_right_candidates, examples)),
        )
        is_right = [entity in right[row] for row, entity in zip(rows, entities, strict=True)]
        return inputs, {
            "right": inputs["mentions"].with_values(tf.constant(is_right, tf.bool)),
            "entities": inputs["mentions"].with_values(tf.constant(entities, tf.int32)),
        }

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(lambda group: self._respond(model, group), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        text = mark(request["context"], request["question"], request["candidates"])
        inputs = {name: padded(column) for name, column in self._encode(text).items()}
        at, entity = tf.maximum(inputs["mentions"][..., 0] - 1, 0), inputs["mentions"][..., 1]
        if "frames" in model.input:
            inputs["frames"] = tf.gather(rule_strengths(text, self._english), at, batch_dims=1)
        outputs = model(inputs, training=False)
        best, confidence, is_entity = best_mention(entity, outputs)
        chosen = tf.gather(entity, best, batch_dims=1)
        has_blank = tf.strings.regex_full_match(request["question"], f"(?s).*(?:{BLANKS}).*")
        answered = is_entity & (chosen > 0) & has_blank
        names = tf.pad(padded(text.names), [[0, 0], [1, 0]], constant_values="")

        tokens, by_mention = padded(text.article.written), tf.exp(log_probabilities(entity, outputs).mentions)
        weights, order = top_weights(by_mention * as_float((entity == chosen[:, None]) & answered[:, None]))
        centres = tf.gather(at, order, batch_dims=1)
        widened = tf.pad(tokens, [[0, 0], [_QUOTED_TOKENS, _QUOTED_TOKENS]], constant_values="")
        quotes = tf.gather(widened, centres[..., None] + tf.range(2 * _QUOTED_TOKENS + 1), batch_dims=1)
        quotes = tf.strings.strip(tf.strings.regex_replace(tf.strings.reduce_join(quotes, -1), r"\s+", " "))
        rows = tf.range(tf.shape(at)[0])[:, None] + 0 * at
        heat = tf.scatter_nd(tf.stack([rows, at], -1), by_mention, tf.shape(tokens))[:, None]
        if "attention" in outputs:
            heat = tf.reduce_max(tf.cast(outputs["attention"], tf.float32), axis=1, keepdims=True)
        return {
            "answer": tf.gather(names, tf.where(answered, chosen, 0), batch_dims=1),
            "confidence": tf.where(answered, confidence, 0.0),
            "evidence": tf.where(weights > 0, quotes, ""),
            "evidence_weight": weights,
            "evidence_token": centres + 1,
            "has_mention": entity[:, 0] > 0,
            "tokens": tokens,
            "heat": heat,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        view = View.of("words", response["tokens"], response["heat"])
        if not response["answer"]:
            chose_a_word = "The model chose none of the article's entities."
            note = chose_a_word if response["has_mention"] else "The article mentions no candidate."
            return Answer(None, 0.0, notes=(note,), view=view)
        columns = (response[name] for name in ("evidence", "evidence_weight", "evidence_token"))
        evidence = tuple(
            Evidence(quote.decode(), float(weight), 1, f"token {token}")
            for quote, weight, token in zip(*columns, strict=True)
            if quote
        )
        best = ScoredAnswer(response["answer"].decode(), float(response["confidence"]))
        return Answer(best.text, best.score, (best,), evidence, view=view)

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """An answer is right under any of its entity's spellings."""
        hits = []
        for example, answer in zip(examples, answers, strict=True):
            names = [candidates_of(example)[line - 1].split("\t")[0] for line in _right_candidates(example)]
            hits.append(comparable(answer.text or "") in map(comparable, names))
        return {"accuracy": hits}

    def save(self, folder: Path) -> None:
        (folder / "task.json").write_text(
            json.dumps({"lexicon": self.lexicon.state(), "entities": self.entities})
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "task.json").read_text())
        return cls(Lexicon(**state["lexicon"]), state["entities"])


def candidates_of(example: Example) -> tuple[str, ...]:
    """Those given, or else the article's entities."""
    return tuple(filter(None, map(str.strip, example.candidates))) or _entities_in(example.context)


@functools.lru_cache(100_000)
def _entities_in(article: str) -> tuple[str, ...]:
    if len(article) > MAX_BYTES["context"]:
        return ()  # `check` refuses it
    return tuple("\t".join(spellings) for spellings in named_entities([article]))


def _right_candidates(example: Example) -> set[int]:
    """Counted from 1. Letter case counts only where it tells two candidates apart."""
    spellings = [line.split("\t") for line in candidates_of(example)]
    exact = {number for number, line in enumerate(spellings, 1) if set(line) & set(example.answers)}
    answers = set(map(comparable, example.answers))
    return exact or {
        number for number, line in enumerate(spellings, 1) if answers & set(map(comparable, line))
    }
