"""Changes to a subject, which teach what no subject file holds."""

import dataclasses
import random
from collections.abc import Sequence

from pretraining.tables.subjects import Attribute, Subject

_BY_YEAR_SHARE = 0.12
_OTHER_NOUNS_SHARE = 0.15
_HEADINGS_WITH_YEAR = ["{name} {year}", "{name}_{year}", "{year} {name}", "{name} ({year})"]
_NOUNS_WITH_YEAR = ["{year} {name}", "{name} in {year}", "{name} {year}"]


def varied(subject: Subject, subjects: Sequence[Subject], rng: random.Random) -> Subject:
    """Mostly the subject as it is."""
    if rng.random() < _BY_YEAR_SHARE:
        subject = _with_a_column_a_year(subject, rng)
    if rng.random() < _OTHER_NOUNS_SHARE:
        subject = _with_other_nouns(subject, subjects, rng)
    return subject


def _with_other_nouns(subject: Subject, subjects: Sequence[Subject], rng: random.Random) -> Subject:
    """What a table's rows are called cannot always be told from it, so any noun must do."""
    borrowed = rng.choice(subjects).rows[0]
    others = rng.choice(subjects).rows
    return dataclasses.replace(subject, rows=[subject.rows[0], borrowed, borrowed, *others])


def _with_a_column_a_year(subject: Subject, rng: random.Random) -> Subject:
    """One of its figures for several years, so that a year in a question may name a column."""
    _, *later = subject.columns.items()
    figures = [name for name, attribute in later if attribute.recipe == "number" and attribute.called]
    if not figures:
        return subject
    name = rng.choice(figures)
    figure = subject.columns[name]
    shape = rng.choice(_HEADINGS_WITH_YEAR)
    stem = rng.choice(figure.headings)
    first = rng.randint(1990, 2021)
    step = rng.choice([1, 1, 5, 10])
    count = rng.randint(2, 4)

    columns = {
        other: attribute
        for other, attribute in subject.columns.items()
        if name not in (other, attribute.belongs, attribute.twin)
    }
    for year in range(first, first + step * count, step):
        columns[f"{name}_{year}"] = _in_year(figure, shape.format(name=stem, year=year), year)
    questions = [question for question in subject.questions if question.columns <= columns.keys()]
    return dataclasses.replace(subject, columns=columns, questions=questions)


def _in_year(figure: Attribute, heading: str, year: int) -> Attribute:
    called = [shape.format(name=noun, year=year) for noun in figure.called[:2] for shape in _NOUNS_WITH_YEAR]
    return Attribute(
        [heading],
        figure.values,
        called=called,
        ask=[f"{ask} in {year}" for ask in figure.ask],
        holds=[f"{predicate} in {year}" for predicate in figure.holds],
    )
