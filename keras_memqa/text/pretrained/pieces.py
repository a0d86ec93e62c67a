"""A checkpoint's vocabulary, from whichever of Hugging Face's tokenizer files it has."""

import logging
from typing import Any, NamedTuple

from keras_memqa.errors import InputError
from keras_memqa.text.pretrained.files import Files

logger = logging.getLogger(__name__)

_WORDPIECE_SPECIALS = ("[CLS]", "[SEP]", "[UNK]")
_BYTE_PAIR_SPECIALS = ("<s>", "</s>")


class Pieces(NamedTuple):
    """What defines a tokenizer.

    Attributes:
        vocabulary: The pieces, by id.
        lowercase: Whether it is uncased.
        merges: For byte pairs, two pieces with a space between them, the first to merge first. For
            WordPiece, None.
    """

    vocabulary: list[str]
    lowercase: bool
    merges: list[str] | None = None


def read_pieces(files: Files) -> Pieces:
    settings = files.json("tokenizer_config.json") if "tokenizer_config.json" in files.names else {}
    if "tokenizer.json" in files.names:
        pieces = _from_tokenizer_json(files, settings)
    elif "merges.txt" in files.names:
        merges = [line for line in _lines(files.text("merges.txt")) if not line.startswith("#version")]
        pieces = Pieces(_by_id(files.json("vocab.json")), False, merges)
    elif "vocab.txt" in files.names:
        pieces = Pieces(_lines(files.text("vocab.txt")), settings.get("do_lower_case", True))
    else:
        raise InputError(f"{files.source}: it has no tokenizer.json, vocab.txt or merges.txt")

    for special in _WORDPIECE_SPECIALS if pieces.merges is None else _BYTE_PAIR_SPECIALS:
        if special not in pieces.vocabulary:
            raise InputError(f"{files.source}: its vocabulary has no {special}")
    usual = {"strip_accents": pieces.lowercase, "tokenize_chinese_chars": True, "add_prefix_space": False}
    for name, value in usual.items():
        if settings.get(name) not in (None, value):
            logger.warning("%s: its tokenizer's setting %s is ignored.", files.source, name)
    return pieces


def _from_tokenizer_json(files: Files, settings: dict[str, Any]) -> Pieces:
    tokenizer = files.json("tokenizer.json")
    model = tokenizer["model"]
    # Older files do not name the model's type.
    if "max_input_chars_per_word" in model:
        normalizer = tokenizer.get("normalizer") or {}
        lowercase = settings.get("do_lower_case", normalizer.get("lowercase", True))
        return Pieces(_by_id(model["vocab"]), lowercase)
    if "merges" in model and (tokenizer.get("pre_tokenizer") or {}).get("type") == "ByteLevel":
        merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in model["merges"]]
        return Pieces(_by_id(model["vocab"]), False, merges)
    raise InputError(f"{files.source}: its tokenizer is neither BERT's WordPiece nor RoBERTa's byte pairs")


def _by_id(ids: dict[str, int]) -> list[str]:
    """An id that no piece has gets the empty one, which no text yields."""
    vocabulary = [""] * (max(ids.values()) + 1)
    for piece, index in ids.items():
        vocabulary[index] = piece
    return vocabulary


def _lines(text: str) -> list[str]:
    """Not `splitlines`: U+2028 is a piece in some vocabularies."""
    return text.removesuffix("\n").split("\n")
