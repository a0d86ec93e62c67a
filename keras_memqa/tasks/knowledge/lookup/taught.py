"""The words that example questions show to be harmless, though the check would refuse them.

"Who works under Ana?" compares nothing, and in Portuguese "no" negates nothing. Where a plain look-up
gives just the answers of the examples with such a word, the model is trusted with that word.
"""

from collections import Counter
from collections.abc import Sequence, Set
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from keras_memqa.knowledge.graph.chains import Reading
from keras_memqa.knowledge.graph.check import Lookup, QuestionCheck
from keras_memqa.knowledge.graph.index import Index
from keras_memqa.tasks.knowledge.lookup.sources import Source
from keras_memqa.tasks.knowledge.lookup.words import Sampled
from keras_memqa.text.tokenizer import strings

# This share of the examples with a word must be look-ups.
_LOOKUP_SHARE = 0.8


class _Explained(NamedTuple):
    text: str
    stems: list[str]
    reading: Reading
    links: list[int]


def taught_words(source: Source, check: QuestionCheck, sample: Sequence[Sampled], hops: int) -> list[str]:
    """`check` is one that has been taught nothing."""
    search = source.search()
    explained = []
    for one in sample:
        readings = search.explaining(one.entities, one.answers, hops)
        if readings:
            shortest = min(readings, key=lambda reading: len(reading.keys))
            links = _answer_links(source.index, shortest, one.answers)
            explained.append(_Explained(one.text, one.stems, shortest, links))
    if not explained:
        return []
    uses = Counter(stem for one in sample for stem in set(one.stems))
    uses_in_lookups = Counter(stem for one in explained for stem in set(one.stems))
    refused = _refused_words(source, check, explained, hops)
    return sorted(stem for stem in refused if uses_in_lookups[stem] >= max(_LOOKUP_SHARE * uses[stem], 1))


def _answer_links(index: Index, reading: Reading, answers: Set[int]) -> list[int]:
    """For each answer that the reading reaches, a link that ends there."""
    link_to = {reading.entity: -1}
    for key in reading.keys:
        spans = [index.links_of(entity) for entity in link_to]
        links = np.concatenate([np.arange(span.start, span.stop) for span in spans])
        links = links[index.key[links] == key]
        link_to = dict(zip(index.value[links].tolist(), links.tolist(), strict=True))
    return [link for entity, link in link_to.items() if entity in answers]


def _refused_words(
    source: Source, check: QuestionCheck, explained: Sequence[_Explained], hops: int
) -> set[str]:
    question = source.finder.read(strings([one.text for one in explained]))
    mentions = source.finder.find(question)
    entity = tf.constant([one.reading.entity for one in explained])
    mention = tf.argmax(tf.cast(mentions.entity == entity[:, None], tf.int32), axis=1)
    lookup = Lookup(
        covers=tf.gather(mentions.covers, mention, batch_dims=1),
        entity=entity,
        keys=tf.ragged.constant([one.reading.keys for one in explained]).to_tensor(shape=[None, hops]),
        answers=tf.ragged.constant([one.links for one in explained]).to_tensor(-1),
    )
    refused = check.objections(question, mentions, lookup)
    return {stem.decode() for stem in question.stems.numpy()[refused.numpy()]}
