"""Files of pairs: entities with their other names, and questions with their paraphrases."""

from pathlib import Path

from keras_memqa.data import sheets
from keras_memqa.data.files import numbered_lines
from keras_memqa.errors import InputError

_ALIAS_HEADINGS = {"alias", "aliases", "name", "other name", "synonym"}


def read_aliases(path: str | Path) -> list[tuple[str, str]]:
    """An entity as the facts spell it, and then one or more other names for it, in each row of a table."""
    pairs = []
    for rows in sheets.read_sheets(Path(path)):
        start = next((index for index, row in enumerate(rows[:10]) if row.filled > 1), 0)
        sheets.note_skipped(rows[:start])
        for row in rows[start:]:
            entity, *names = filter(None, row.cells)
            if not names:
                raise InputError(f"{row.source}: expected an entity, and then another name for it")
            if row is not rows[start] or names[0].lower() not in _ALIAS_HEADINGS:
                pairs += [(entity, name) for name in names]
    return pairs


def read_paraphrases(path: str | Path) -> list[tuple[str, str]]:
    """Two questions that mean the same on each line, with a tab between them."""
    pairs = []
    for source, line in numbered_lines(Path(path)):
        first, *others = (question.strip() for question in line.strip().split("\t"))
        if len(others) != 1:
            raise InputError(f"{source}: expected two questions with a tab between them")
        pairs.append((first, others[0]))
    if not pairs:
        raise InputError(f"{path}: the file is empty")
    return pairs
