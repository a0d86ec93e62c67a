"""Encoding the keys: each once, with a progress bar, and in parts that outlast a stop."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from keras_memqa.catalog import VECTORS_CHECKPOINT
from keras_memqa.scratch import scratch_folder
from keras_memqa.text.pretrained.encoder import SentenceEncoder

_KEYS_IN_A_PART = 256
# Stands for the encoder in a part's name, by its vector.
_PROBE = "What does this encoder make of one sentence?"


def vectors_of(
    encoder: SentenceEncoder,
    keys: Sequence[str],
    known: Mapping[str, np.ndarray],
    checkpoints: str | Path | None = None,
    verbose: bool = False,
) -> np.ndarray:
    """Each key's vector, of length 1, in float16.

    Args:
        known: Keys that need no encoding.
        checkpoints: A folder that keeps each finished part, for a later call with the same keys.
    """
    # Keys of like length need no padding.
    new = sorted(set(keys) - set(known), key=lambda key: (len(key), key))
    vectors = dict(known)
    folder = _Parts(encoder, Path(checkpoints)) if checkpoints and new else None
    columns = "Indexing", BarColumn(20), MofNCompleteColumn(), "sentences", TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), disable=not (verbose and new)) as progress:
        bar = progress.add_task("", total=len(new))
        for start in range(0, len(new), _KEYS_IN_A_PART):
            part = new[start : start + _KEYS_IN_A_PART]
            vectors.update(
                zip(part, folder.vectors(part) if folder else _encoded(encoder, part), strict=True)
            )
            progress.advance(bar, len(part))
    return np.stack([vectors[key] for key in keys])


def _encoded(encoder: SentenceEncoder, keys: list[str]) -> np.ndarray:
    vectors = encoder.encode(keys)
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype("float16")


class _Parts:
    def __init__(self, encoder: SentenceEncoder, folder: Path) -> None:
        self._encoder = encoder
        self._folder = folder
        self._probe = _encoded(encoder, [_PROBE]).tobytes()

    def vectors(self, keys: list[str]) -> np.ndarray:
        digest = hashlib.sha256(self._probe + json.dumps(keys).encode()).hexdigest()[:16]
        path = self._folder / f"{VECTORS_CHECKPOINT}.{digest}.npy"
        if not path.exists():
            vectors = _encoded(self._encoder, keys)
            self._folder.mkdir(parents=True, exist_ok=True)
            with scratch_folder(self._folder) as scratch:
                np.save(scratch / path.name, vectors)
                (scratch / path.name).replace(path)
        return np.load(path, allow_pickle=False)
