"""The structure of plain text."""

import re

from keras_memqa.data.files.blocks import Block


def plain_blocks(text: str) -> list[Block]:
    blocks = []
    line = 1
    for part in re.split(r"(\n\s*\n)", text):
        if part.strip():
            blocks.append(Block(" ".join(part.split()), line=line))
        line += part.count("\n")
    return blocks
