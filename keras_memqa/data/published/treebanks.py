"""The Stanford Sentiment Treebank, and CoNLL-U."""

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from keras_memqa.data.example import Example
from keras_memqa.data.files.text import numbered_lines, read_text
from keras_memqa.errors import InputError

MAX_TREE_DEPTH = 200
FIVE_CLASSES = ("very negative", "negative", "neutral", "positive", "very positive")
TWO_CLASSES = ("negative", "negative", "", "positive", "positive")
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPES |= {"``": '"', "''": '"', " n't": "n't", "\\/": "/", "\\*": "*"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))


def untokenised(text: str) -> str:
    """Undoes the Penn Treebank's spellings, so that the text splits into the same words as a user's."""
    return _ESCAPE.sub(lambda match: _ESCAPES[match[0]], text)


def read_sst(path: Path, labels: Sequence[str] = FIVE_CLASSES) -> Iterator[Example]:
    """`(3 (2 It) (4 shines))`: a sentence a line, with its phrases as `parts`.

    What has an empty label is left out, except that such a sentence's phrases go with the next one.
    """
    parts: list[Example] = []
    for source, line in numbered_lines(path):
        *phrases, (text, score) = _phrases(source, line)
        parts += [_rated(phrase, labels[rating], source) for phrase, rating in phrases if labels[rating]]
        if labels[score]:
            yield _rated(text, labels[score], source, tuple(parts))
            parts = []


def _rated(text: str, label: str, source: str, parts: tuple[Example, ...] = ()) -> Example:
    return Example("What is the sentiment?", text, (label,), source=source, parts=parts)


def _phrases(source: str, tree: str) -> list[tuple[str, int]]:
    """Each node's text and rating; the root's last."""
    words: list[str] = []
    unclosed: list[tuple[int, int]] = []
    phrases = []
    tokens = re.findall(r"\(\s*[^\s()]*|\)|[^\s()]+", tree)
    for place, token in enumerate(tokens):
        if token[0] == "(" and token[1:].strip() in list("01234") and (unclosed or not place):
            unclosed.append((len(words), int(token[1:])))
            if len(unclosed) > MAX_TREE_DEPTH:
                raise InputError(f"{source}: the tree is nested over the limit of {MAX_TREE_DEPTH} levels")
        elif not unclosed or token[0] == "(" or (token == ")" and unclosed[-1][0] == len(words)):
            break
        elif token == ")":
            start, rating = unclosed.pop()
            phrases.append((untokenised(" ".join(words[start:])), rating))
        else:
            words.append(token)
    else:
        if phrases and not unclosed:
            return phrases
    raise InputError(f"{source}: expected one tree with ratings from 0 to 4, such as (3 (2 It) (4 shines))")


def read_conllu(path: Path) -> Iterator[Example]:
    """Each sentence's words and universal tags. A multiword token counts as the words under it."""
    lines = enumerate(read_text(path).split("\n"), 1)
    for _, block in itertools.groupby(lines, key=lambda pair: bool(pair[1].strip())):
        tokens: list[str] = []
        tags, start = [], ""
        for number, line in block:
            source, fields = f"{path}, line {number}", [field.strip() for field in line.strip().split("\t")]
            if not line.strip() or line.lstrip().startswith("#") or re.fullmatch(r"\d+[-.]\d+", fields[0]):
                continue
            if len(fields) != 10 or not fields[1]:
                raise InputError(f"{source}: a CoNLL-U word has 10 fields with tabs between them")
            if fields[0] != str(len(tokens) + 1):
                raise InputError(f"{source}: expected word {len(tokens) + 1}; a blank line ends a sentence")
            if fields[3] in ("", "_"):
                raise InputError(f"{source}: the word has no tag in its fourth field")
            tokens.append(fields[1])
            tags.append(fields[3])
            start = start or source
        if tokens:
            yield Example("", " ".join(tokens), tuple(tags), source=start, tokens=tuple(tokens))
