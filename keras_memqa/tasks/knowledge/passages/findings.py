"""All that the frozen networks find for one question."""

from typing import NamedTuple

import tensorflow as tf

from keras_memqa.knowledge.passages.postings import terms_of
from keras_memqa.knowledge.passages.store import Store
from keras_memqa.tasks.knowledge.passages.addressing import Sentences, address
from keras_memqa.tasks.knowledge.passages.features import Features, features_of
from keras_memqa.tasks.knowledge.passages.networks import Networks
from keras_memqa.tasks.knowledge.passages.reading import Spans, read

INPUTS: dict[str, tuple[tuple[int | None, ...], str]] = {
    "features": ((None, len(Features._fields)), "float32")
}


class Findings(NamedTuple):
    """The spans, and their `features`. `is_readable` is whether the reader had room for the question."""

    sentences: Sentences
    spans: Spans
    features: tf.Tensor
    is_readable: tf.Tensor

    @property
    def passages(self) -> tf.Tensor:
        """Each span's."""
        return tf.gather(self.sentences.passage, self.spans.sentence)


def find(networks: Networks, store: Store, question: tf.Tensor, hidden: tf.Tensor | None = None) -> Findings:
    """`question` is valid UTF-8. The `hidden` passages count as absent, and must leave another."""
    hidden = tf.zeros([0], tf.int32) if hidden is None else hidden
    terms, _ = tf.unique(terms_of(networks.english, question[None]).values)
    sentences = address(networks, store, question, terms, hidden)
    reader = networks.reader
    question_ids = reader.question_ids(question)
    spans = read(reader, store, question_ids[: reader.longest_question], sentences)
    features = features_of(networks.english, store, terms, sentences, spans)
    return Findings(sentences, spans, features, tf.size(question_ids) <= reader.longest_question)
