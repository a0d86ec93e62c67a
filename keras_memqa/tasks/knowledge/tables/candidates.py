"""The conditions and the operations that a question may mean, by its links and by plain English cues.

This only narrows `search` down. The network learns from whichever of them give the right answer.
A score is roughly how many of the question's words a candidate accounts for, and only orders the candidates.
"""

import heapq
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from keras_memqa.knowledge.programs.store import Trait
from keras_memqa.tasks.knowledge.tables.clues import IN_HEADING, ORDINARY_WORDS, Clues, has_any
from keras_memqa.tasks.knowledge.tables.inputs import Link, WordTrait
from keras_memqa.tasks.knowledge.tables.labels import Label, Mention

MOST_CONDITIONS = 5
_MOST_SETS = 10
_BEAM = 5 * _MOST_SETS
_MOST_COLUMNS = 6
_IN_CELL = Link.CELL | Link.IN_CELL | Link.INFLECTED | Link.SLIP
_AFTER_A_NUMBER = ("s", "'s", "k", "million", "billion", "%")
_SELDOM_AMOUNTS = ("one", "first", "second", "may")
_NEGATION = (
    r"\b(not|no|never|without|except|excluding|besides|other than|outside|apart from|aside from|non)\b"
)
# Each is tried on the words before a value, and then `|` and those after it.
_COMPARING = {
    Comparison.AT_LEAST: (
        r"(at least|since|from|between|no less than|minimum of|>=) (\S+ )?\|"
        r"|\| (\S+ )?(or|and) (more|above|over|higher|later|after|greater|up)"
        r"|\| (\+|to|-|through)"
    ),
    Comparison.AT_MOST: (
        r"(at most|up to|until|through|no more than|<=|top|first|within|between .* and|\d (to|-)) (\S+ )?\|"
        r"|\| (\S+ )?(or|and) (less|fewer|below|under|lower|earlier|before|better)"
    ),
    Comparison.MORE: r"(over|above|after|than|past|exceed\w*|beyond|>) (\S+ ){0,2}\|",
    Comparison.LESS: r"(under|below|before|than|prior to|<) (\S+ ){0,2}\|",
}
_SUPERLATIVE = r"\b(\w{2,}est|most|least|top|best|worst|max|maximum|min|minimum|first|last|recent|recently)\b"
_COMPARATIVE = r"\b(more|less|\w{3,}er|worse)\b.* or | or .*\b(more|less|\w{3,}er|worse)\b"
_ENDS = {
    Order.HIGH: r"\b(most|more|high|larg|great|bigg|max|long|tall|heavi|lat|last|recent|new)",
    Order.LOW: r"\b(least|less|few|low|small|min|short|light|earl|first|cheap)",
}
_COUNTING = r"how many|how often|number|count|total|amount"
_SURELY_ADDING = r"total|sum|combined|together"
_AVERAGING = r"average|mean|avg|typical"
_FREQUENCY = r"most|more|least|less|fewe|common|popular|frequent"
_OF_ROWS = {Operation.COUNT: _COUNTING, Operation.SHARE: r"percent|share|proportion"}
_OF_NUMBERS = {
    Operation.SUM: rf"{_SURELY_ADDING}|overall|in all|how many|how much|add",
    Operation.AVERAGE: _AVERAGING,
    Operation.MEDIAN: r"median",
    Operation.DIFFERENCE: r"differen|\bthan\b",
}
_OF_GROUPS = {Operation.GROUP_SUM: r"total|overall|most", Operation.GROUP_AVERAGE: _AVERAGING}
_BY_PLACE = {
    (Operation.POSITION, Order.LOW): r"\b(first|top|1 st)\b",
    (Operation.POSITION, Order.HIGH): r"\b(last|bottom|final)\b",
    (Operation.NEIGHBOUR, Order.LOW): r"\b(before|previous\w*|above|prior|preced\w+|ahead)\b",
    (Operation.NEIGHBOUR, Order.HIGH): r"\b(after|next|below|follow\w*|succe\w+|behind|under)\b",
}

Span = tuple[int, int]


class Option(NamedTuple):
    """A condition that some words may be."""

    score: float
    mention: Mention


class ConditionSet(NamedTuple):
    """Conditions in the order of their words, with the sum of their scores."""

    score: float
    mentions: tuple[Mention, ...]


class Candidate(NamedTuple):
    """A program that the question may mean."""

    score: float
    label: Label


def condition_sets(clues: Clues) -> list[ConditionSet]:
    """The sets of conditions that account best for the question's words, each word in one at most."""
    options = [*_cell_options(clues), *_amount_options(clues), *_valueless_options(clues)]
    options.sort(key=lambda option: option.mention)
    sets = [ConditionSet(0.0, ())]
    for option in options:
        longer = [_extended(conditions, option) for conditions in sets if _has_room(conditions, option)]
        sets = heapq.nlargest(_BEAM, sets + longer, key=lambda conditions: conditions.score)
    return sets[:_MOST_SETS]


def _has_room(conditions: ConditionSet, option: Option) -> bool:
    mentions = conditions.mentions
    overlaps = bool(mentions) and option.mention.start < mentions[-1].end
    return len(mentions) < MOST_CONDITIONS and not overlaps


def _extended(conditions: ConditionSet, option: Option) -> ConditionSet:
    """A second value of one column is an alternative to the first."""
    mention = option.mention
    if conditions.mentions:
        last = conditions.mentions[-1]
        if last.column == mention.column and last.comparison == mention.comparison == Comparison.IS:
            mention = mention._replace(is_alternative=True)
    return ConditionSet(conditions.score + option.score, (*conditions.mentions, mention))


def _runs(mask: np.ndarray) -> Iterator[Span]:
    """Where each stretch of true values starts and ends."""
    for is_set, run in groupby(range(len(mask)), mask.__getitem__):
        if is_set:
            places = list(run)
            yield places[0], places[-1] + 1


def _cell_options(clues: Clues) -> Iterator[Option]:
    """Words that are a cell of a text column, or a part of one."""
    is_content = np.array([word not in ORDINARY_WORDS and word[0].isalnum() for word in clues.words])
    is_content |= has_any(clues.word_traits, WordTrait.CAPITALS)
    # A word of a heading more likely names that column than a cell.
    is_telling = is_content & ~has_any(clues.links, Link.HEADING).any(axis=1)
    naming = clues.naming()
    for slot in clues.slots_with(Trait.TEXT | Trait.LIST):
        links = clues.links[:, slot]
        for start, end in _cell_spans(links, is_content):
            if not is_content[start:end].any():
                continue
            worth = is_telling[start:end].sum() or -0.5
            if not has_any(links[start:end], Link.CELL).all():
                worth *= 0.7
            yield from _readings_of_a_cell(clues, start, end, slot, worth + 0.3 * naming[slot])


def _cell_spans(links: np.ndarray, is_content: np.ndarray) -> set[Span]:
    """Whole cells, stretches of words that are in some cell, and stretches of whole cells."""
    wholes = []
    for start in np.flatnonzero(links & Link.CELL_START).tolist():
        length = 1 + int(np.argmax(has_any(links[start:], Link.CELL_END)))
        wholes.append((start, start + length))
    parts = _runs(has_any(links, _IN_CELL) & is_content)
    return {*wholes, *parts, *_runs(has_any(links, Link.CELL))}


def _readings_of_a_cell(clues: Clues, start: int, end: int, slot: int, score: float) -> Iterator[Option]:
    column = clues.column(slot)
    traits = clues.column_traits[slot]
    yield Option(score, Mention(start, end, column))
    if re.search(_NEGATION, " ".join(clues.before(start, 5))):
        yield Option(score + 0.2, Mention(start, end, column, Comparison.IS_NOT))
    if traits & Trait.HAS_TWIN:
        yield Option(score, Mention(start, end, column, Comparison.EITHER))
    # In "older than Ann", a name stands for its row's amount.
    if traits & Trait.KEY and "than" in clues.before(start, 2):
        for ordered in clues.best_named(clues.slots_with(Trait.HAS_AMOUNTS), 2):
            for comparison in (Comparison.MORE, Comparison.LESS):
                yield Option(score, Mention(start, end, clues.column(ordered), comparison))


def _amount_options(clues: Clues) -> Iterator[Option]:
    """Numbers and dates, with each column that they may be of."""
    for start, end in _amount_spans(clues):
        around = " ".join([*clues.before(start, 5), "|", *clues.words[end : end + 4], ""])
        bounds = [comparison for comparison, cue in _COMPARING.items() if re.search(cue, around)]
        for slot in clues.slots_with(Trait.HAS_AMOUNTS):
            score = _amount_score(clues, start, end, slot)
            if score is None:
                continue
            column = clues.column(slot)
            for comparison in bounds:
                yield Option(score + 0.2, Mention(start, end, column, comparison))
            is_a_cell = has_any(clues.links[start:end, slot], Link.CELL).any()
            if is_a_cell or clues.column_traits[slot] & Trait.HAS_DATES:
                yield Option(score, Mention(start, end, column))


def _amount_spans(clues: Clues) -> Iterator[Span]:
    """Each with its inner commas and its ending, as "May 3, 2020" and "2 million" have."""
    is_amount = has_any(clues.word_traits, WordTrait.NUMBER | WordTrait.DATE)
    follows_one = np.roll(is_amount, 1)
    precedes_one = np.roll(is_amount, -1)
    is_comma = np.array([word == "," for word in clues.words])
    is_ending = np.array([word in _AFTER_A_NUMBER for word in clues.words])
    return _runs(is_amount | (is_comma & follows_one & precedes_one) | (is_ending & follows_one))


def _amount_score(clues: Clues, start: int, end: int, slot: int) -> float | None:
    """None where the amount cannot be of this column."""
    traits = clues.column_traits[slot]
    is_date = has_any(clues.word_traits[start:end], WordTrait.DATE | WordTrait.YEAR).any()
    is_in_range = has_any(clues.links[start:end, slot], Link.IN_RANGE).any()
    is_near_heading = has_any(clues.links[max(start - 4, 0) : end + 3, slot], IN_HEADING).any()
    fits = is_date if traits & Trait.HAS_DATES else is_near_heading or is_in_range
    if not fits:
        return None
    score = 0.1 if clues.words[start] in _SELDOM_AMOUNTS else 0.8
    if is_near_heading:
        score += 0.5
    score += 0.2 * clues.naming()[slot]
    if is_date and traits & (Trait.HAS_DATES | Trait.YEARS):
        score += 0.2
    return score


def _valueless_options(clues: Clues) -> Iterator[Option]:
    """A heading's words alone, as in "has no email" or "is remote"."""
    for slot, traits in enumerate(clues.column_traits):
        column = clues.column(slot)
        for start, end in _runs(has_any(clues.links[:, slot], Link.HEADING)):
            if re.search(rf"{_NEGATION}|missing|lack|zero", " ".join(clues.before(start, 4))):
                yield Option(0.6, Mention(start, end, column, Comparison.FALSE))
            elif traits & Trait.FLAG:
                yield Option(0.5, Mention(start, end, column, Comparison.TRUE))
            elif traits & Trait.HAS_BLANKS or clues.says(r"\bany\b"):
                yield Option(-0.3, Mention(start, end, column, Comparison.TRUE))


def operations(clues: Clues, holders: list[int], is_number: bool, is_yes_or_no: bool) -> Iterator[Candidate]:
    """The programs, still without conditions, that could give an answer of this kind.

    Args:
        clues: The question.
        holders: The slots that have the answer as a cell.
        is_number, is_yes_or_no: What the answer is.
    """
    naming = clues.naming()
    for slot in holders:
        bonus = naming[slot]
        if clues.column_traits[slot] & Trait.KEY:
            bonus += 0.3
        for score, label in _giving_a_cell(clues, clues.column(slot)):
            yield Candidate(score + bonus, label)
    if is_yes_or_no:
        yield Candidate(0.5, Label(Operation.YES_OR_NO, tuple(clues.columns.tolist())))
    if is_number:
        yield from _giving_a_figure(clues)


def _giving_a_figure(clues: Clues) -> Iterator[Candidate]:
    naming = clues.naming()
    for operation, cue in _OF_ROWS.items():
        if clues.says(cue):
            yield Candidate(0.7, Label(operation, tuple(clues.columns.tolist())))
    for operation, cue in _OF_NUMBERS.items():
        if not clues.says(cue):
            continue
        # "How many goals" more often asks for one cell than for a sum.
        is_doubtful = operation == Operation.SUM and not clues.says(_SURELY_ADDING)
        bonus = -0.1 if is_doubtful else 0.3
        for slot in clues.best_named(clues.slots_with(Trait.NUMBER), 3):
            yield Candidate(naming[slot] + bonus, Label(operation, (clues.column(slot),)))
    if clues.says(_COUNTING):
        weight = 1.0 if clues.says("different|distinct|unique") else 0.5
        for slot in np.flatnonzero(naming).tolist():
            yield Candidate(naming[slot] * weight, Label(Operation.DISTINCT, (clues.column(slot),)))


def _giving_a_cell(clues: Clues, target: int) -> Iterator[Candidate]:
    yield Candidate(0.0, Label(Operation.LIST, (target,)))
    for (operation, order), cue in _BY_PLACE.items():
        if clues.says(cue):
            yield Candidate(0.9, Label(operation, (target,), order=order))
    if clues.says(_SUPERLATIVE) or clues.says(_COMPARATIVE):
        for order in _ENDS:
            yield from _rankings(clues, target, order)


def _rankings(clues: Clues, target: int, order: Order) -> Iterator[Candidate]:
    """An end without its cue is tried too, since the best rank is the lowest."""
    naming = clues.naming()
    lead = 0.3 if clues.says(_ENDS[order]) else 0.0
    if clues.says(_FREQUENCY):
        yield Candidate(lead + 0.4, Label(Operation.GROUP_COUNT, (target,), order=order))
    for slot in clues.best_named(clues.slots_with(Trait.HAS_AMOUNTS), _MOST_COLUMNS):
        by = clues.column(slot)
        yield Candidate(lead + 0.2 + naming[slot], Label(Operation.RANK, (target,), by, order))
        if not naming[slot] or by == target:
            continue
        for operation, cue in _OF_GROUPS.items():
            if clues.says(cue):
                yield Candidate(lead + 0.1 + naming[slot], Label(operation, (target,), by, order))
