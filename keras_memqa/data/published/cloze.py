"""The published cloze sets: CNN and Daily Mail `.question` files, and the Children's Book Test."""

import re
from collections.abc import Iterator
from pathlib import Path

from keras_memqa.data.example import BLANK, Example
from keras_memqa.data.files.text import numbered_lines
from keras_memqa.data.published.treebanks import untokenised
from keras_memqa.errors import InputError


def read_cnn_question(path: Path) -> Iterator[Example]:
    """URL, article, query, answer, and `@entityN:name` lines. A marker becomes a spelling of its name."""
    lines = [(source, line.strip()) for source, line in numbered_lines(path)]
    if len(lines) < 5 or "@placeholder" not in lines[2][1]:
        raise InputError(
            f"{path}: expected a URL, an article, a query with @placeholder, an answer and names"
        )
    names = {}
    for source, line in lines[4:]:
        match = re.fullmatch(r"(@entity\d+):(.*)", line)
        if not match:
            raise InputError(f"{source}: expected @entityN:name")
        names[match[1]] = match[2].strip() or match[1]
    _, article = lines[1]
    _, query = lines[2]
    source, answer = lines[3]
    if answer not in names:
        raise InputError(f"{source}: the answer {answer[:50]!r} is not among the file's entities")
    candidates = tuple(f"{name}\t{marker}" for marker, name in names.items())
    question = untokenised(query.replace("@placeholder", BLANK))
    yield Example(question, untokenised(article), (names[answer],), candidates, source=str(path))


def read_cbt(path: Path) -> Iterator[Example]:
    """Numbered sentences, and then `21 query with XXXXX<TAB>answer<TAB><TAB>candidate|candidate`."""
    sentences: list[str] = []
    for source, line in numbered_lines(path):
        number, _, text = line.strip().partition(" ")
        if number != str(len(sentences) + 1):
            raise InputError(f"{source}: expected sentence {len(sentences) + 1} of a passage, or its query")
        query, *fields = (field.strip() for field in text.split("\t") if field.strip() or not text)
        if not fields:
            sentences.append(untokenised(query))
            continue
        if len(fields) != 2 or "XXXXX" not in query:
            raise InputError(f"{source}: expected a query with XXXXX, its answer and candidates, with tabs")
        candidates = tuple(filter(None, fields[1].split("|")))
        question = untokenised(query.replace("XXXXX", BLANK))
        yield Example(question, "\n".join(sentences), (fields[0],), candidates, source=source)
        sentences = []
    if sentences:
        raise InputError(f"{source}: the last passage has no query; its fields need tabs between them")
