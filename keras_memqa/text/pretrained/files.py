"""A checkpoint's files: in a folder, in Hugging Face's cache, or on its Hub."""

import json
import logging
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple

from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

CONFIG = "config.json"
WEIGHTS = "model.safetensors"
# Weights that were trained on top of a checkpoint need that very revision of it.
PINNED = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "deepset/tinyroberta-squad2": "12b287c9df677e28b07f0a023850dba68c997dbf",
}
# A tokenizer is in any one of these sets of files.
_TOKENIZER_FILES = ({"tokenizer.json"}, {"vocab.txt", "tokenizer_config.json"}, {"vocab.json", "merges.txt"})
_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


class CheckpointUnavailable(InputError):
    """A checkpoint is not on this machine, and cannot be downloaded."""


class Files(NamedTuple):
    """The names of a checkpoint's files, and a function that gives one's path, and downloads it if needed."""

    source: str
    names: Collection[str]
    fetch: Callable[[str], Path]

    def path(self, name: str) -> Path:
        if name not in self.names:
            raise InputError(f"{self.source}: it has no {name}, which a Hugging Face checkpoint needs")
        return self.fetch(name)

    def text(self, name: str) -> str:
        return self.path(name).read_text(encoding="utf-8")

    def json(self, name: str) -> Any:
        return json.loads(self.text(name))


def find_files(name: str | Path, revision: str | None) -> Files:
    """The files of a folder, or else of the Hub's model of that name, which may start with `hf://`."""
    folder = Path(name).expanduser()
    if name and folder.is_dir():
        return _in_folder(str(name), folder)
    model = str(name).removeprefix("hf://")
    if isinstance(name, Path) or not _HUB_NAME.fullmatch(model):
        raise CheckpointUnavailable(f"{name}: there is no such folder")

    revision = revision or PINNED.get(model, "main")
    # A commit never changes, but a branch may have moved on.
    if re.fullmatch("[0-9a-f]{40}", revision) and (cached := _in_cache(model, revision)):
        return cached
    try:
        return _on_hub(model, revision)
    except CheckpointUnavailable:
        if cached := _in_cache(model, revision):
            return cached
        raise


def _in_folder(source: str, folder: Path) -> Files:
    return Files(source, {path.name for path in folder.iterdir() if path.is_file()}, folder.joinpath)


def _in_cache(model: str, revision: str) -> Files | None:
    """The cached files, if they are enough."""
    # The library's own look-up imports its HTTP client, which would slow every start.
    from huggingface_hub.constants import HF_HUB_CACHE

    cache = Path(HF_HUB_CACHE, "models--" + model.replace("/", "--"))
    branch = cache / "refs" / revision
    commit = branch.read_text() if branch.is_file() else revision
    snapshot = cache / "snapshots" / commit
    if not snapshot.is_dir():
        return None
    files = _in_folder(model, snapshot)
    is_whole = any({CONFIG, WEIGHTS, *tokenizer}.issubset(files.names) for tokenizer in _TOKENIZER_FILES)
    return files if is_whole else None


def _on_hub(model: str, revision: str) -> Files:
    import huggingface_hub as hub

    def fetch(name: str) -> Path:
        if name == WEIGHTS and not hub.try_to_load_from_cache(model, name, revision=revision):
            logger.info("Downloading %s to %s.", model, hub.constants.HF_HUB_CACHE)
        try:
            return Path(hub.hf_hub_download(model, name, revision=revision))
        except Exception as error:
            raise _unavailable(model, revision, error) from error

    # With no network this fails at once, where a download would try again for half a minute.
    try:
        listing = hub.model_info(model, revision=revision, timeout=hub.constants.HF_HUB_ETAG_TIMEOUT)
    except Exception as error:  # The HTTP client's errors have no base in common with the library's.
        raise _unavailable(model, revision, error) from error
    return Files(model, {file.rfilename for file in listing.siblings or ()}, fetch)


def _unavailable(model: str, revision: str, error: Exception) -> CheckpointUnavailable:
    from huggingface_hub import errors

    if isinstance(error, errors.RevisionNotFoundError):
        return CheckpointUnavailable(f"{model}: the Hugging Face Hub has no revision {revision} of it")
    if isinstance(error, errors.RepositoryNotFoundError):
        return CheckpointUnavailable(
            f"{model}: it is neither a folder nor a model on the Hugging Face Hub that you may read"
        )
    if isinstance(error, errors.OfflineModeIsEnabled):
        reason = "HF_HUB_OFFLINE is set"
    else:
        reason = str(error).strip().partition("\n")[0][:200] or type(error).__name__
    return CheckpointUnavailable(
        f"{model}: it is not in the cache, and cannot be downloaded from the Hugging Face Hub ({reason})"
    )
