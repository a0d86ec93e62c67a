"""Which words mark a sentence as beside the point, learned by counting in the training examples.

A fact is *linked* if it has a word of its example's answer, or one in which questions differ, such as a name.
The facts that matter are of the kinds that often are, so their other words ("went", "dropped") often stand in
linked facts. The words of unrelated prose hardly ever do.
"""

import math
from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

# A fact is passed over if the mean score of its words is below this.
THRESHOLD = -1.0
# The key of the score for words that training never saw.
UNSEEN = ""
# A word in more of the questions, or of the facts, than this links nothing: "where", "the".
_MOST_QUESTIONS = 0.9
_MOST_FACTS = 0.4
# A word in at most this many facts is rare. With enough of them, they tell what to expect of unseen ones.
_RARE = 2
_FEWEST_RARE = 200
# A word's own share is weighed against that of the rare ones, as if seen in this many more facts.
_PRIOR_FACTS = 20


class Told(NamedTuple):
    """An example that has an answer, as folded words."""

    question: set[str]
    answer: set[str]
    facts: list[set[str]]


class RelevanceCounts:
    """Gathered a chunk of examples at a time."""

    def __init__(self) -> None:
        self._facts = 0
        self._linked_facts = 0
        self._in_facts: Counter[str] = Counter()
        self._in_linked_facts: Counter[str] = Counter()
        self._links: set[str] = set()

    def add(self, examples: Sequence[Told]) -> None:
        facts = [fact for example in examples for fact in example.facts]
        in_facts = Counter(word for fact in facts for word in fact)
        in_questions = Counter(word for example in examples for word in example.question)
        self._facts += len(facts)
        self._in_facts += in_facts
        for example in examples:
            asked = {
                word for word in example.question if in_questions[word] <= _MOST_QUESTIONS * len(examples)
            }
            links = {word for word in asked | example.answer if in_facts[word] <= _MOST_FACTS * len(facts)}
            self._links |= links
            for fact in example.facts:
                if not links.isdisjoint(fact):
                    self._linked_facts += 1
                    self._in_linked_facts.update(fact)

    def scores(self) -> dict[str, float] | None:
        """For each word but the links, the log of how much likelier than others its facts are to be linked.

        None if no fact could ever fall below `THRESHOLD`.
        """
        if not self._linked_facts:
            return None
        usual_share = self._linked_facts / self._facts
        words = sorted(self._in_facts.keys() - self._links)
        rare = [word for word in words if self._in_facts[word] <= _RARE]
        rare_share = usual_share
        if len(rare) >= _FEWEST_RARE:
            linked = 1 + sum(self._in_linked_facts[word] for word in rare)
            rare_share = linked / sum(self._in_facts[word] for word in rare)

        scores = {}
        for word in [UNSEEN, *words]:
            linked_facts = self._in_linked_facts[word] + _PRIOR_FACTS * rare_share
            share = linked_facts / (self._in_facts[word] + _PRIOR_FACTS)
            scores[word] = round(math.log(share / usual_share), 2)
        return scores if min(scores.values()) < THRESHOLD else None


def united(*sides: tuple[dict[str, float] | None, Container[str]]) -> dict[str, float] | None:
    """From sets of examples, each as its scores and its words. A word keeps its highest score.

    So further examples never hide what mattered in earlier ones. A word that has no score counts as 0.
    """
    scored = sorted({word for scores, _ in sides for word in scores or ()})
    highest = {
        word: max((scores or {}).get(word, 0.0) for scores, words in sides if word == UNSEEN or word in words)
        for word in scored
    }
    return highest or None
