"""Tables, with what the generator must know to ask about one of them."""

import dataclasses
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from keras_memqa.knowledge.programs.headings import spaced
from keras_memqa.knowledge.programs.schema import Schema, schema_of
from keras_memqa.knowledge.table import Column, Part, Table
from keras_memqa.knowledge.table.columns import typed_columns
from pretraining.tables.cells import draw_cells
from pretraining.tables.english import plural
from pretraining.tables.subjects import Attribute, Subject

FULL_NAME = "full_name_of_parts"
_ANY_TABLE = ["table", "data", "Sheet1", "export", "Book1", "list", "final v2"]
_ANY_ROWS = ["row/rows", "entry/entries", "record/records", "one/ones", "item/items"]


@dataclass
class Field:
    """An attribute with its cells. `place` is its column in the store, or None if the tables lack it."""

    attribute: Attribute
    column: Column
    place: int | None


@dataclass
class Scene:
    """Attributes:
    fields: By their ids in the subject.
    name: The id of the field that names the rows, if one does.
    own: The store's columns of this table, any of which will do as the target of a count.
    """

    subject: Subject
    fields: dict[str, Field]
    name: str | None
    own: tuple[int, ...]
    rows: int


def table_of(name: str, cells: dict[str, list[str]], lists: Sequence[str] = ()) -> Table:
    rows = len(next(iter(cells.values())))
    return Table(
        name, typed_columns(cells, name, lists), [Part(name, f"{name}, row", 0)], list(range(1, rows + 1))
    )


def places_in(schema: Schema) -> dict[Column, int]:
    return {
        column: place
        for place, column in enumerate(column for table in schema.tables for column in table.columns)
    }


@dataclass
class _Draft:
    """A subject's cells, and the tables that some of them went into."""

    subject: Subject
    tables: list[Table]
    columns: dict[str, Column]  # each with a cell for every row of the first table
    stored: dict[str, Column]
    owner: str = ""


def draw_scenes(subjects: Sequence[Subject], rng: random.Random) -> tuple[Schema, list[Scene]]:
    """Mostly one table; else one with another that it refers to, or beside one of another subject."""
    has_company = rng.random() < 0.06
    drafts = [_draft(rng.choice(subjects), subjects, has_company, rng) for _ in range(1 + has_company)]
    tables = [table for draft in drafts for table in draft.tables]
    rng.shuffle(tables)
    schema = schema_of(tables, ())
    scenes = [_scene(draft, schema, tables.index(draft.tables[0])) for draft in drafts]
    for draft in drafts:
        if draft.owner:
            scenes.append(real_scene(schema, tables.index(draft.tables[1]), {}, rng))
    return schema, scenes


def _draft(subject: Subject, subjects: Sequence[Subject], is_named: bool, rng: random.Random) -> _Draft:
    if rng.random() < 0.12:
        subject = _with_a_column_a_year(subject, rng)
    if rng.random() < 0.15:  # what a table's rows are called cannot always be told from it
        subject = dataclasses.replace(
            subject, rows=[*subject.rows[:1], *rng.choice(subjects).rows[:1] * 2, *rng.choice(subjects).rows]
        )
    attributes = subject.columns
    ids = list(attributes)
    naming = [] if subject.events else ids[: 2 if attributes[ids[0]].recipe in ("given", "family") else 1]
    first = attributes[ids[0]]
    rows = min(rng.randint(12, 30), len(first.values) if naming and first.recipe == "listed" else 30)
    cells = _draw_all(subject, naming, max(rows, 6), rng)

    share = rng.uniform(0.35, 0.6 if is_named else 0.95)
    kept = [name for name in ids if name in naming or rng.random() < (0.9 if name[-4:].isdigit() else share)]
    kept += [name for name in rng.sample(ids, 3) if name not in kept and len(kept) < 4]
    if rng.random() < 0.35:
        rng.shuffle(kept)
    elif rng.random() < 0.4:  # an id often stands before the name
        kept.sort(key=lambda name: attributes[name].recipe not in ("serial", "code"))
    headings: dict[str, str] = {}
    for name in ids:
        free = [
            heading
            for heading in attributes[name].headings
            if heading.lower() not in map(str.lower, headings.values())
        ]
        headings[name] = rng.choice(free or [name + " 2"])
    lists = [headings[name] for name in ids if attributes[name].many]
    whole = table_of("", {headings[name]: cells[name] for name in ids}, lists)
    columns = dict(zip(ids, whole.columns, strict=True))

    owners = [
        attributes[name].belongs for name in kept if attributes[name].belongs in set(kept) - set(naming)
    ]
    owner = rng.choice(owners) if owners and rng.random() < 0.45 else ""
    title = rng.choice(subject.tables if owner or is_named or rng.random() < 0.5 else _ANY_TABLE)
    draft = _Draft(subject, [], columns, {name: columns[name] for name in kept}, owner)
    main = dict(draft.stored)
    others = [_split_off(draft, main, rng)] if owner else []
    fillers = _fillers(subjects, whole, rng) if rng.random() < 0.06 else []
    draft.tables = [dataclasses.replace(whole, name=title, columns=[*main.values(), *fillers]), *others]
    return draft


def _with_a_column_a_year(subject: Subject, rng: random.Random) -> Subject:
    """One of its figures for several years, so that a year in a question may name a column."""
    numbers = [
        name for name, one in list(subject.columns.items())[1:] if one.recipe == "number" and one.called
    ]
    if not numbers:
        return subject
    name = rng.choice(numbers)
    figure = subject.columns[name]
    heading = rng.choice(["{} {}", "{}_{}", "{1} {0}", "{} ({})"])
    stem = rng.choice(figure.headings)
    first, step = rng.randint(1990, 2021), rng.choice([1, 1, 5, 10])
    columns = {
        other: one
        for other, one in subject.columns.items()
        if other != name and one.belongs != name and one.twin != name
    }
    for year in range(first, first + step * rng.randint(2, 4), step):
        columns[f"{name}_{year}"] = Attribute(
            [heading.format(stem, year)],
            figure.values,
            called=[
                shape.format(noun, year)
                for noun in figure.called[:2]
                for shape in ("{1} {0}", "{} in {}", "{} {}")
            ],
            ask=[f"{ask} in {year}" for ask in figure.ask],
            holds=[f"{predicate} in {year}" for predicate in figure.holds],
        )
    questions = [question for question in subject.questions if question.columns <= columns.keys()]
    return dataclasses.replace(subject, columns=columns, questions=questions)


def _draw_all(subject: Subject, naming: list[str], rows: int, rng: random.Random) -> dict[str, list[str]]:
    cells = {
        name: draw_cells(attribute, rows, name in naming, rng) for name, attribute in subject.columns.items()
    }
    for name, attribute in subject.columns.items():
        if attribute.twin and attribute.recipe not in ("number", "date", "year"):
            cells[name] = rng.sample(cells[attribute.twin], rows)
        if attribute.belongs:
            by_owner = dict(zip(cells[attribute.belongs], cells[name], strict=True))
            cells[name] = [by_owner[owner] for owner in cells[attribute.belongs]]
    owners = {attribute.belongs for attribute in subject.columns.values()}
    for name, attribute in subject.columns.items():
        may_be_empty = name not in naming and name not in owners and not attribute.belongs
        if may_be_empty and rng.random() < (0.7 if attribute.is_not and attribute.recipe != "flag" else 0.2):
            cells[name] = [
                "" if row and rng.random() < 0.25 else cell for row, cell in enumerate(cells[name])
            ]
    return cells


def _split_off(draft: _Draft, main: dict[str, Column], rng: random.Random) -> Table:
    """Moves the owner and what describes it to a table of their own, and leaves its key in `main`."""
    attributes = draft.subject.columns
    moved = [draft.owner, *(name for name in main if attributes[name].belongs == draft.owner)]
    owners = draft.columns[draft.owner].cells
    firsts = [owners.index(owner) for owner in dict.fromkeys(owners)]
    noun = rng.choice(attributes[draft.owner].called or [draft.owner])
    cells = {
        draft.columns[name].heading: [draft.columns[name].cells[row] for row in firsts] for name in moved
    }
    if rng.random() < 0.75:
        prefix = rng.choice(["", "", noun[:1].upper(), noun[:3].upper()])
        codes = {
            owners[row]: f"{prefix}{number}" for number, row in enumerate(firsts, rng.choice([1, 10, 101]))
        }
        heading = rng.choice(["{} id", "{}_id", "{}_key", "{} ref", "{} code"]).format(noun)
        cells = {rng.choice([heading, heading, "id"]): list(codes.values())} | cells
        main[draft.owner] = table_of("", {heading: [codes[owner] for owner in owners]}).columns[0]
    table = table_of(plural(noun), cells)
    for name in moved:
        draft.stored[name] = table[draft.columns[name].heading]
    for name in moved[1:]:
        del main[name]
    return table


def _fillers(subjects: Sequence[Subject], table: Table, rng: random.Random) -> list[Column]:
    attributes = [
        rng.choice(list(rng.choice(subjects).columns.values())[2:])
        for _ in range(rng.choice([4, 6, 8, 10, 12, 16, 26]))
    ]
    cells = {
        rng.choice(attribute.headings): draw_cells(attribute, len(table), False, rng)
        for attribute in attributes
    }
    return [column for column in table_of("", cells).columns if not table.find(column.heading)]


def _scene(draft: _Draft, schema: Schema, table: int) -> Scene:
    places = places_in(schema)
    subject = draft.subject
    fields = {
        name: Field(attribute, draft.columns[name], places.get(draft.stored.get(name)))  # type: ignore[arg-type]
        for name, attribute in subject.columns.items()
    }
    name: str | None = next(iter(fields))
    key = schema.keys[table]
    first = fields[next(iter(fields))]
    if len(key) > 1 and first.column in key:
        name = FULL_NAME
        fields[name] = Field(
            Attribute([key[0].heading], "person", called=["name", "full name"]), key[0], places[key[0]]
        )
    elif subject.events and (first.place is None or first.attribute.recipe not in ("serial", "code")):
        name = None
    own = tuple(places[column] for column in schema.tables[table].columns)
    return Scene(subject, fields, name, own, len(draft.tables[0]))


def phrases_by_heading(subjects: Sequence[Subject]) -> dict[tuple[str, str], list[Attribute]]:
    """The attributes that are first called by a name, for a real column of that heading and kind to borrow."""
    known = defaultdict(list)
    for subject in subjects:
        for attribute in list(subject.columns.values())[1:]:
            kind = {"number": "number", "year": "number", "date": "date", "flag": "flag"}.get(
                attribute.recipe, "text"
            )
            for name in {*attribute.called[:1], spaced(attribute.headings[0]).lower()}:
                known[name, kind].append(attribute)
    return known


def real_scene(
    schema: Schema, place: int, known: dict[tuple[str, str], list[Attribute]], rng: random.Random
) -> Scene:
    table = schema.tables[place]
    places = places_in(schema)
    key = schema.keys[place][:1]
    fields = {}
    for column in table.columns:
        called = spaced(re.sub(r"\s*\(.*\)", "", column.heading) or column.heading).lower()
        attribute = Attribute([column.heading], _recipe(column), called=[called] if called else [])
        if (called, column.kind) in known and rng.random() < 0.6:
            borrowed = rng.choice(known[called, column.kind])
            attribute = dataclasses.replace(
                borrowed, values=attribute.values, called=[called], twin="", either=[], many=""
            )
        if called and len(called) < 45:
            fields[column.heading] = Field(attribute, column, places[column])
    name = key[0].heading if key and key[0].heading in fields else None
    nouns = (
        [re.sub(r"(?<![si])s$", "", re.sub("ies$", "y", spaced(table.name).lower()))]
        if table.name not in ("table", "")
        else []
    )
    if (
        name
        and not nouns
        and fields[name].attribute.called[0].isalpha()
        and name.lower() not in ("name", "title")
    ):
        nouns = fields[name].attribute.called
    rows = [f"{noun}/{plural(noun)}" for noun in nouns] or _ANY_ROWS
    subject = Subject(table.name, [table.name], rows, {}, who="true" if rng.random() < 0.2 else "")
    return Scene(subject, fields, name, tuple(map(places.__getitem__, table.columns)), len(table))


def _recipe(column: Column) -> str | list[str]:
    if column.kind == "number":
        cells = set(column.cells) - {""}
        is_year = all(re.fullmatch(r"1[5-9]\d\d|20\d\d", cell) for cell in cells)
        return "flag" if cells == {"0", "1"} else "year" if is_year else "number"
    return column.kind if column.kind in ("date", "flag") else []
