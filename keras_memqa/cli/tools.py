"""The commands that need no model."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import keras_memqa as mq
from keras_memqa import catalog, data
from keras_memqa.cli import terminal
from keras_memqa.cli.options import Encoding, Format, Json, examples_in
from keras_memqa.errors import InputError
from keras_memqa.zoo import ZOO, folder_of


def audit(
    train: Annotated[Path, Argument(metavar="TRAIN", help="A file or folder of examples.")],
    test: Annotated[Path, Argument(metavar="TEST", help="Another.")],
    format: Format = None,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Count the unique examples in two files, and their overlap."""
    terminal.print_figures(data.audit(examples_in([train], format), examples_in([test], format)), json)


def convert(
    source: Annotated[Path, Argument(metavar="PATH", help="A file or folder of examples or of articles.")],
    target: Annotated[Path, Argument(metavar="NEW.jsonl", help="The file to write.")],
    format: Format = None,
    encoding: Encoding = None,
    sentences: Annotated[
        int,
        Option(min=0, metavar="N", help="Add up to N cloze questions an article, from its own sentences."),
    ] = 0,
) -> None:
    """Write examples as JSON Lines, such as the cloze questions made from articles."""
    if target.exists() or target.suffix != ".jsonl":
        raise InputError(f"{target}: give the name of a new file that ends in .jsonl")
    examples = examples_in([source], format)
    if sentences:
        examples += _blanked_sentences(examples, sentences)
    data.write_examples(examples, target)


def _blanked_sentences(examples: list[data.Example], count: int) -> list[data.Example]:
    more = mq.tasks.ClozeQA.blank_sentences(examples, count)
    if not more:
        raise InputError("--sentences: no sentence names an entity that the rest of its article has too")
    return more


def zoo() -> None:
    """List the trained models that come with the package, and every architecture with its paper."""
    print("Trained models, by name:")
    for name, description in ZOO.items():
        print(f"  {name:8}{description}\n{'':10}card: {folder_of(name) / 'README.md'}")
    for task, models in catalog.MODELS.items():
        print(f"\ntrain {task} --model ...")
        for name, architecture in models.items():
            shown = f"{name} (default)" if name == catalog.default_model(task) else name
            if source := architecture.task_class.default_for:
                shown = f"{name} (for --{source})"
            print(f"  {shown:28}{architecture.paper}")
