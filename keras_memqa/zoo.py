"""The trained models that come with the package."""

from importlib import resources
from pathlib import Path

ZOO = {
    "babi": "story: `linked`, trained on all twenty bAbI tasks and on generated everyday stories",
    "plants": "knowledge: `kv_memnn`, over the table examples/plants.csv",
}
# Weights that need their pretrained checkpoints, and a table or documents, before they can answer.
TABLE_READER = "table_reader"
PASSAGE_READER = "passage_reader"


def folder_of(name: str) -> Path:
    return Path(str(resources.files("keras_memqa.saved_models")), name)
