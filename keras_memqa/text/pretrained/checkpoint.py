"""A Hugging Face checkpoint of BERT, RoBERTa or DistilBERT, as NumPy arrays in Keras's layout."""

import dataclasses
import functools
import hashlib
import re
from pathlib import Path
from typing import Self

import ml_dtypes  # noqa: F401  (It lets NumPy read bfloat16.)
import numpy as np
import safetensors.numpy

from keras_memqa.errors import InputError
from keras_memqa.text.pretrained.architectures import Architecture, Sizes, read_config
from keras_memqa.text.pretrained.files import (
    CONFIG,
    PINNED,
    WEIGHTS,
    CheckpointUnavailable,
    Files,
    find_files,
)
from keras_memqa.text.pretrained.pieces import Pieces, read_pieces

__all__ = ["PINNED", "Checkpoint", "CheckpointUnavailable", "Sizes"]

Arrays = dict[str, np.ndarray]
_DIGEST_SAMPLE = 256


@dataclasses.dataclass(frozen=True, eq=False, repr=False)
class Checkpoint:
    """An encoder's sizes, vocabulary and float32 weights.

    Each head is a `kernel` of `(dim, outputs)` and a `bias`, or None if the checkpoint lacks it.

    Attributes:
        name: Its folder, or its name on the Hub.
        pieces: What defines its tokenizer.
        embeddings: `words`, `positions` and `segments`, and the `gamma` and `beta` that normalise their sum.
            Row 0 of `positions` is the first token's.
        blocks: What each `TransformerBlock` takes in `set_pretrained`.
        pooler: The head over the first token's state, which `pooler_activation` follows.
        classifier: A cross-encoder's head, from the pooler's output to one logit.
        span: An extractive reader's head, from each token's state to its logits as start and as end.
    """

    name: str
    sizes: Sizes
    pieces: Pieces
    embeddings: Arrays
    blocks: list[Arrays]
    pooler: Arrays | None
    pooler_activation: str
    classifier: Arrays | None
    span: Arrays | None

    @classmethod
    def open(cls, name: str | Path, revision: str | None = None) -> Self:
        """Reads a folder, or a model of the Hugging Face Hub, which it downloads once.

        Args:
            name: A folder, or a name on the Hub, with or without `hf://`.
            revision: A commit, branch or tag on the Hub. By default the one in `PINNED`, or else `main`.

        Raises:
            CheckpointUnavailable: It is not here and cannot be downloaded.
            InputError: It is damaged, or of another architecture.
        """
        files = find_files(name, revision)
        try:
            return cls._read(files)
        except InputError:
            raise
        except KeyError as error:
            raise InputError(f"{files.source}: the checkpoint lacks {error}") from error
        except (AttributeError, OSError, TypeError, ValueError, safetensors.SafetensorError) as error:
            raise InputError(f"{files.source}: the checkpoint cannot be read ({error})") from error

    @classmethod
    def _read(cls, files: Files) -> Self:
        # The small files come first, so that nothing large is downloaded only to be refused.
        architecture, sizes = read_config(files.source, files.json(CONFIG))
        pieces = read_pieces(files)
        if len(pieces.vocabulary) > sizes.vocabulary:
            raise InputError(f"{files.source}: its tokenizer has more pieces than its network")
        weights = _read_weights(files)

        poolers = (_dense(weights, name) for name in architecture.poolers if f"{name}.weight" in weights)
        pooler = next(poolers, None)
        return cls(
            name=files.source,
            sizes=sizes,
            pieces=pieces,
            embeddings=_embeddings(weights, sizes),
            blocks=[_block(weights, architecture, number) for number in range(sizes.layers)],
            pooler=pooler,
            pooler_activation=architecture.pooler_activation,
            classifier=_head(weights, architecture.classifier, outputs=1) if pooler else None,
            span=_head(weights, "qa_outputs", outputs=2),
        )

    @functools.cached_property
    def digest(self) -> str:
        """Tells encoders apart by a sample of each array of the embeddings and blocks. Heads do not count."""
        digest = hashlib.sha256()
        for arrays in [self.embeddings, *self.blocks]:
            for name in sorted(arrays):
                places = np.linspace(0, arrays[name].size - 1, _DIGEST_SAMPLE, dtype=int)
                digest.update(arrays[name].flat[places].tobytes())
        return digest.hexdigest()[:16]


def _read_weights(files: Files) -> Arrays:
    if WEIGHTS not in files.names:
        raise InputError(
            f"{files.source}: it has no {WEIGHTS}. Pickled weights can run code, and are not read; "
            "transformers' save_pretrained converts them"
        )
    weights = {}
    for name, array in safetensors.numpy.load_file(files.path(WEIGHTS)).items():
        # A checkpoint with a head has its encoder under a prefix, and the first BERTs name norms otherwise.
        name = re.sub(r"^(bert|roberta|distilbert)\.", "", name)
        name = name.replace(".gamma", ".weight").replace(".beta", ".bias")
        weights[name] = array.astype("float32", copy=False)
    return weights


def _embeddings(weights: Arrays, sizes: Sizes) -> Arrays:
    no_segments = np.zeros((1, sizes.dim), "float32")
    embeddings = {
        "words": weights["embeddings.word_embeddings.weight"],
        "positions": weights["embeddings.position_embeddings.weight"][-sizes.positions :],
        "segments": weights.get("embeddings.token_type_embeddings.weight", no_segments),
    }
    for name, rows in {
        "words": sizes.vocabulary,
        "positions": sizes.positions,
        "segments": sizes.segments,
    }.items():
        if embeddings[name].shape != (rows, sizes.dim):
            raise ValueError(f"the embeddings of its {name} are not of the size in {CONFIG}")
    return embeddings | _norm(weights, "embeddings.LayerNorm")


def _block(weights: Arrays, architecture: Architecture, number: int) -> Arrays:
    prefix = architecture.block.format(number)
    names = {ours: prefix + theirs for ours, theirs in architecture.sublayers.items()}
    projections = [_dense(weights, names[name]) for name in ("query", "key", "value")]
    sublayers = {
        "query_key_value": {
            "kernel": np.concatenate([projection["kernel"] for projection in projections], axis=1),
            "bias": np.concatenate([projection["bias"] for projection in projections]),
        },
        "attention_output": _dense(weights, names["attention_output"]),
        "attention_norm": _norm(weights, names["attention_norm"]),
        "hidden": _dense(weights, names["hidden"]),
        "hidden_output": _dense(weights, names["hidden_output"]),
        "hidden_norm": _norm(weights, names["hidden_norm"]),
    }
    return {f"{layer}.{name}": array for layer, arrays in sublayers.items() for name, array in arrays.items()}


def _head(weights: Arrays, name: str, outputs: int) -> Arrays | None:
    """The dense layer, if it is there and has so many outputs."""
    return _dense(weights, name) if len(weights.get(f"{name}.weight", ())) == outputs else None


def _dense(weights: Arrays, name: str) -> Arrays:
    # PyTorch has a row for each output, and Keras a column.
    return {"kernel": weights[f"{name}.weight"].T, "bias": weights[f"{name}.bias"]}


def _norm(weights: Arrays, name: str) -> Arrays:
    return {"gamma": weights[f"{name}.weight"], "beta": weights[f"{name}.bias"]}
