"""The three pretrained networks, which stay frozen."""

import logging
from pathlib import Path
from typing import Any, Self

from keras_memqa import zoo
from keras_memqa.errors import InputError
from keras_memqa.text.english import English
from keras_memqa.text.pretrained.adapters import with_adapter
from keras_memqa.text.pretrained.checkpoint import Checkpoint, CheckpointUnavailable
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from keras_memqa.text.pretrained.reader import SpanReader

logger = logging.getLogger(__name__)

DEFAULTS = {
    "encoder": "sentence-transformers/all-MiniLM-L6-v2",
    "reranker": "cross-encoder/ms-marco-MiniLM-L6-v2",
    "reader": "deepset/tinyroberta-squad2",
}
# By these a default is known in a folder too.
_DIGESTS = {"encoder": "a2aa2d950d480b38", "reranker": "272c42eff87622bd", "reader": "046510cdc6299afb"}
ADAPTER_FILE = "adapter.safetensors"

Name = str | Path | None


class Networks:
    """`encoder` makes vectors, `reranker` scores a question with a sentence, and `reader` finds spans."""

    def __init__(self, encoder: SentenceEncoder, reranker: SentenceEncoder, reader: SpanReader) -> None:
        self.encoder = encoder
        self.reranker = reranker
        self.reader = reader
        self.english = English()

    @classmethod
    def open(cls, encoder: Name = None, reranker: Name = None, reader: Name = None) -> Self:
        """Each from its name or folder, or the default. The default reader gets the shipped adapter."""
        names = {"encoder": encoder, "reranker": reranker, "reader": reader}
        checkpoints = {role: _open(role, name or DEFAULTS[role]) for role, name in names.items()}
        others = [role for role, checkpoint in checkpoints.items() if checkpoint.digest != _DIGESTS[role]]
        if others:
            logger.warning(
                "The shipped decision when to answer was learned with another %s; --train fits it to yours.",
                " and ".join(others),
            )
        if "reader" not in others:
            adapter = zoo.folder_of(zoo.PASSAGE_READER) / ADAPTER_FILE
            checkpoints["reader"] = with_adapter(checkpoints["reader"], adapter)
        return cls(
            SentenceEncoder.from_checkpoint(checkpoints["encoder"]),
            SentenceEncoder.from_checkpoint(checkpoints["reranker"]),
            SpanReader.from_checkpoint(checkpoints["reader"]),
        )

    @property
    def resources(self) -> list[Any]:
        parts = self.encoder, self.reranker, self.reader, self.english
        return [resource for part in parts for resource in part.resources]

    def save(self, folder: Path) -> None:
        self.encoder.save(folder)
        self.reranker.save(folder, "reranker")
        self.reader.save(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(
            SentenceEncoder.load(folder), SentenceEncoder.load(folder, "reranker"), SpanReader.load(folder)
        )


def _open(role: str, name: str | Path) -> Checkpoint:
    try:
        checkpoint = Checkpoint.open(name)
    except CheckpointUnavailable as error:
        raise CheckpointUnavailable(f"{error}. --{role} takes a folder that holds the checkpoint") from error
    kinds = {"reranker": checkpoint.classifier, "reader": checkpoint.span}
    kind = next((kind for kind, head in kinds.items() if head), "encoder")
    if kind != role:
        raise InputError(f"{name}: by its head it is for --{kind}; --{role} needs one like {DEFAULTS[role]}")
    return checkpoint
