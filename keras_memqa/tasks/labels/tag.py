import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, ScoredAnswer, View
from keras_memqa.batching.buckets import joined, padded
from keras_memqa.batching.request_groups import in_groups, within
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError
from keras_memqa.objectives import TagObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.labels.labelling import Labelling
from keras_memqa.tensors.segments import as_float
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.lexicon import Lexicon, Meanings
from keras_memqa.text.prose import bare, split_prose
from keras_memqa.text.tokenizer import fold, split_at, strings

MAX_BYTES = {"context": 200_000}
# A text that has this character is split there and nowhere else.
TOKEN_END = "\x1f"
_USUAL_BYTES = {"context": 256}
_PIECES = 8192
_ENDS = [
    *(rf"^(.{{{length}}}).*" for length in (1, 2, 3)),
    *(rf"^.*?(.{{{length}}})$" for length in (1, 2, 3, 4)),
]
_SHAPE = [
    (r"\p{Lu}\p{Lu}+", "B"),
    (r"\p{Lu}(\p{Ll})", r"A\1"),
    (r"^\p{Lu}$", "I"),
    (r"[\p{Ll}\p{Lo}\pM]+", "a"),
    (r"\pN+", "0"),
]


class TagQA(Labelling):
    """Gives each word of a text a tag.

    The input `text` gives each word's id, and then its beginnings, endings and shape as hashed pieces.
    A model gives `logits`, `(batch, words, labels)`.
    """

    name = "tag"
    request_fields = ("context",)
    exported = (*Labelling.exported, "tokens", "tags")
    limits = MAX_BYTES

    @classmethod
    def from_examples(cls, examples: Examples, vectors: Meanings = None) -> Self:
        """Learns the words and the tags. `vectors` is a file like GloVe's, or a `SentenceEncoder`."""
        counts: Counter[str] = Counter()
        for chunk in in_chunks(examples):
            words = fold(bare(strings([token for example in chunk for token in example.tokens])))
            counts.update(word.decode() for word in words.numpy())
        # Tags such as "n" and "N" may differ.
        tags = sorted({tag for example in examples for tag in example.answers})
        task = cls(Lexicon.from_counts(counts, vectors if counts else None), tags or cls.labels_in(examples))
        task.check([next(iter(examples))])
        return task

    @property
    def spec(self) -> Spec:
        inputs = {"text": ((None, 2 + len(_ENDS)), "int32")}
        return self.lexicon.spec(
            inputs,
            label_words=(0,) * len(self.labels),
            pieces=_PIECES,
            objective=TagObjective(),
            task=self.name,
        )

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        return super().to_example("", context or question, candidates, image)

    def check(self, examples: Sequence[Example]) -> None:
        super().check(examples)
        for example in examples:
            if not example.tokens or len(example.tokens) != len(example.answers):
                raise InputError(
                    f"{example.where}: give the fields 'tokens' and 'tags', with a tag for each token"
                )
            if not all(token.strip() and TOKEN_END not in token for token in example.tokens):
                raise InputError(f"{example.where}: a token is empty, or holds the character U+001F")

    def field(self, example: Example, name: str) -> str | bytes:
        return "".join(token + TOKEN_END for token in example.tokens) or example.context

    def _encode(self, text: tf.Tensor) -> tuple[Tensors, tf.RaggedTensor]:
        text = tf.strings.unicode_transcode(text, "UTF-8", "UTF-8", errors="replace")
        given = tf.strings.regex_full_match(text, f"(?s).*{TOKEN_END}.*")
        tokens = tf.concat(
            [split_at(tf.where(given, text, ""), TOKEN_END), split_prose(tf.where(given, "", text))], 1
        )
        distinct, token = tf.unique(tokens.values)
        shape = bare(distinct)
        word = fold(shape)
        for pattern, rewrite in _SHAPE:
            shape = tf.strings.regex_replace(shape, pattern, rewrite)
        pieces = [
            shape,
            *(tf.strings.regex_replace(word, end, rf"\1 {kind}") for kind, end in enumerate(_ENDS)),
        ]
        hashes = tf.cast(tf.strings.to_hash_bucket_fast(tf.stack(pieces, axis=-1), _PIECES - 2), tf.int32) + 2
        ids = tf.concat([self.lexicon.table.lookup(word)[:, None], hashes], axis=-1)
        return {"text": tokens.with_values(tf.gather(ids, token))}, tokens

    def encode_request(self, request: Tensors) -> Tensors:
        inputs, _ = self._encode(request["context"])
        return inputs

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        return joined(map(self._encode_chunk, in_chunks(examples)))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        inputs, tokens = self._encode(self.request(examples)["context"])
        number_of = {tag: number for number, tag in enumerate(self.labels, 1)}
        tags = [number_of.get(tag, 0) for example in examples for tag in example.answers]
        return inputs, {
            "labels": tokens.with_values(tf.constant(tags, tf.int32)),
            "real": tokens.with_values(tf.ones(len(tags), tf.bool)),
        }

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(lambda group: self._respond(model, group), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        inputs, tokens = self._encode(request["context"])
        text, words = padded(inputs["text"]), tf.strings.strip(padded(tokens))
        tags, chances = self.best_label(model({"text": text}, training=False)["logits"], text[..., 0] > 0)
        return {
            "answer": tf.strings.strip(tf.strings.reduce_join(tags, axis=1, separator=" ")),
            "confidence": tf.reduce_sum(chances, axis=1) / tf.maximum(as_float(tokens.row_lengths()), 1),
            "evidence": words,
            "evidence_weight": chances,
            "tokens": words,
            "tags": tags,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["answer"]:
            return Answer(None, 0.0, notes=("The text has no words.",), view=View("tags"))
        count = int((response["tags"] != b"").sum())
        tokens, tags = (
            tuple(text.decode() for text in response[name][:count]) for name in ("tokens", "tags")
        )
        chances = tuple(response["evidence_weight"][:count].tolist())
        evidence = tuple(
            Evidence(f"{token}/{tag}", chance, 1, f"token {place}")
            for place, (token, tag, chance) in enumerate(zip(tokens, tags, chances, strict=True), 1)
        )
        best, view = (
            ScoredAnswer(" ".join(tags), float(response["confidence"])),
            View("tags", tokens, (chances,)),
        )
        return Answer(best.text, best.score, (best,), evidence, tokens=tokens, tags=tags, view=view)

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` is by token. A tag that training never saw in that letter case matches in any."""
        known = set(self.labels)

        def is_right(said: str, right: str) -> bool:
            return said == right if right in known else comparable(said) == comparable(right)

        pairs = zip(examples, answers, strict=True)
        shares = [
            float(np.mean(list(map(is_right, answer.tags, example.answers)))) for example, answer in pairs
        ]
        return {"accuracy": shares, "weight": [len(example.tokens) for example in examples]}

    def save(self, folder: Path) -> None:
        (folder / "task.json").write_text(json.dumps(self.state()))

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = json.loads((folder / "task.json").read_text())
        return cls(Lexicon(**state["lexicon"]), state["labels"])
