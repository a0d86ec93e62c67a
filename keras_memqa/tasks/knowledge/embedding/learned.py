"""What has a vector of its own, and forgetting its spelling when it leaves the knowledge."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import tensorflow as tf

from keras_memqa.knowledge.graph.index import FactIndex
from keras_memqa.knowledge.graph.linking import Aliases, is_identifier
from keras_memqa.knowledge.graph.memories import heading_words, relation_words
from keras_memqa.knowledge.graph.paths import Graph
from keras_memqa.knowledge.questions import templates
from keras_memqa.tasks.knowledge.supervision import in_chunks
from keras_memqa.text.english import ASKED_WITH, FUNCTION_WORDS, English
from keras_memqa.text.tokenizer import fold, split_words, strings
from keras_memqa.text.vocabulary import appended, removed

Related = Mapping[str, Sequence[str]]

FORGOTTEN = ""


@dataclass(frozen=True)
class Learned:
    """The texts behind a model's ids. They are what `embedding.json` holds.

    Attributes:
        words, entities, relations: In the order of their ids. `FORGOTTEN` keeps a removed one's place.
        aliases: Pairs of an entity and another name for it.
        related: For each relation, further words that ask for it, found with word vectors.
        asked: The words of the example questions, without the names in them; None if not recorded.
        taught: The stems that those questions show to be harmless, though the check would refuse them.
    """

    words: list[str]
    entities: list[str]
    relations: list[str]
    aliases: Aliases
    related: Related
    asked: list[str] | None = None
    taught: Sequence[str] = ()

    @classmethod
    def of(
        cls,
        index: FactIndex,
        related: Related,
        aliases: Aliases,
        questions: Sequence[str],
        other_texts: Sequence[str],
        taught: Sequence[str],
    ) -> Self:
        """For training on this knowledge, these example questions, and generated or paraphrased texts."""
        return cls(
            words=sorted(distinct_words([*questions, *other_texts, *entity_names(index, aliases)])),
            entities=index.entity_names(),
            # The commonest come first, since only the first few hundred have a class of their own.
            relations=list(dict.fromkeys(index.relation(key) for key in range(1, index.key_count))),
            aliases=aliases,
            related=related,
            asked=sorted(asked_words(Graph(index, aliases), questions)),
            taught=taught,
        )

    def joined(self, new: "Learned", index: FactIndex) -> Self:
        """The same ids, and after them those of what only `new` has. Both are of this index."""
        known = set(index.names.find(self.entities))
        return dataclasses.replace(
            self,
            words=appended(self.words, new.words),
            entities=self.entities
            + [name for entity, name in enumerate(new.entities) if entity not in known],
            relations=appended(self.relations, new.relations),
            asked=None if self.asked is None else appended(self.asked, new.asked or ()),
            taught=appended(self.taught, new.taught),
        )

    def question_stems(self, index: FactIndex) -> set[str]:
        """The stems that training met in questions, other than in the names asked about."""
        if self.asked is None:
            return set(self.words)
        relations = set(self.relations)
        keys = [key for key in range(1, index.key_count) if index.relation(key) in relations]
        of_keys = {
            stem for key in keys for field in ("names", "cues") for stem in index.key_tokens(key, field)
        }
        return of_keys | distinct_words([*self.asked, *FUNCTION_WORDS, *_template_words()])

    def kept_for(self, index: FactIndex) -> Self:
        """The same ids, without any text that came only from knowledge which this index lacks."""
        present = set(index.relation_names())
        kept = dataclasses.replace(
            self,
            entities=self._entities_in(index),
            relations=[relation if relation in present else FORGOTTEN for relation in self.relations],
            aliases=self._aliases_in(index),
            related={relation: words for relation, words in self.related.items() if relation in present},
        )
        still_used = distinct_words(
            [
                *kept._texts(),
                *index.spellings,
                *_relation_texts(present),
                *(self.asked or ()),
                *_general_words(),
            ]
        )
        gone = distinct_words(self._texts()) - still_used
        # Generated questions also hold other forms of a relation's words.
        stems = English().stem(strings(self.words)).numpy()
        words = [
            FORGOTTEN if word in gone or (stem.decode() in gone and word not in still_used) else word
            for word, stem in zip(self.words, stems, strict=True)
        ]
        # A word that names a new relation no longer means what the examples taught.
        new_words = distinct_words(
            [word for name in present - set(self.relations) for word in heading_words(name)]
        )
        taught = [stem for stem in self.taught if stem not in new_words and stem not in gone]
        return dataclasses.replace(kept, words=words, taught=taught)

    def _entities_in(self, index: FactIndex) -> list[str]:
        """Each entity as the index spells it."""
        names = index.entity_names()
        return [names[entity] if entity >= 0 else FORGOTTEN for entity in index.names.find(self.entities)]

    def _aliases_in(self, index: FactIndex) -> Aliases:
        owners = index.names.find([entity for entity, _ in self.aliases])
        return [pair for pair, owner in zip(self.aliases, owners, strict=True) if owner >= 0]

    def _texts(self) -> list[str]:
        """All that it holds of the knowledge."""
        aliases = [alias for _, alias in self.aliases]
        related = [word for words in self.related.values() for word in words]
        return [*self.entities, *_relation_texts(self.relations), *aliases, *related]


def with_places_kept(texts: Sequence[str]) -> list[str]:
    """The texts, with a stand-in of its own for each that is `FORGOTTEN`."""
    return [removed(place) if text == FORGOTTEN else text for place, text in enumerate(texts)]


def asked_words(graph: Graph, questions: Sequence[str]) -> set[str]:
    """A word that few questions use is mostly a name's; without it, training meets unseen words."""
    uses: Counter[str] = Counter()
    for chunk in in_chunks(questions):
        mentioned = graph.read(strings(list(chunk)))
        outside_name = mentioned.question.word & ~mentioned.mentions.covers[:, 0]
        for words in tf.where(outside_name, mentioned.question.folded, "").numpy():
            uses.update({word.decode() for word in words if word})
    return {word for word, count in uses.items() if count > min(len(questions) // 1000, 4)}


def bag_of_words(texts: tf.Tensor, english: English) -> tf.RaggedTensor:
    """Each text's words, and the stems that differ from them, which is how relations are named."""
    words = fold(split_words(texts))
    stems = words.with_values(english.stem(words.values))
    differs = words.with_values(stems.values != words.values)
    return tf.concat([words, tf.ragged.boolean_mask(stems, differs)], axis=1)


def distinct_words(texts: list[str]) -> set[str]:
    """All that these texts' bags of words hold."""
    distinct, _ = tf.unique(bag_of_words(strings(texts), English()).values)
    return {word.decode() for word in distinct.numpy()}


def entity_names(index: FactIndex, aliases: Aliases) -> list[str]:
    """Each entity's name; for one that has only an id, its first alias."""
    first_alias = {pair[0]: pair[1] for pair in reversed(aliases)}
    return [first_alias.get(name, "") if is_identifier(name) else name for name in index.entity_names()]


def _relation_texts(relations: Iterable[str]) -> list[str]:
    return [" ".join([relation, *relation_words(relation)]) for relation in relations]


def _template_words() -> list[str]:
    wordings = [templates.FORWARD, templates.BACKWARD, templates.FORWARD_VERB, templates.BACKWARD_VERB]
    wordings += [
        *templates.FORWARD_CUE.values(),
        templates.BACKWARD_CUE,
        templates.BACKWARD_BARE,
        templates.OPENINGS,
    ]
    return [re.sub("{.}", "", template) for group in wordings for template in group]


def _general_words() -> list[str]:
    """The words that questions are generated from, whatever the knowledge."""
    return [*FUNCTION_WORDS, *ASKED_WITH.values(), *_template_words()]
