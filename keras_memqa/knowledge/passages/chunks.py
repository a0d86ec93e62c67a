"""A document's blocks as passages, each with its headings and the sentences that address it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keras_memqa.data.files.blocks import Block, Kind
from keras_memqa.knowledge.sources.documents import Document, blocks_of
from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.tokenizer import split_sentences, strings

# In characters. A longer sentence is cut at a space, and a longer paragraph between its sentences.
LONGEST_SENTENCE = 500
LONGEST_PASSAGE = 1600
# Short paragraphs, items and rows are joined up to this.
_JOINED_PASSAGE = 600
_CODE_IN_A_SENTENCE = 120
_LONGEST_HEADING = 120
_LONGEST_LEAD = 200


class Sentence(NamedTuple):
    """A sentence, a row or a few lines of code.

    Attributes:
        text: With the space or line break after it, so that a passage is its sentences joined.
        lead: What introduces it: the sentence before its list, table or code, or the item above it.
    """

    text: str
    lead: str


class Passage(NamedTuple):
    """A paragraph, or a few short blocks under one heading.

    Attributes:
        document: The `source` of its document, or else that one's title.
        place: Where it starts, like `line 12` or `page 3`; empty where the format has neither.
        headings: The document's title, and the headings above it.
    """

    document: str
    place: str
    headings: list[str]
    sentences: list[Sentence]

    @property
    def heading(self) -> str:
        """Like `Leave > Sick pay`. For the rest of a long list or table, it ends in what introduces that."""
        return " > ".join(filter(None, [*self.headings, self.sentences[0].lead]))

    @property
    def source(self) -> str:
        return ", ".join(filter(None, [self.document, self.place]))

    @property
    def text(self) -> str:
        return "".join(sentence.text for sentence in self.sentences)


class _SplitBlock(NamedTuple):
    block: Block
    sentences: list[str]


def passages_of(documents: Sequence[Document]) -> list[Passage]:
    """In reading order. Every word of every block is in one, or in its heading."""
    blocks = [[block for block in blocks_of(document) if block.text.strip()] for document in documents]
    texts = [block.text for own in blocks for block in own]
    sentences = iter(to_lists(split_sentences(strings(texts))))
    passages = []
    for document, own in zip(documents, blocks, strict=True):
        split_blocks = [_SplitBlock(block, _sentences_of(block, next(sentences))) for block in own]
        for headings, section in _sections(document.title, split_blocks):
            for first, joined in _joined(_with_leads(section)):
                passages.append(Passage(document.source or document.title, _place(first), headings, joined))
    return passages


def _place(block: Block) -> str:
    if block.page:
        return f"page {block.page}"
    return f"line {block.line}" if block.line else ""


def _sentences_of(block: Block, as_prose: list[str]) -> list[str]:
    """Each ends in a space, or in a line break where the page has one."""
    if block.kind is Kind.CODE:
        sentences = _lines_in_groups(block.text)
    elif block.kind is Kind.ROW:
        sentences = [block.text]
    else:
        sentences = [sentence + " " for sentence in as_prose] or [block.text]
    sentences[-1] = sentences[-1].rstrip() + "\n"
    return [part for sentence in sentences for part in _short_parts(sentence)]


def _lines_in_groups(code: str) -> list[str]:
    groups = [""]
    for line in code.splitlines(keepends=True):
        is_full = len(groups[-1]) + len(line) > _CODE_IN_A_SENTENCE
        if is_full and line.strip() and groups[-1].strip():
            groups.append("")
        groups[-1] += line
    return groups


def _short_parts(sentence: str) -> list[str]:
    if len(sentence) <= LONGEST_SENTENCE:
        return [sentence]
    return re.findall(rf"(?s).{{1,{LONGEST_SENTENCE - 1}}}\s|.{{1,{LONGEST_SENTENCE}}}", sentence)


def _sections(title: str, blocks: list[_SplitBlock]) -> Iterator[tuple[list[str], list[_SplitBlock]]]:
    """Each heading's path and its own blocks. A heading with nothing under it is its own text."""
    above: list[Block] = []
    section: list[_SplitBlock] = []
    for place, split_block in enumerate(blocks):
        block = split_block.block
        if block.kind is not Kind.HEADING:
            section.append(split_block)
            continue
        yield _path(title, above), section
        above = [heading for heading in above if heading.level < block.level] + [block]
        following = blocks[place + 1].block if place + 1 < len(blocks) else block
        is_empty = following.kind is Kind.HEADING and following.level <= block.level
        section = [split_block] if is_empty or len(block.text) > _LONGEST_HEADING else []
    yield _path(title, above), section


def _path(title: str, headings: list[Block]) -> list[str]:
    names = [_shortened(name, _LONGEST_HEADING) for name in (title, *(block.text for block in headings))]
    return list(filter(None, dict.fromkeys(names)))


def _shortened(text: str, longest: int) -> str:
    return textwrap.shorten(text[: 2 * longest], longest, placeholder="…")


def _with_leads(section: list[_SplitBlock]) -> Iterator[tuple[Block, list[Sentence]]]:
    """Each block with its sentences."""
    opening = ""
    items_above: list[_SplitBlock] = []
    for split_block in section:
        block, sentences = split_block
        if block.kind in (Kind.ITEM, Kind.ROW):
            items_above = [item for item in items_above if item.block.level < block.level]
        if block.kind in (Kind.PARAGRAPH, Kind.HEADING):
            lead = ""
            opening = _as_lead(sentences)
            items_above = []
        else:
            lead = _as_lead(items_above[-1].sentences) if items_above else opening
        if block.kind is Kind.ITEM:
            items_above.append(split_block)
        yield block, [Sentence(text, lead) for text in sentences]


def _as_lead(sentences: list[str]) -> str:
    return _shortened(sentences[-1], _LONGEST_LEAD)


def _joined(blocks: Iterator[tuple[Block, list[Sentence]]]) -> list[tuple[Block, list[Sentence]]]:
    """Each passage's first block and its sentences. What a colon announces stays with it."""
    passages: list[tuple[Block, list[Sentence]]] = []
    for block, sentences in blocks:
        if not passages or not _goes_on(*passages[-1], block, sentences):
            passages.append((block, []))
        for sentence in sentences:
            if _length([*passages[-1][1], sentence]) > LONGEST_PASSAGE:
                passages.append((block, []))
            passages[-1][1].append(sentence)
    return passages


def _goes_on(first: Block, so_far: list[Sentence], block: Block, sentences: list[Sentence]) -> bool:
    is_announced = so_far[-1].text.endswith(":\n")
    return block.page == first.page and (is_announced or _length(so_far + sentences) <= _JOINED_PASSAGE)


def _length(sentences: list[Sentence]) -> int:
    return sum(len(sentence.text) for sentence in sentences)
