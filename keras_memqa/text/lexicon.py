"""The words of running text: those that get a vector of their own, and those with only a pretrained one."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import tensorflow as tf

from keras_memqa.spec import Spec
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.pretrained.vectors import read_vectors
from keras_memqa.text.prose import bare, split_prose
from keras_memqa.text.tokenizer import fold, strings
from keras_memqa.text.vocabulary import Vocabulary

logger = logging.getLogger(__name__)

# A file in GloVe's text format, or a pretrained encoder, which then encodes each word alone.
Meanings = str | Path | SentenceEncoder | None
_COMMONEST_PRETRAINED = 30_000


class Lexicon(Vocabulary):
    """A vocabulary whose first `learned` words get trained vectors."""

    def __init__(self, words: Iterable[str], learned: int) -> None:
        super().__init__(words)
        self.learned = learned
        self.vectors: np.ndarray | None = None

    @classmethod
    def from_counts(
        cls, counts: Counter[str], meanings: Meanings, most: int = 20_000, reserved: Sequence[str] = ()
    ) -> Self:
        """Words seen once stay unknown, so that training meets unknown words."""
        ranked = sorted(counts, key=lambda word: (-counts[word], word))
        learned = [*reserved, *(word for word in ranked[:most] if counts[word] > 1)]
        if meanings is None:
            return cls(learned, len(learned))
        if isinstance(meanings, SentenceEncoder):
            common = [word for word in meanings.words if word.isalpha()][:_COMMONEST_PRETRAINED]
            words = sorted({*ranked, *common}, key=lambda word: (len(word), word))
            known = dict(zip(words, meanings.encode(words), strict=True))
        else:
            known = read_vectors(meanings, counts, _COMMONEST_PRETRAINED)
            logger.info(
                "%s has vectors for %d of the %d words.", meanings, len(known.keys() & counts), len(counts)
            )
        lexicon, table = cls([*learned, *known], len(learned)), np.stack(list(known.values()))
        lexicon.vectors = np.zeros((len(lexicon), table.shape[1]), "float32")
        table = table - table.mean(axis=0)
        lexicon.vectors[[lexicon.index[word] for word in known]] = table / (2 * table.std() or 1)
        return lexicon

    def spec(self, inputs: dict[str, Any], **fields: Any) -> Spec:
        return Spec(inputs, len(self), learned_words=2 + self.learned, vectors=self.vectors, **fields)

    def state(self) -> dict[str, Any]:
        """The constructor's arguments. The model keeps the vectors."""
        return {"words": self.words, "learned": self.learned}

    def of_prose(self, tokens: tf.RaggedTensor) -> tf.RaggedTensor:
        """The ids of `split_prose`'s tokens."""
        return tokens.with_flat_values(self.table.lookup(fold(bare(tokens.flat_values))))


def count_words(texts: Iterable[str]) -> Counter[str]:
    distinct, _, counts = tf.unique_with_counts(split_prose(strings(list(texts))).values)
    found: Counter[str] = Counter()
    for word, count in zip(fold(bare(distinct)).numpy(), counts.numpy().tolist(), strict=True):
        found[word.decode()] += count
    return found
