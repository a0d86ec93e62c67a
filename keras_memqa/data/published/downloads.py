"""Published data sets, by name."""

import logging
import shutil
import tarfile
from dataclasses import dataclass
from pathlib import Path

from keras_memqa.errors import InputError, check_name
from keras_memqa.scratch import scratch_folder

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class DataSet:
    """A published set.

    Attributes:
        landmark: A file's path inside the set, by which its root is found in any mirror's layout.
        mirrors: Each archive's URL and SHA-256, in the order tried.
    """

    landmark: str
    mirrors: dict[str, str]


DATA_SETS = {
    "babi": DataSet(
        "en/qa1_single-supporting-fact_train.txt",
        {
            "https://s3.amazonaws.com/text-datasets/babi_tasks_1-20_v1-2.tar.gz": (
                "84f5296ab9a1ad0dc9464e08c491d65cd08830fca3acae9ab86f75e0fb81573c"
            ),
            "http://parl.ai/downloads/babi/babi.tar.gz": (
                "f7f0bee187efca0d81c3daac1b162cda4eb7f9505dee5ad6846eabbed3dbf92e"
            ),
        },
    ),
    "wikimovies": DataSet(
        "knowledge_source/entities.txt",
        {
            "http://parl.ai/downloads/wikimovies/wikimovies.tar.gz": (
                "ed062b49922b602ebee6073f58951bf38c4772a8b53d46682f3ff80ed57de948"
            ),
        },
    ),
}


def download(name: str, folder: str | Path | None = None) -> Path:
    """The root of a published set, fetched only if `folder` does not already hold it.

    Args:
        name: One of `DATA_SETS`.
        folder: Where sets are kept; by default `$KERAS_MEMQA_DATA`, or else the user's cache.
    """
    import pooch  # slow to import, and most runs never need it

    data_set = DATA_SETS[check_name("data set", name, DATA_SETS)]
    default = pooch.create(pooch.os_cache("keras-memqa"), "", env="KERAS_MEMQA_DATA").path
    folder = Path(folder or default)
    if root := _find_root(folder, data_set):
        return root
    if (folder / name).exists():
        raise InputError(f"{folder / name}: it exists but has no {data_set.landmark}; move it away")

    folder.mkdir(parents=True, exist_ok=True)
    failures = []
    for url, checksum in data_set.mirrors.items():
        logger.info("Downloading %s", url)
        with scratch_folder(folder) as scratch:
            try:
                archive = pooch.retrieve(url, f"sha256:{checksum}", "archive", scratch)
                with tarfile.open(archive) as packed:
                    packed.extractall(Path(scratch, "unpacked"), filter="data")
            except (OSError, ValueError, tarfile.TarError) as error:
                failures.append(f"{url} ({error})")
                continue
            if root := _find_root(Path(scratch, "unpacked"), data_set):
                return Path(shutil.move(root, folder / name))
            failures.append(f"{url} (it has no {data_set.landmark})")
    raise InputError(f"could not download {name}: {'; '.join(failures)}")


def _find_root(folder: Path, data_set: DataSet) -> Path | None:
    for depth in range(4):
        for file in sorted(folder.glob("[!.]*/" * depth + data_set.landmark)):
            return file.parents[data_set.landmark.count("/")]
    return None
