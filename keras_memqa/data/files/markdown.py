"""Markdown as the text that its page shows."""

import logging
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from markdown_it import MarkdownIt

from keras_memqa.data.files.blocks import Block, Kind
from keras_memqa.data.files.html import visible_blocks
from keras_memqa.data.files.text import read_text
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

MAX_NESTING = 100

_PARSER = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable(["table", "strikethrough"])
# YAML between dashes, or TOML between pluses. Other text between dashes is a rule and a heading.
_FRONT_MATTER = re.compile(
    r"\s*(?P<fence>---|\+\+\+)[ \t]*\n(?P<fields>(?:[ \t]*(?:#.*)?\n)*+[\w\"' -]+[:=](?s:.*?)\n)"
    r"(?:(?P=fence)|\.\.\.)[ \t]*(?:\n|\Z)"
)
# What Jekyll takes out or fills in before a Markdown parser sees the page.
_TEMPLATE_COMMENT = re.compile(r"(?s)\{%-? *comment *-?%\}.*?(?:\{%-? *endcomment *-?%\}|\Z)")
_TEMPLATE_LINK = re.compile(r"\]\([^()\s{]*+\{[{%][^()\n]*+\)")
_STYLE_LINE = re.compile(r"(?m)^[ \t]*\{:[^{}\n]*\}[ \t]*$")


class Page(NamedTuple):
    """A title, or "" where the page gives none, and the rest, with blank lines between its blocks."""

    title: str
    text: str
    blocks: tuple[Block, ...]


def read_markdown(path: Path) -> Page:
    """The title is the front matter's, or else the main heading."""
    text = read_text(path)
    title = ""
    if front_matter := _FRONT_MATTER.match(text):
        title = _title_in(front_matter["fields"], is_toml=front_matter["fence"] == "+++", path=path)
        text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
    text = _TEMPLATE_COMMENT.sub("", text)
    text = _TEMPLATE_LINK.sub("](#)", text)
    text = _STYLE_LINE.sub("", text)
    blocks = visible_blocks(_rendered(text, path))
    if heading := _main_heading(blocks):
        heading_text = " ".join(heading.text.split())
        title = title or heading_text
        if heading_text == title:
            blocks.remove(heading)
    return Page(title, "\n\n".join(block.text for block in blocks), tuple(blocks))


def _title_in(front_matter: str, is_toml: bool, path: Path) -> str:
    try:
        # The base loader makes nothing but texts, lists and dictionaries.
        fields: Any = tomllib.loads(front_matter) if is_toml else yaml.load(front_matter, yaml.BaseLoader)
    except (ValueError, yaml.YAMLError, RecursionError):
        logger.warning("%s: the front matter cannot be parsed, so no title is taken from it.", path)
        return ""
    for name, value in fields.items() if isinstance(fields, dict) else ():
        if name.lower() == "title" and not isinstance(value, list | dict):
            return " ".join(str(value).split())
    return ""


def _rendered(text: str, path: Path) -> str:
    tokens = _PARSER.parse(text)
    # The parser drops what is nested deeper.
    if any(token.level >= MAX_NESTING - 1 for token in tokens):
        raise InputError(f"{path}: lists and quotes are nested over the limit of {MAX_NESTING} levels")
    for token in tokens:
        if token.map:
            token.attrSet("data-line", token.map[0] + 1)
    return _PARSER.renderer.render(tokens, _PARSER.options, {})


def _main_heading(blocks: list[Block]) -> Block | None:
    """The first of the top level, or else a lesser one that opens the page and stands above all others."""
    headings = [block for block in blocks if block.kind is Kind.HEADING]
    for heading in headings:
        if heading.level == 1:
            return heading
    if headings and headings[0] is blocks[0] and all(other.level > blocks[0].level for other in headings[1:]):
        return blocks[0]
    return None
