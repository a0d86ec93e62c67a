"""A user's questions and answers as training data."""

import logging
from collections.abc import Sequence

import tensorflow as tf

from keras_memqa.batching.buckets import joined
from keras_memqa.data import Example
from keras_memqa.errors import InputError, some_of
from keras_memqa.knowledge.programs.store import Store, signature_of
from keras_memqa.tasks.knowledge.supervision import in_chunks
from keras_memqa.tasks.knowledge.tables.inputs import MOST_WORDS, Linked, link
from keras_memqa.tasks.knowledge.tables.labels import Label, ragged_targets, target_arrays
from keras_memqa.tasks.knowledge.tables.sameness import split_at_commas
from keras_memqa.tasks.knowledge.tables.search import Search
from keras_memqa.tensors.types import Encoded
from keras_memqa.text.pretrained.wordpiece import WordPieceTokenizer
from keras_memqa.text.tokenizer import strings

logger = logging.getLogger(__name__)

_LANGUAGE_SAMPLE = 256
# Of an English question's own words, the encoder's vocabulary has at least this share.
_ENGLISH = 0.8


class Supervision:
    """Finds the programs that give each example's answers, and remembers them."""

    def __init__(self, store: Store, tokenizer: WordPieceTokenizer) -> None:
        self._store = store
        self._search = Search(store)
        self._found: dict[tuple[str, tuple[str, ...]], list[Label]] = {}
        linking = tf.function(lambda store, questions: link(store, tokenizer, questions), autograph=False)
        self._linking = linking.get_concrete_function(signature_of(store), tf.TensorSpec([None], tf.string))

    def are_english(self, examples: Sequence[Example]) -> bool:
        linked = self._link(examples[:_LANGUAGE_SAMPLE])
        written = linked.words.written
        is_no_name = tf.strings.regex_full_match(written, r"\p{Ll}+|[^\x00-\x7f]+")
        is_own = is_no_name & tf.reduce_all(linked.inputs["links"] == 0, axis=2)
        is_english = linked.is_common & tf.strings.regex_full_match(written, "[a-z]+")
        return is_english[is_own].numpy().sum() >= _ENGLISH * is_own.numpy().sum()

    def labels(self, examples: Sequence[Example]) -> list[list[Label]]:
        """For each example, its programs, of which there may be none."""
        new = [example for example in examples if _key(example) not in self._found]
        for chunk in in_chunks(new):
            self._found |= dict(zip(map(_key, chunk), self._searched(chunk), strict=True))
        return [self._found[_key(example)] for example in examples]

    def _searched(self, examples: Sequence[Example]) -> list[list[Label]]:
        found = self._search.labels(self._store, self._link(examples), [one.answers for one in examples])
        for place, example in enumerate(examples):
            parts = split_at_commas(example.answers)
            if not found[place] and parts != example.answers:
                (found[place],) = self._search.labels(self._store, self._link([example]), [parts])
        return found

    def encoded(self, examples: Sequence[Example]) -> Encoded:
        """Those that have a program. The others are named."""
        pairs = list(zip(examples, self.labels(examples), strict=True))
        kept = [example for example, labels in pairs if labels]
        lacking = [example.where for example, labels in pairs if not labels]
        if not kept:
            raise InputError(f"no program over the tables gives the answers of: {some_of(lacking)}")
        if lacking:
            logger.warning(
                "%s of %s questions are left out, as no program over the tables gives their answers: %s.",
                *(f"{len(lacking):,}", f"{len(examples):,}", some_of(lacking)),
            )
        return joined(map(self._encoded, in_chunks(kept)))

    def _encoded(self, examples: Sequence[Example]) -> Encoded:
        linked = self._link(examples)
        word_counts = tf.minimum(linked.word_counts, MOST_WORDS).numpy()
        targets = map(target_arrays, self.labels(examples), linked.columns.numpy(), word_counts)
        return linked.ragged_inputs(), ragged_targets(list(filter(None, targets)))

    def _link(self, examples: Sequence[Example]) -> Linked:
        return self._linking(self._store, strings([example.question for example in examples]))


def _key(example: Example) -> tuple[str, tuple[str, ...]]:
    return example.question, example.answers
