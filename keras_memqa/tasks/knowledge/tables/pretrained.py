"""What a new `table_reader` starts from: its encoder's checkpoint, and what was measured of its weights."""

import functools
import json
from collections.abc import Callable
from typing import Any

from keras_memqa import zoo
from keras_memqa.errors import InputError
from keras_memqa.knowledge.programs.program import Comparison, Operation, Order, Tag
from keras_memqa.objectives import TableObjective
from keras_memqa.spec import Spec
from keras_memqa.tasks.knowledge.tables.inputs import (
    CELL_LINKS,
    COLUMN_TRAITS,
    INPUTS,
    MOST_WORDS,
    Link,
    WordTrait,
)
from keras_memqa.tasks.knowledge.tables.responses import Trust
from keras_memqa.text.pretrained.checkpoint import Checkpoint, CheckpointUnavailable

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
CARD_FILE = "reader.json"


def spec_for(vocabulary_size: int, checkpoint: Callable[[], Checkpoint]) -> Spec:
    classes = {
        "operation": len(Operation),
        "order": len(Order),
        "tags": len(Tag),
        "comparisons": len(Comparison),
        "word_traits": len(WordTrait),
        "column_traits": COLUMN_TRAITS,
        "links": len(Link),
        "cell_links": CELL_LINKS,
    }
    return Spec(
        INPUTS,
        vocabulary_size,
        longest_memory=MOST_WORDS,
        objective=TableObjective(),
        task="knowledge",
        checkpoint=checkpoint,
        classes=classes,
    )


def shipped_trust() -> Trust:
    return Trust(**_card()["trust"])


@functools.lru_cache(maxsize=1)
def open_encoder(name: str) -> Checkpoint:
    """Refuses any checkpoint but the one that the shipped weights were trained on."""
    try:
        checkpoint = Checkpoint.open(name)
    except CheckpointUnavailable as error:
        raise CheckpointUnavailable(
            f"{error}. For table_reader, give a folder that holds {ENCODER} with --encoder; "
            "or use --model kv_memnn, which needs no download"
        ) from error
    if checkpoint.digest != _card()["encoder_digest"]:
        raise InputError(
            f"{name}: table_reader's weights were trained on {ENCODER}, and fit no other --encoder; "
            "--model kv_memnn takes any"
        )
    return checkpoint


def _card() -> dict[str, Any]:
    return json.loads((zoo.folder_of(zoo.TABLE_READER) / CARD_FILE).read_text())
