"""reStructuredText as the text that its page shows."""

from collections.abc import Iterator

from docutils import nodes
from docutils.core import publish_doctree

from keras_memqa.data.files.blocks import Block, Kind

_SETTINGS = {
    "_disable_config": True,
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "report_level": 5,
    "halt_level": 5,
    "doctitle_xform": False,
    "syntax_highlight": "none",
}


def rst_blocks(text: str) -> Iterator[Block]:
    return _blocks(publish_doctree(text, settings_overrides=_SETTINGS), 0)


def _blocks(parent: nodes.Element, rank: int) -> Iterator[Block]:
    for node in parent.children:
        if isinstance(node, nodes.Invisible | nodes.system_message) or not isinstance(node, nodes.Element):
            continue
        line = node.line or 0
        if isinstance(node, nodes.title):
            yield Block(node.astext(), Kind.HEADING, rank, line)
        elif isinstance(node, nodes.literal_block):
            yield Block(node.astext(), Kind.CODE, line=line)
        elif isinstance(node, nodes.TextElement):
            yield Block(" ".join(node.astext().split()), line=line)
        else:
            yield from _blocks(node, rank + isinstance(node, nodes.section))
