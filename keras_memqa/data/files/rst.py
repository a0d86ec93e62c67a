"""reStructuredText as the text that its page shows, also where it is written for Sphinx."""

import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser

from keras_memqa.data.files.blocks import (
    Block,
    Content,
    Kind,
    as_item,
    labelled,
    moved_down,
    one_line,
    titled,
)
from keras_memqa.data.files.plain import plain_blocks
from keras_memqa.data.files.rows import Cell, Row, table_blocks
from keras_memqa.data.files.text import read_text

# These defaults come from no `docutils.conf`.
_SETTINGS = frontend.get_default_settings(Parser)
_SETTINGS.file_insertion_enabled = False
_SETTINGS.raw_enabled = False
_SETTINGS.report_level = _SETTINGS.halt_level = utils.Reporter.SEVERE_LEVEL + 1
_SETTINGS.syntax_highlight = "none"

_DIRECTIVE = re.compile(
    r" *\.\. +(?:[\w-]+:)?(?P<name>[\w+.-]+) ?::(?P<argument>.*)(?P<options>(?:\n +:[\w -]+:(?: .*)?$)*)",
    re.MULTILINE,
)
_ROLE = re.compile(r"(?s):(?P<name>[\w:+.-]+):`(?P<text>.*)`")
_CODE_DIRECTIVES = {"code", "code-block", "sourcecode", "doctest", "testcode", "testoutput", "math"}
_UNSEEN_DIRECTIVES = {
    *("include", "literalinclude", "raw", "image", "toctree", "contents", "index", "meta", "highlight"),
    *("module", "currentmodule", "program", "default-domain", "tabularcolumns", "testsetup", "testcleanup"),
    *("graphviz", "mermaid", "role", "default-role", "todo"),
}
# Their argument is no text of the page.
_WRAPPING_DIRECTIVES = {"only", "ifconfig", "figure", "container", "grid", "automodule"}
_LABELS = {
    "versionadded": "Added in version",
    "versionchanged": "Changed in version",
    "versionremoved": "Removed in version",
    "deprecated": "Deprecated since version",
    "seealso": "See also:",
}
_MOST_OPTION_LINES = 10
_UNSEEN_NODES = (nodes.Invisible, nodes.raw, nodes.footnote_reference, nodes.label, nodes.decoration)


def read_rst(path: Path) -> Content:
    return titled(rst_blocks(read_text(path)))


def rst_blocks(text: str) -> list[Block]:
    # Past its limit docutils reads nothing, since its time grows with the square of a line's length.
    if max(map(len, text.expandtabs().split("\n"))) > _SETTINGS.line_length_limit:
        return plain_blocks(text)
    return _Reader(text, substitutions={}).blocks()


class _Reader:
    """Walks the tree as parsed. Transforms would put markup back where a link's target is unknown."""

    def __init__(self, text: str, substitutions: dict[str, nodes.substitution_definition]) -> None:
        self._document = utils.new_document("", _SETTINGS)
        Parser().parse(text, self._document)
        self._lines = text.split("\n")
        self._substitutions = substitutions or self._document.substitution_defs
        self._line = 1

    def blocks(self) -> list[Block]:
        return self._blocks_in(self._document.children)

    def _blocks_in(self, children: Iterable[nodes.Node]) -> list[Block]:
        elements = [child for child in children if isinstance(child, nodes.Element)]
        return [block for element in elements for block in self._blocks(element) if block.text.strip()]

    def _blocks(self, node: nodes.Element) -> list[Block]:
        match node:
            case nodes.system_message():
                return self._rejected(node)
            case _ if isinstance(node, _UNSEEN_NODES) or "contents" in node["classes"]:
                return []
            case nodes.title() if isinstance(node.parent, nodes.section):
                rank = len(node.parent.section_hierarchy())
                return [Block(self._text(node), Kind.HEADING, rank, self._line_of(node) - 1)]
            case nodes.literal_block() | nodes.doctest_block() | nodes.math_block():
                return [Block(node.astext(), Kind.CODE, line=self._line_of_code(node))]
            case nodes.TextElement():
                return [Block(self._text(node), line=self._line_of(node))]
            case nodes.list_item():
                return as_item(self._blocks_in(node.children))
            case nodes.definition_list_item() | nodes.field() | nodes.option_list_item():
                *terms, definition = node.children
                label = Block(", ".join(map(self._text, terms)), Kind.ITEM, 1, self._line_of(node))
                return labelled(label, self._blocks_in([definition]))
            case nodes.Admonition() if not isinstance(node, nodes.admonition):
                content = self._blocks_in(node.children)
                return labelled(Block(node.tagname.capitalize(), line=self._line_of(node)), content)
            case nodes.tgroup():
                rows = [row for part in node.children for row in part.children if isinstance(row, nodes.row)]
                return table_blocks(list(map(self._row, rows)))
        return self._blocks_in(node.children)

    def _row(self, row: nodes.row) -> Row:
        cells = [
            Cell(self._blocks_in(entry.children), entry.get("morecols", 0) + 1, entry.get("morerows", 0) + 1)
            for entry in row.children
            if isinstance(entry, nodes.entry)
        ]
        return Row(cells, is_header=isinstance(row.parent, nodes.thead))

    def _text(self, node: nodes.Node) -> str:
        return one_line(self._inline_text(node, substitutes=True))

    def _inline_text(self, node: nodes.Node, substitutes: bool) -> str:
        match node:
            case nodes.Text() | nodes.option_group():
                return node.astext()
            case nodes.problematic():
                return _role_text(node.astext())
            case nodes.footnote_reference() | nodes.raw() | nodes.system_message():
                return ""
            case nodes.substitution_reference() if substitutes and node["refname"] in self._substitutions:
                # Only once, since substitutions within substitutions can grow without bound.
                return self._inline_text(self._substitutions[node["refname"]], substitutes=False)
        return "".join(self._inline_text(child, substitutes) for child in node.children)

    def _line_of(self, node: nodes.Element) -> int:
        """Its own, or else that of the first thing in it, or else the last one that is known."""
        lines = (part.line for part in node.findall(nodes.Element) if part.line)
        self._line = next(lines, self._line)
        return self._line

    def _line_of_code(self, node: nodes.Element) -> int:
        """docutils gives the line of the directive, or one past its end."""
        last_known = self._line
        reported = self._line_of(node)
        code = node.astext().split("\n")
        start = max(last_known, reported - len(code) - _MOST_OPTION_LINES)
        near = enumerate(self._lines[start - 1 : reported + _MOST_OPTION_LINES], start)
        self._line = next((number for number, line in near if line.strip() == code[0].strip()), reported)
        return self._line

    def _rejected(self, message: nodes.system_message) -> list[Block]:
        """The source that docutils could not read: a directive of Sphinx, or a malformed table or title."""
        source = message.next_node(nodes.literal_block)
        if source is None:
            return []
        text = source.astext()
        lines_before = message.get("line", self._line) - 1
        if directive := _DIRECTIVE.match(text):
            return moved_down(self._directive(directive, text[directive.end() :]), lines_before)
        is_only_remark = message["level"] < utils.Reporter.ERROR_LEVEL
        return [] if is_only_remark else moved_down(plain_blocks(text), lines_before)

    def _directive(self, directive: re.Match[str], rest: str) -> list[Block]:
        name = directive["name"].lower()
        if name in _UNSEEN_DIRECTIVES:
            return []
        content = "\n" * directive["options"].count("\n") + textwrap.dedent(rest)
        if name in _CODE_DIRECTIVES:
            blank_lines = len(content) - len(content.lstrip("\n"))
            return [Block(content.strip("\n"), Kind.CODE, line=blank_lines + 1)]
        argument = "" if name in _WRAPPING_DIRECTIVES else directive["argument"].strip()
        label = one_line(f"{_LABELS.get(name, '')} {_without_roles(argument)}")
        return labelled(Block(label, line=1), _Reader(content, self._substitutions).blocks())


def _without_roles(argument: str) -> str:
    """A signature is no reStructuredText, so only what is between backticks is taken for markup."""
    markup = r"(?::[\w:+.-]{1,50}:)?`+[^`]+`+"
    return re.sub(markup, lambda found: _role_text(found[0]).strip("`"), argument)


def _role_text(source: str) -> str:
    """What Sphinx shows for ``:ref:`the title <target>``` or ``:func:`~package.name```."""
    role = _ROLE.fullmatch(source)
    if not role:
        return source
    text = role["text"]
    title = text.rpartition("<")[0]
    if text.endswith(">") and title[-1:].isspace():
        return title.rstrip()
    is_path = role["name"] in ("file", "samp")
    return text[1:].rpartition(".")[2] if text.startswith("~") and not is_path else text.removeprefix("!")
