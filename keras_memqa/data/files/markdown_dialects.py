"""A Markdown parser that also knows what Jekyll, Hugo, MkDocs, Docusaurus and GitHub add."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

MAX_NESTING = 100

# Each of these is bounded, so that many that are never closed take linear time.
TEMPLATE_TAG = re.compile(r"(?s)\{%.{0,500}?%\}|\{\{[<%].{0,500}?[%>]\}\}|\{/\*.{0,500}?\*/\}")
TEMPLATE_VALUE = re.compile(r"\{\{[^{}]{0,500}\}\}")
_ATTRIBUTES = re.compile(
    r"\{:[^{}\n]{0,500}\}|\{ ?[#.][A-Za-z][^{}\n]{0,500}\}|(?<=[)\]`*])\{ ?[\w-]{1,50}(?:=[^{}\n]{0,500}| )\}"
)
_ROLE = re.compile(r"\{[a-z:-]{1,30}\}(?=`)")
_ICON = re.compile(r":(?:material|octicons|fontawesome|simple)-[a-z0-9-]{1,80}:")

_INDENTED_BOX = re.compile(
    r'(?:!!!|\?\?\?\+?) *(?P<kind>[\w-]+)[\w -]*+(?:"(?P<title>.*)")?|===[+!]? +"(?P<tab>.*)"'
)
_BOX_FENCE = re.compile(
    r"(?::{3,}+|/{3,}+) *+\{?\.?(?P<kind>[\w-]*+)\}?[ |]*+(?:\[(?P<title>.*)\]|(?P<rest>.*))"
)
_ALERT = re.compile(r"\[!(?P<kind>[A-Za-z]+)\][+-]? *(?P<title>.*)")
_UNSEEN_LINE = re.compile(
    r"""\[\[?_?(?:TOC|toc)_?\]\]?|--8<--.*|import .* from ["'][^"']*["'];?|\([\w-]+\)="""
    r"|</[A-Z]\w*>|<[A-Z][a-z]\w*+(?: [^<>=]*+=[^<>]*+)?>"
)
_BOX_INDENT = 4


def markdown_parser() -> MarkdownIt:
    """`parse` drops `{{ values }}` too, if its `env` has a true `is_template`."""
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable(["table", "strikethrough"])
    parser.use(deflist_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    for rule in (_indented_box, _marker_line):
        parser.block.ruler.before("table", rule.__name__, rule, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.push("unseen", _unseen_inline)
    return parser


def _indented_box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`!!! note` and `=== "Tab"`, whose content would otherwise be code."""
    box = _INDENTED_BOX.fullmatch(_line(state, start))
    if not box or silent:
        return bool(box)
    state.push("box_open", "div", 1)
    _push_title(state, start, box["title"] or box["tab"] or (box["kind"] or "").capitalize())
    outer_indent = state.blkIndent
    state.blkIndent = state.sCount[start] + _BOX_INDENT
    state.line = start + 1
    state.md.block.tokenize(state, start + 1, end)
    state.blkIndent = outer_indent
    state.push("box_close", "div", -1)
    return True


def _marker_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`:::tip`, `[!NOTE]` and other lines of which the page shows at most a title."""
    line = _line(state, start)
    box = _BOX_FENCE.fullmatch(line) or _ALERT.fullmatch(line)
    if not box and not _UNSEEN_LINE.fullmatch(line):
        return False
    if not silent:
        if box:
            _push_title(state, start, box["title"] or box.groupdict().get("rest") or box["kind"].capitalize())
        state.line = start + 1
    return True


def _line(state: StateBlock, number: int) -> str:
    """Without its indent; nothing, if that makes it code."""
    if state.is_code_block(number):
        return ""
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _push_title(state: StateBlock, line: int, title: str) -> None:
    opening = state.push("paragraph_open", "p", 1)
    opening.attrSet("class", "admonition-title")
    opening.map = [line, line + 1]
    inline = state.push("inline", "", 0)
    inline.content = title
    inline.children = []
    state.push("paragraph_close", "p", -1)


def _unseen_inline(state: StateInline, silent: bool) -> bool:
    """As a rule of the parser, this leaves code alone."""
    if state.src[state.pos] not in "{:":
        return False
    patterns = [TEMPLATE_TAG, _ATTRIBUTES, _ROLE, _ICON]
    if state.env.get("is_template"):
        patterns.append(TEMPLATE_VALUE)
    for pattern in patterns:
        if unseen := pattern.match(state.src, state.pos, state.posMax):
            state.pos = unseen.end()
            return True
    return False
