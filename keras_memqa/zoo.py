"""The trained models that come with the package."""

from importlib import resources
from pathlib import Path

ZOO = {
    "babi": "story: `linked`, trained on all twenty bAbI tasks together",
    "plants": "knowledge: `kv_memnn`, over the table examples/plants.csv",
}


def folder_of(name: str) -> Path:
    return Path(str(resources.files("keras_memqa.saved_models")), name)


def located(folder: Path) -> Path:
    """A zoo model's folder for its name, unless something of that name is here."""
    return folder_of(str(folder)) if str(folder) in ZOO and not folder.exists() else folder
