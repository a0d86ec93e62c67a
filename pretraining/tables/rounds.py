"""What each round of training learns from: new generated questions, and the next of the published ones."""

import logging
import random
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

import numpy as np

from keras_memqa.knowledge import Table
from keras_memqa.knowledge.programs.schema import schema_of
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
from pretraining.tables.scenes import draw_scenes, phrases_by_heading, real_scene
from pretraining.tables.subjects import read_subjects

logger = logging.getLogger(__name__)

_ABOUT_SUBJECTS = 13_600
_ABOUT_REAL_TABLES = 1_600
_LONG_SHARE = 0.3
_WRITTEN_SHARE = 0.4
_QUESTIONS_A_TABLE = 20
PUBLISHED: dict[str, tuple[Callable[[Path], Iterator[Arrays]], int]] = {
    "wikisql": (published.wikisql, 4_000),
    "spider": (published.spider, 500),
    "wikitablequestions": (published.wikitablequestions, 700),
}
# Several programs often give one answer, and only a network that has learned something can choose among them.
_FIRST_ROUND_WITH_SEARCH = 2


class Rounds:
    """`work` keeps what was encoded, so that a stopped run goes on."""

    def __init__(self, data: Path, work: Path) -> None:
        self.data = data
        self.work = work

    def examples(self, number: int) -> list[Arrays]:
        examples = self._kept(f"round-{number}", lambda: self._generated(random.Random(number)))
        for name, (_, count) in PUBLISHED.items():
            if name != "wikitablequestions" or number >= _FIRST_ROUND_WITH_SEARCH:
                every = self.published(name)
                random.Random(0).shuffle(every)
                examples += [
                    every[place % len(every)] for place in range(number * count, (number + 1) * count)
                ]
        rng = np.random.default_rng(number)
        return [
            as_in_a_long_table(example, rng) if rng.random() < _LONG_SHARE else example
            for example in examples
        ]

    def published(self, name: str) -> list[Arrays]:
        return self._kept(name, lambda: PUBLISHED[name][0](self.data))

    def _kept(self, name: str, make: Callable[[], Iterator[Arrays]]) -> list[Arrays]:
        path = self.work / f"{name}.npz"
        if not path.exists():
            examples = list(make())
            logger.info("%s: %s examples.", name, f"{len(examples):,}")
            save_examples(examples, path)
        return load_examples(path)

    def _generated(self, rng: random.Random) -> Iterator[Arrays]:
        seen = read_subjects(held_out=False)
        known = phrases_by_heading(seen)
        for place in range((_ABOUT_SUBJECTS + _ABOUT_REAL_TABLES) // _QUESTIONS_A_TABLE):
            if place < _ABOUT_SUBJECTS // _QUESTIONS_A_TABLE:
                schema, scenes = draw_scenes(seen, rng)
            else:
                schema = schema_of([self._real_table(rng)], ())
                scenes = [real_scene(schema, 0, known, rng)]
            if labelled := questions_about(scenes, _QUESTIONS_A_TABLE, _WRITTEN_SHARE, rng):
                linked = linked_to(store_tensors(schema), [one.question for one in labelled])
                yield from encoded(linked, [one.labels for one in labelled])

    def _real_table(self, rng: random.Random) -> Table:
        if rng.random() < 0.6:
            return rng.choice(self._spider_tables)
        return published.wtq_table(self.data, rng.choice(self._wtq_tables))

    @cached_property
    def _spider_tables(self) -> list[Table]:
        training = {question["db_id"] for question in published.records(self.data / "spider" / "train.jsonl")}
        tables = published.spider_tables(self.data).items()
        return [
            table
            for (database, _), table in tables
            if database in training and len(table) > 4 and len(table.columns) > 3
        ]

    @cached_property
    def _wtq_tables(self) -> list[str]:
        return list(published.wtq_questions(self.data, "random-split-1-train.tsv"))
