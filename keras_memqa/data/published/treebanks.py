"""The Stanford Sentiment Treebank, and CoNLL-U."""

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from keras_memqa.data.example import Example
from keras_memqa.data.files.text import numbered_lines, read_text
from keras_memqa.errors import InputError

MAX_TREE_DEPTH = 200
FIVE_CLASSES = ("very negative", "negative", "neutral", "positive", "very positive")
TWO_CLASSES = ("negative", "negative", "", "positive", "positive")
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_ESCAPES |= {"``": '"', "''": '"', " n't": "n't", "\\/": "/", "\\*": "*"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
# In CoNLL-U: a comment, a multiword token, or a word that is left unsaid.
_NO_WORD = re.compile(r"\s*(?:#|\d+[-.]\d+\s)")


class _Node(NamedTuple):
    first_word: int
    rating: int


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
    broken = InputError(
        f"{source}: expected one tree with ratings from 0 to 4, such as (3 (2 It) (4 shines))"
    )
    words: list[str] = []
    unclosed: list[_Node] = []
    phrases: list[tuple[str, int]] = []
    for token in re.findall(r"\(\s*[^\s()]*|\)|[^\s()]+", tree):
        if not unclosed and (phrases or not token.startswith("(")):  # outside the root
            raise broken
        if token.startswith("("):
            if not re.fullmatch(r"\(\s*[0-4]", token):
                raise broken
            unclosed.append(_Node(first_word=len(words), rating=int(token[-1])))
            if len(unclosed) > MAX_TREE_DEPTH:
                raise InputError(f"{source}: the tree is nested over the limit of {MAX_TREE_DEPTH} levels")
        elif token == ")":
            node = unclosed.pop()
            if node.first_word == len(words):
                raise broken
            phrases.append((untokenised(" ".join(words[node.first_word :])), node.rating))
        else:
            words.append(token)
    if unclosed or not phrases:
        raise broken
    return phrases


def read_conllu(path: Path) -> Iterator[Example]:
    """Each sentence's words and universal tags. A multiword token counts as the words under it."""
    lines = enumerate(read_text(path).split("\n"), 1)
    for is_sentence, block in itertools.groupby(lines, key=lambda pair: bool(pair[1].strip())):
        words = [
            (f"{path}, line {number}", line.strip()) for number, line in block if not _NO_WORD.match(line)
        ]
        if is_sentence and words:
            yield _tagged_sentence(words)


def _tagged_sentence(lines: list[tuple[str, str]]) -> Example:
    tokens: list[str] = []
    tags = []
    for source, line in lines:
        fields = [field.strip() for field in line.split("\t")]
        if len(fields) != 10 or not fields[1]:
            raise InputError(f"{source}: a CoNLL-U word has 10 fields with tabs between them")
        number, token, _, tag = fields[:4]
        if number != str(len(tokens) + 1):
            raise InputError(f"{source}: expected word {len(tokens) + 1}; a blank line ends a sentence")
        if tag in ("", "_"):
            raise InputError(f"{source}: the word has no tag in its fourth field")
        tokens.append(token)
        tags.append(tag)
    first_source, _ = lines[0]
    return Example("", " ".join(tokens), tuple(tags), source=first_source, tokens=tuple(tokens))
