"""Reads frames.yaml, whose head says what the words in capitals stand for."""

from functools import cache
from pathlib import Path

import yaml

_FILE = Path(__file__).parents[1] / "frames.yaml"


@cache
def frames() -> dict[str, list[str]]:
    """The sentence frames of each kind of question."""
    by_kind = {}
    for kind, joined in yaml.safe_load(_FILE.read_text()).items():
        by_kind[kind] = [frame.strip() for frame in joined.split(" | ")]
    return by_kind
