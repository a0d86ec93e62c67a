from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np
import tensorflow as tf

from keras_memqa.answer import Answer, Evidence, View
from keras_memqa.batching.buckets import joined, padded
from keras_memqa.batching.request_groups import in_groups, within
from keras_memqa.data import Example, Examples
from keras_memqa.data.example import comparable, in_chunks
from keras_memqa.errors import InputError
from keras_memqa.objectives import TagObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.heads import best_label, label_ids
from keras_memqa.tasks.labels.labelling import Labelling, lexicon_and_pieces
from keras_memqa.tasks.labels.spelling import PIECE_IDS, PIECES_PER_WORD, piece_ids
from keras_memqa.tensors.segments import as_float
from keras_memqa.tensors.types import Encoded, Tensors
from keras_memqa.text.lexicon import Lexicon, Meanings
from keras_memqa.text.pretrained.piece_inputs import PieceInputs
from keras_memqa.text.prose import bare, split_prose
from keras_memqa.text.tokenizer import fold, split_at, strings, valid_utf8

MAX_BYTES = {"context": 200_000}
# A text that has this character is split there and nowhere else.
TOKEN_END = "\x1f"
_USUAL_BYTES = {"context": 256}


class TagQA(Labelling):
    """Gives each word of a text a tag.

    The input `text`, `(batch, words, 1 + PIECES_PER_WORD)`, gives each word's id, and then its shape,
    prefixes and suffixes as hashed pieces. A model gives `logits`, `(batch, words, labels)`.
    """

    name = "tag"
    request_fields = ("context",)
    exported = (*Labelling.exported, "tokens", "tags")
    limits = MAX_BYTES

    @classmethod
    def from_examples(cls, examples: Examples, vectors: Meanings = None) -> Self:
        """Learns the words and the tags. `vectors` is a file like GloVe's, or a `SentenceEncoder`."""
        # Tags such as "n" and "N" may differ, so each spelling is a label.
        tags = sorted({tag for example in examples for tag in example.answers})
        if not tags:
            raise InputError("there are no examples to train on")
        # A file of another task is refused here, before the vectors are read for it.
        _check_tokens(next(iter(examples)))
        counts: Counter[str] = Counter()
        for chunk in in_chunks(examples):
            tokens = strings([token for example in chunk for token in example.tokens])
            counts.update(word.decode() for word in fold(bare(tokens)).numpy())
        lexicon, pieces = lexicon_and_pieces(counts, vectors)
        return cls(lexicon, tags, pieces)

    @property
    def spec(self) -> Spec:
        inputs = {"text": ((None, 1 + PIECES_PER_WORD), "int32")}
        return self._spec(inputs, TagObjective(), pieces=PIECE_IDS)

    def to_example(self, question: str, context: str, candidates: tuple[str, ...], image: str) -> Example:
        """The text may be `ask`'s first argument."""
        return super().to_example("", context or question, candidates, image)

    def check(self, examples: Sequence[Example]) -> None:
        super().check(examples)
        for example in examples:
            _check_tokens(example)

    def field(self, example: Example, name: str) -> str | bytes:
        if example.tokens:
            return "".join(token + TOKEN_END for token in example.tokens)
        return example.context

    def encode_request(self, request: Tensors) -> Tensors:
        return self._encode(_split(request["context"]))

    def _encode(self, tokens: tf.RaggedTensor) -> Tensors:
        # The pieces take a dozen regular expressions, so each distinct token is looked at once.
        distinct, distinct_of_token = tf.unique(tokens.values)
        written = bare(distinct)
        folded = fold(written)
        word_ids = self.lexicon.table.lookup(folded)
        ids = tf.concat([word_ids[:, None], piece_ids(written, folded)], axis=-1)
        return {"text": tokens.with_values(tf.gather(ids, distinct_of_token)), **self._piece_inputs(tokens)}

    def encode_examples(self, examples: Sequence[Example]) -> Encoded:
        self.check(examples)
        return joined(self._encode_chunk(chunk) for chunk in in_chunks(examples))

    def _encode_chunk(self, examples: Sequence[Example]) -> Encoded:
        tags = label_ids(self.labels, examples, key=str)
        # Padding and a tag that is no label are both 0, and only the second counts as a mistake.
        is_real = tf.ones_like(tags, tf.bool)
        return self.encode_request(self.request(examples)), {"labels": tags, "real": is_real}

    def respond(self, model: keras.Model, request: Tensors) -> Tensors:
        return in_groups(partial(self._respond, model), within(request, MAX_BYTES), _USUAL_BYTES)

    def _respond(self, model: keras.Model, request: Tensors) -> Tensors:
        tokens = _split(request["context"])
        inputs = {name: padded(column) for name, column in self._encode(tokens).items()}
        outputs = model(inputs, training=False)
        is_word = inputs["text"][..., 0] > 0
        tags, probabilities = best_label(self.labels, outputs["logits"]).only_where(is_word)
        word_count = tf.maximum(as_float(tokens.row_lengths()), 1)
        words = tf.strings.strip(padded(tokens))
        return {
            "answer": tf.strings.strip(tf.strings.reduce_join(tags, axis=1, separator=" ")),
            "confidence": tf.reduce_sum(probabilities, axis=1) / word_count,
            "evidence": words,
            "evidence_weight": probabilities,
            "tokens": words,
            "tags": tags,
        }

    def to_answer(self, response: dict[str, Any]) -> Answer:
        if not response["answer"]:
            return Answer.null("The text has no words.", view=View("tags"))
        count = int((response["tags"] != b"").sum())
        tokens = tuple(token.decode() for token in response["tokens"][:count])
        tags = tuple(tag.decode() for tag in response["tags"][:count])
        probabilities = tuple(response["evidence_weight"][:count].tolist())
        evidence = tuple(
            Evidence(
                f"{tokens[index]}/{tags[index]}", probabilities[index], step=1, source=f"token {index + 1}"
            )
            for index in range(count)
        )
        return Answer.single(
            " ".join(tags),
            float(response["confidence"]),
            evidence=evidence,
            tokens=tokens,
            tags=tags,
            view=View("tags", tokens, (probabilities,)),
        )

    def score(self, examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
        """`accuracy` is by token. A tag that training never saw in that letter case matches in any."""
        known = set(self.labels)

        def is_right(predicted: str, expected: str) -> bool:
            if expected in known:
                return predicted == expected
            return comparable(predicted) == comparable(expected)

        accuracies = []
        for example, answer in zip(examples, answers, strict=True):
            hits = list(map(is_right, answer.tags, example.answers))
            accuracies.append(float(np.mean(hits)))
        return {"accuracy": accuracies, "weight": [len(example.tokens) for example in examples]}

    def save(self, folder: Path) -> None:
        self._write_state(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        state = cls._read_state(folder)
        return cls(Lexicon.from_state(state["lexicon"]), state["labels"], PieceInputs.load(folder))


def _split(text: tf.Tensor) -> tf.RaggedTensor:
    """`[batch]` texts to `[batch, (tokens)]`: at `TOKEN_END` where a text has one, and else as prose."""
    text = valid_utf8(text)
    is_tokenized = tf.strings.regex_full_match(text, f"(?s).*{TOKEN_END}.*")
    # Each text is empty in one of the two, so joining them row by row chooses.
    given = split_at(tf.where(is_tokenized, text, ""), TOKEN_END)
    found = split_prose(tf.where(is_tokenized, "", text))
    return tf.concat([given, found], axis=1)


def _check_tokens(example: Example) -> None:
    if not example.tokens or len(example.tokens) != len(example.answers):
        raise InputError(f"{example.where}: give the fields 'tokens' and 'tags', with a tag for each token")
    if not all(token.strip() and TOKEN_END not in token for token in example.tokens):
        raise InputError(f"{example.where}: a token is empty, or holds the character U+001F")
