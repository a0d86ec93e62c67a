"""What each round of training learns from: new generated questions, and the next of the published ones."""

import logging
import random
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from keras_memqa.knowledge import Table
from keras_memqa.knowledge.programs.schema import Schema, schema_of
from pretraining.tables import published
from pretraining.tables.encoding import (
    Arrays,
    encoded,
    linked_to,
    load_examples,
    save_examples,
    store_tensors,
)
from pretraining.tables.generated import questions_about
from pretraining.tables.noise import as_in_a_long_table
from pretraining.tables.scenes import Scene, draw_scenes, phrases_by_heading, real_scene
from pretraining.tables.subjects import read_subjects

logger = logging.getLogger(__name__)

# How many questions a round generates.
_ABOUT_SUBJECTS = 13_600
_ABOUT_REAL_TABLES = 1_600
_QUESTIONS_A_TABLE = 20
_WRITTEN_SHARE = 0.4
_SPIDER_SHARE = 0.6  # of the real tables
_LONG_SHARE = 0.3  # of all examples, which get the chance links of a long table


class Source(NamedTuple):
    """A published set: how it is encoded, how many examples a round takes, and from which round on."""

    encode: Callable[[Path], Iterator[Arrays]]
    per_round: int
    first_round: int = 0


PUBLISHED = {
    "wikisql": Source(published.wikisql_examples, 4_000),
    "spider": Source(published.spider_examples, 500),
    # Several programs often give one answer, and an untrained network cannot choose among them.
    "wikitablequestions": Source(published.wtq_examples, 700, first_round=2),
}


class Rounds:
    """The examples of each round.

    Args:
        data: The folder of the published sets.
        work: A folder that keeps what was encoded, so that a stopped run goes on.
    """

    def __init__(self, data: Path, work: Path) -> None:
        self.data = data
        self.work = work

    def examples(self, number: int) -> list[Arrays]:
        """Those of one round, counted from 0. They are the same in every call."""
        examples = self._kept(f"round-{number}", lambda: self._generated(random.Random(number)))
        for name, source in PUBLISHED.items():
            if number >= source.first_round:
                examples += self._next_published(name, number)
        rng = np.random.default_rng(number)
        for place, example in enumerate(examples):
            if rng.random() < _LONG_SHARE:
                examples[place] = as_in_a_long_table(example, rng)
        return examples

    def published(self, name: str) -> list[Arrays]:
        """All the examples of one of `PUBLISHED`."""
        return self._kept(name, lambda: PUBLISHED[name].encode(self.data))

    def _next_published(self, name: str, number: int) -> list[Arrays]:
        """The rounds go through a set in one fixed order, and start again at its end."""
        every = self.published(name)
        random.Random(0).shuffle(every)
        count = PUBLISHED[name].per_round
        places = range(number * count, (number + 1) * count)
        return [every[place % len(every)] for place in places]

    def _kept(self, name: str, make: Callable[[], Iterator[Arrays]]) -> list[Arrays]:
        path = self.work / f"{name}.npz"
        if not path.exists():
            examples = list(make())
            logger.info("%s: %s examples.", name, f"{len(examples):,}")
            save_examples(examples, path)
        return load_examples(path)

    def _generated(self, rng: random.Random) -> Iterator[Arrays]:
        for schema, scenes in self._scenes(rng):
            if labelled := questions_about(scenes, _QUESTIONS_A_TABLE, _WRITTEN_SHARE, rng):
                linked = linked_to(store_tensors(schema), [one.question for one in labelled])
                yield from encoded(linked, [one.labels for one in labelled])

    def _scenes(self, rng: random.Random) -> Iterator[tuple[Schema, list[Scene]]]:
        subjects = read_subjects(held_out=False)
        for _ in range(_ABOUT_SUBJECTS // _QUESTIONS_A_TABLE):
            yield draw_scenes(subjects, rng)
        known = phrases_by_heading(subjects)
        for _ in range(_ABOUT_REAL_TABLES // _QUESTIONS_A_TABLE):
            schema = schema_of([self._real_table(rng)], ())
            yield schema, [real_scene(schema, 0, known, rng)]

    def _real_table(self, rng: random.Random) -> Table:
        if rng.random() < _SPIDER_SHARE:
            return rng.choice(self._spider_tables)
        return published.wtq_table(self.data, rng.choice(self._wtq_tables))

    @cached_property
    def _spider_tables(self) -> list[Table]:
        """Those of the training databases that are large enough to ask about."""
        questions = published.records(self.data / "spider" / "train.jsonl")
        training = {question["db_id"] for question in questions}
        tables = []
        for (database, _), table in published.spider_tables(self.data).items():
            if database in training and len(table) > 4 and len(table.columns) > 3:
                tables.append(table)
        return tables

    @cached_property
    def _wtq_tables(self) -> list[str]:
        return list(published.wtq_questions(self.data, "random-split-1-train.tsv"))
