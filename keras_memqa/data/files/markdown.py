"""Markdown as the text that its page shows."""

import html
import logging
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from markdown_it.token import Token

from keras_memqa.data.files.blocks import Block, Content, Kind, one_line, titled_by
from keras_memqa.data.files.html import BLOCK_TAGS, BREAK, parse_html, visible_blocks
from keras_memqa.data.files.markdown_dialects import (
    MAX_NESTING,
    TEMPLATE_TAG,
    TEMPLATE_VALUE,
    markdown_parser,
)
from keras_memqa.data.files.prose import is_punctuated, unwrapped
from keras_memqa.data.files.text import read_text
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

_PARSER = markdown_parser()
# MDX has no indented code, so that what its components hold can be indented.
_MDX_PARSER = markdown_parser().disable("code")
# YAML between dashes, or TOML between pluses. Other text between dashes is a rule and a heading.
_FRONT_MATTER = re.compile(
    r"\s*(?P<fence>---|\+\+\+)[ \t]*\n(?P<fields>(?:[ \t]*(?:#.*)?\n)*+[\w\"' -]+[:=](?s:.*?)\n)"
    r"(?:(?P=fence)|\.\.\.)[ \t]*(?:\n|\Z)"
)
# What Jekyll takes out or fills in before a Markdown parser sees the page.
_TEMPLATE_COMMENT = re.compile(r"(?s)\{%-? *comment *-?%\}.*?(?:\{%-? *endcomment *-?%\}|\Z)")
_TEMPLATE_LINK = re.compile(r"\]\([^()\s{]*+\{[{%][^()\n]*+\)")
_TEMPLATE_FENCE = re.compile(r"(?m)^([ \t]*)\{%-? *(?:end)?highlight\b[^%\n]*%\}[ \t]*$")
_TEMPLATE_RAW = re.compile(r"\{%-? *(?:end)?raw *-?%\}")
_STYLE_LINE = re.compile(r"(?m)^[ \t]*\{:[^{}\n]*\}[ \t]*$")
# MyST writes Sphinx's directives as fences.
_PROSE_FENCE = re.compile(
    r"\{(?P<kind>admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning)\}(?P<title>.*)"
)
_BARE_TAG = re.compile(r"<([A-Za-z][\w-]*+)[^<>=/]*+>")
_END_TAG = re.compile(r"</([A-Za-z][\w-]*)")
_TAGS_WITHOUT_END = {*BLOCK_TAGS, "br", "img", "input", "wbr", "script", "style"} - {"title"}


class Page(NamedTuple):
    """A title, or "" where the page gives none; the rest, with blank lines between its blocks; and those."""

    title: str
    text: str
    blocks: list[Block]


def read_markdown(path: Path) -> Page:
    """The title is the front matter's, or else the main heading."""
    text = read_text(path)
    title = ""
    if front_matter := _FRONT_MATTER.match(text):
        title = _title_in(front_matter["fields"], is_toml=front_matter["fence"] == "+++", path=path)
        text = _line_ends(front_matter) + text[front_matter.end() :]
    blocks = _shown_blocks(text, is_template=bool(front_matter), is_mdx=path.suffix.lower() == ".mdx")
    content = Content(title, blocks)
    heading = _main_heading(blocks)
    if heading and title in ("", one_line(heading.text)):
        content = titled_by(heading, blocks)
    return Page(content.title, content.text, list(map(_tidied, content.blocks)))


def markdown_blocks(text: str) -> list[Block]:
    return list(map(_tidied, _shown_blocks(text, is_template=False, is_mdx=False)))


def _title_in(front_matter: str, is_toml: bool, path: Path) -> str:
    try:
        # The base loader makes nothing but texts, lists and dictionaries.
        fields: Any = tomllib.loads(front_matter) if is_toml else yaml.load(front_matter, yaml.BaseLoader)
    except (ValueError, yaml.YAMLError, RecursionError):
        logger.warning("%s: the front matter cannot be parsed, so no title is taken from it.", path)
        return ""
    for name, value in fields.items() if isinstance(fields, dict) else ():
        if name.lower() == "title" and not isinstance(value, list | dict):
            return one_line(str(value))
    return ""


def _main_heading(blocks: list[Block]) -> Block | None:
    """The first of the top level, or else a lesser one that opens the page and stands above all others."""
    headings = [block for block in blocks if block.kind is Kind.HEADING]
    for heading in headings:
        if heading.level == 1:
            return heading
    if headings and headings[0] is blocks[0] and all(other.level > blocks[0].level for other in headings[1:]):
        return blocks[0]
    return None


def _shown_blocks(text: str, is_template: bool, is_mdx: bool) -> list[Block]:
    text = _TEMPLATE_COMMENT.sub(_line_ends, text)
    text = _TEMPLATE_FENCE.sub(r"\1```", text)
    text = _TEMPLATE_RAW.sub("", text)
    text = _TEMPLATE_LINK.sub("](#)", text)
    text = _STYLE_LINE.sub("", text)
    renderer = _Renderer(text, is_template, is_mdx)
    return visible_blocks(parse_html(renderer.render()), _joined_if_punctuated)


def _line_ends(removed: re.Match[str]) -> str:
    """What is left of it, so that later lines keep their numbers."""
    return "\n" * removed[0].count("\n")


class _Renderer:
    """Writes HTML in which each block starts on the same line as in the Markdown."""

    def __init__(self, text: str, is_template: bool, is_mdx: bool) -> None:
        self._text = text
        self._parser = _MDX_PARSER if is_mdx else _PARSER
        self._env = {"is_template": is_template}
        self._real_tags = _TAGS_WITHOUT_END | {tag.lower() for tag in _END_TAG.findall(text)}

    def render(self) -> str:
        pieces = []
        line = 0
        for start, piece in self._pieces(self._text, first_line=0):
            piece = "\n" * (start - line) + piece
            pieces.append(piece)
            line += piece.count("\n")
        return "".join(pieces)

    def _pieces(self, text: str, first_line: int) -> Iterator[tuple[int, str]]:
        """Each token's line and HTML."""
        for token in self._parser.parse(text, self._env):
            if token.level >= MAX_NESTING - 1:  # the parser drops what is nested deeper
                raise InputError(f"lists and quotes are nested over the limit of {MAX_NESTING} levels")
            # A definition's own map starts at its term.
            start = first_line + (token.map[0] if token.map and token.tag != "dd" else 0)
            if token.type != "fence":
                yield start, self._html(token)
            elif box := _PROSE_FENCE.match(token.info):
                title = box["title"].strip() or box["kind"].capitalize()
                yield from self._pieces(f":::[{title}]\n{token.content}", start)
            else:
                yield start + 1, self._html(token)

    def _html(self, token: Token) -> str:
        if token.type.startswith("footnote"):
            return ""
        if token.type == "html_block":
            return self._raw_html(token.content)
        if token.children:
            token.children = [child for child in token.children if child.type != "footnote_ref"]
            for child in token.children:
                if child.type == "html_inline":
                    child.content = self._raw_html(child.content)
        token.block = False  # which would add line ends
        return self._parser.renderer.render([token], self._parser.options, self._env).removesuffix("\n")

    def _raw_html(self, source: str) -> str:
        if not source.lstrip().startswith("<pre"):
            source = TEMPLATE_TAG.sub(_line_ends, source)
            if self._env["is_template"]:
                source = TEMPLATE_VALUE.sub("", source)
        return _BARE_TAG.sub(self._tag_or_placeholder, source)

    def _tag_or_placeholder(self, tag: re.Match[str]) -> str:
        """One that is never closed is text, as in `ssh <your name>`."""
        return tag[0] if tag[1].lower() in self._real_tags else html.escape(tag[0])


def _joined_if_punctuated(source: str) -> str:
    """Prose on one line. Lines with no punctuation at their end, such as an address, stay apart."""
    text = source.strip()
    if is_punctuated(text):
        text = text.replace("\n", " ")
    return "\n".join(filter(None, map(one_line, re.split(f"[\n{BREAK}]", text))))


def _tidied(block: Block) -> Block:
    """Also joins the wrapped lines of what ends without punctuation, as many items do."""
    lines = block.text.split("\n")
    return block._replace(
        text="\n".join(map(str.rstrip, lines)) if block.kind is Kind.CODE else unwrapped(lines)
    )
