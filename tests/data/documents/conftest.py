import pytest

from keras_memqa.data.files.blocks import Kind
from keras_memqa.knowledge import read_documents

MARKS = {Kind.HEADING: "#", Kind.ITEM: "-", Kind.ROW: "|", Kind.CODE: "$"}


@pytest.fixture
def outline():
    """A file's blocks, each after a mark of its kind that is repeated to its level."""

    def outline(path):
        (document,) = read_documents(path)
        return [
            f"{MARKS[block.kind] * max(block.level, 1)} {block.text}" if block.kind in MARKS else block.text
            for block in document.blocks
        ]

    return outline
