"""The conditions and the operations that a question may mean, by its links and by plain English cues.

This only narrows `search` down. The network learns from whichever of them give the right answer.
"""

import heapq
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from keras_memqa.knowledge.programs.store import Trait
from keras_memqa.tasks.knowledge.tables.checks import ORDINARY
from keras_memqa.tasks.knowledge.tables.inputs import Link, WordTrait
from keras_memqa.tasks.knowledge.tables.labels import Label, Mention

MOST_CONDITIONS = 5
_MOST_SETS = 10
_MOST_COLUMNS = 6
_ORDINARY = set(ORDINARY.split())
_NEGATION = (
    r"\b(not|no|never|without|except|excluding|besides|other than|outside|apart from|aside from|non)\b"
)
# Each is tried on the words before a value, and then `|` and those after it.
_COMPARING = {
    Comparison.AT_LEAST: r"(at least|since|from|between|no less than|minimum of|>=) (\S+ )?\||\| (\S+ )?(or|and) "
    r"(more|above|over|higher|later|after|greater|up)|\| (\+|to|-|through)",
    Comparison.AT_MOST: r"(at most|up to|until|through|no more than|<=|top|first|within|between .* and|\d (to|-)) "
    r"(\S+ )?\||\| (\S+ )?(or|and) (less|fewer|below|under|lower|earlier|before|better)",
    Comparison.MORE: r"(over|above|after|than|past|exceed\w*|beyond|>) (\S+ ){0,2}\|",
    Comparison.LESS: r"(under|below|before|than|prior to|<) (\S+ ){0,2}\|",
}
_SUPERLATIVE = r"\b(\w{2,}est|most|least|top|best|worst|max|maximum|min|minimum|first|last|recent|recently)\b"
_COMPARATIVE = r"\b(more|less|\w{3,}er|worse)\b.* or | or .*\b(more|less|\w{3,}er|worse)\b"
_HIGH = r"\b(most|more|high|larg|great|bigg|max|long|tall|heavi|lat|last|recent|new)"
_LOW = r"\b(least|less|few|low|small|min|short|light|earl|first|cheap)"
_COUNTING = r"how many|how often|number|count|total|amount"
_ADDING = r"total|sum|combined|together|overall|in all|how many|how much|add"
_AVERAGING = r"average|mean|avg|typical"


class Clues(NamedTuple):
    """A question as arrays. `links` is `(words, slots)`, and `columns` has each slot's column."""

    words: list[str]
    word_traits: np.ndarray
    links: np.ndarray
    columns: np.ndarray
    column_traits: np.ndarray

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, " ".join(self.words)))

    def naming(self) -> np.ndarray:
        """For each slot, how well the question names its heading, from 0 to 1."""
        is_content = np.array([word not in _ORDINARY for word in self.words])[:, None]
        is_linked = ((self.links & (Link.HEADING | Link.HEADING_START | Link.CUE) > 0) & is_content).any(
            axis=0
        )
        is_whole = self.column_traits & 2 ** len(Trait) > 0
        return 0.6 * is_linked + 0.4 * is_whole

    def slots_with(self, traits: Trait) -> list[int]:
        """The best named first."""
        slots = np.flatnonzero(self.column_traits & traits)
        return slots[np.argsort(-self.naming()[slots], kind="stable")][:_MOST_COLUMNS].tolist()


class Scored(NamedTuple):
    score: float
    mentions: tuple[Mention, ...]


def condition_sets(clues: Clues) -> list[Scored]:
    """The sets of conditions that account best for the question's words, each word in one at most."""
    sets = [Scored(0.0, ())]
    options = sorted(
        [*_cell_options(clues), *_amount_options(clues), *_valueless_options(clues)], key=lambda one: one[1]
    )
    for score, mention in options:
        longer = [
            Scored(total + score, (*mentions, _joined(clues, mentions, mention)))
            for total, mentions in sets
            if len(mentions) < MOST_CONDITIONS and (not mentions or mentions[-1].end <= mention.start)
        ]
        sets = heapq.nlargest(5 * _MOST_SETS, sets + longer, key=lambda one: one.score)
    return sets[:_MOST_SETS]


def _joined(clues: Clues, earlier: tuple[Mention, ...], mention: Mention) -> Mention:
    follows_its_like = bool(earlier) and earlier[-1].column == mention.column
    is_value = follows_its_like and earlier[-1].comparison == mention.comparison == Comparison.IS
    return mention._replace(is_alternative=is_value)


def _runs(mask: np.ndarray) -> Iterator[tuple[int, int]]:
    for is_set, run in groupby(range(len(mask)), mask.__getitem__):
        if is_set:
            places = list(run)
            yield places[0], places[-1] + 1


def _cell_options(clues: Clues) -> Iterator[tuple[float, Mention]]:
    is_heading = (clues.links & Link.HEADING > 0).any(axis=1)
    is_content = np.array([word not in _ORDINARY and word[0].isalnum() for word in clues.words])
    is_content |= clues.word_traits & WordTrait.CAPITALS > 0
    in_cell = Link.CELL | Link.IN_CELL | Link.INFLECTED | Link.SLIP
    for slot in np.flatnonzero(clues.column_traits & (Trait.TEXT | Trait.LIST)):
        links = clues.links[:, slot]
        wholes = [
            (start, start + 1 + int(np.argmax(links[start:] & Link.CELL_END > 0)))
            for start in np.flatnonzero(links & Link.CELL_START).tolist()
        ]
        parts = list(_runs((links & in_cell > 0) & is_content))
        for start, end in {*wholes, *parts, *_runs(links & Link.CELL > 0)}:
            telling = (is_content & ~is_heading)[start:end].sum()
            if not is_content[start:end].any():
                continue
            score = (telling or -0.5) * (
                1.0 if (links[start:end] & Link.CELL).all() else 0.7
            ) + 0.3 * clues.naming()[slot]
            comparisons = [Comparison.IS]
            if re.search(_NEGATION, " ".join(clues.words[max(start - 5, 0) : start])):
                comparisons.append(Comparison.IS_NOT)
            if clues.column_traits[slot] & Trait.HAS_TWIN:
                comparisons.append(Comparison.EITHER)
            for comparison in comparisons:
                yield (
                    score + 0.2 * (comparison == Comparison.IS_NOT),
                    Mention(start, end, int(clues.columns[slot]), comparison),
                )
            if clues.column_traits[slot] & Trait.KEY and "than" in clues.words[max(start - 2, 0) : start]:
                for ordered in clues.slots_with(Trait.HAS_AMOUNTS)[:2]:
                    for comparison in (Comparison.MORE, Comparison.LESS):
                        yield score, Mention(start, end, int(clues.columns[ordered]), comparison)


def _amount_options(clues: Clues) -> Iterator[tuple[float, Mention]]:
    is_amount = clues.word_traits & (WordTrait.NUMBER | WordTrait.DATE) > 0
    is_comma = (
        np.array([word == "," for word in clues.words]) & np.roll(is_amount, 1) & np.roll(is_amount, -1)
    )
    is_ending = np.array(
        [word in ("s", "'s", "k", "million", "billion", "%") for word in clues.words]
    ) & np.roll(is_amount, 1)
    for start, end in _runs(is_amount | is_comma | is_ending):
        around = " ".join([*clues.words[max(start - 5, 0) : start], "|", *clues.words[end : end + 4], ""])
        comparisons = [comparison for comparison, cue in _COMPARING.items() if re.search(cue, around)]
        is_date = (clues.word_traits[start:end] & (WordTrait.DATE | WordTrait.YEAR)).any()
        is_spelled = clues.words[start] in ("one", "first", "second", "may")
        for slot in np.flatnonzero(clues.column_traits & Trait.HAS_AMOUNTS):
            links = np.bitwise_or.reduce(clues.links[start:end, slot])
            is_beside = (
                clues.links[max(start - 4, 0) : end + 3, slot] & (Link.HEADING | Link.HEADING_START)
            ).any()
            holds_dates = clues.column_traits[slot] & Trait.HAS_DATES
            if (holds_dates and not is_date) or not (holds_dates or is_beside or links & Link.IN_RANGE):
                continue
            score = (
                (0.1 if is_spelled else 0.8)
                + 0.5 * is_beside
                + 0.2 * clues.naming()[slot]
                + 0.2 * bool(is_date and clues.column_traits[slot] & (Trait.HAS_DATES | Trait.YEARS))
            )
            column = int(clues.columns[slot])
            yield from ((score + 0.2, Mention(start, end, column, comparison)) for comparison in comparisons)
            if holds_dates or links & Link.CELL:
                yield score, Mention(start, end, column)


def _valueless_options(clues: Clues) -> Iterator[tuple[float, Mention]]:
    for slot, traits in enumerate(clues.column_traits):
        for start, end in _runs(clues.links[:, slot] & Link.HEADING > 0):
            column = int(clues.columns[slot])
            if re.search(rf"{_NEGATION}|missing|lack|zero", " ".join(clues.words[max(start - 4, 0) : start])):
                yield 0.6, Mention(start, end, column, Comparison.FALSE)
            elif traits & (Trait.FLAG | Trait.HAS_BLANKS) or clues.says(r"\bany\b"):
                yield 0.5 if traits & Trait.FLAG else -0.3, Mention(start, end, column, Comparison.TRUE)


def operations(
    clues: Clues, holders: list[int], is_number: bool, is_yes_or_no: bool
) -> Iterator[tuple[float, Label]]:
    """`holders` are the slots that have the answer as a cell."""
    naming = clues.naming()
    column = clues.columns.tolist()
    for slot in holders:
        named = naming[slot] + 0.3 * bool(clues.column_traits[slot] & Trait.KEY)
        yield from ((score + named, label) for score, label in _of_a_cell(clues, column[slot]))
    if is_yes_or_no:
        yield 0.5, Label(Operation.YES_OR_NO, tuple(column))
    if not is_number:
        return
    for operation, cue in {Operation.COUNT: _COUNTING, Operation.SHARE: "percent|share|proportion"}.items():
        if clues.says(cue):
            yield 0.7, Label(operation, tuple(column))
    figures = {
        Operation.SUM: _ADDING,
        Operation.AVERAGE: _AVERAGING,
        Operation.MEDIAN: "median",
        Operation.DIFFERENCE: r"differen|\bthan\b",
    }
    for operation, cue in figures.items():
        for slot in clues.slots_with(Trait.NUMBER)[:3] if clues.says(cue) else ():
            is_plain = operation == Operation.SUM and not clues.says("total|sum|combined|together")
            yield naming[slot] + (-0.1 if is_plain else 0.3), Label(operation, (column[slot],))
    for slot in np.flatnonzero(naming) if clues.says(_COUNTING) else ():
        yield (
            naming[slot] * (1.0 if clues.says("different|distinct|unique") else 0.5),
            Label(Operation.DISTINCT, (column[slot],)),
        )


def _of_a_cell(clues: Clues, target: int) -> Iterator[tuple[float, Label]]:
    yield 0.0, Label(Operation.LIST, (target,))
    by_place = {
        (Operation.POSITION, Order.LOW): r"\b(first|top|1 st)\b",
        (Operation.POSITION, Order.HIGH): r"\b(last|bottom|final)\b",
        (Operation.NEIGHBOUR, Order.LOW): r"\b(before|previous\w*|above|prior|preced\w+|ahead)\b",
        (Operation.NEIGHBOUR, Order.HIGH): r"\b(after|next|below|follow\w*|succe\w+|behind|under)\b",
    }
    for (operation, order), cue in by_place.items():
        if clues.says(cue):
            yield 0.9, Label(operation, (target,), order=order)
    if not clues.says(_SUPERLATIVE) and not clues.says(_COMPARATIVE):
        return
    naming = clues.naming()
    for order, cue in ((Order.HIGH, _HIGH), (Order.LOW, _LOW)):
        lead = 0.3 * clues.says(cue)
        if clues.says("most|more|least|less|fewe|common|popular|frequent"):
            yield lead + 0.4, Label(Operation.GROUP_COUNT, (target,), order=order)
        for slot in clues.slots_with(Trait.HAS_AMOUNTS):
            by = int(clues.columns[slot])
            yield lead + 0.2 + naming[slot], Label(Operation.RANK, (target,), by, order)
            for operation, group_cue in {
                Operation.GROUP_SUM: "total|overall|most",
                Operation.GROUP_AVERAGE: _AVERAGING,
            }.items():
                if naming[slot] and by != target and clues.says(group_cue):
                    yield lead + 0.1 + naming[slot], Label(operation, (target,), by, order)
