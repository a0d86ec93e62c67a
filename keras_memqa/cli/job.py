"""What `train` and `tune` are asked to do."""

import dataclasses
import json
import logging
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import keras_memqa as mq
from keras_memqa import catalog, recipe, storage
from keras_memqa.cli import sources
from keras_memqa.cli.options import Format, examples_in, located
from keras_memqa.data import Examples, Shards
from keras_memqa.data.files import check_file
from keras_memqa.errors import InputError, check_name

logger = logging.getLogger(__name__)

STREAMED_FROM_BYTES = 50_000_000
_MODELS = "; ".join(f"{task}: {', '.join(models)}" for task, models in catalog.MODELS.items())


@dataclass
class Job:
    """The command's options. Making one checks them."""

    task: Annotated[str, Argument(metavar="TASK", help=" or ".join(catalog.MODELS))]
    out: Annotated[Path, Option(metavar="DIR", help="The model folder to write.")]
    train: Annotated[
        list[Path] | None, Option(metavar="PATH", help="A file or folder of examples; repeatable.")
    ] = None
    valid: Annotated[
        Path | None, Option(metavar="PATH", help="Validation examples; by default a tenth of --train.")
    ] = None
    format: Format = None
    model: Annotated[str | None, Option(metavar="NAME", help=f"The first is the default. {_MODELS}.")] = None
    seed: Annotated[
        int, Option(min=0, max=2**31 - 1, metavar="N", help="The same seed gives the same model.")
    ] = 0
    settings: Annotated[
        list[str] | None,
        Option(
            "--set", metavar="NAME=VALUE", help="A model or training setting, such as epochs=20; repeatable."
        ),
    ] = None
    precision: Annotated[
        str | None,
        Option(
            metavar="POLICY",
            help=f"{', '.join(recipe.PRECISIONS)}; by default mixed on a GPU with tensor cores.",
        ),
    ] = None
    tensorboard: Annotated[
        bool, Option("--tensorboard", help="Write TensorBoard's logs to DIR/tensorboard.")
    ] = False
    vectors: Annotated[Path | None, Option(metavar="FILE", help="Word vectors in GloVe's text format.")] = (
        None
    )
    encoder: Annotated[
        str | None, Option(metavar="PRESET", help="A keras-hub sentence encoder, in place of --vectors.")
    ] = None
    facts: sources.Facts = None
    table: sources.Table = None
    key: sources.Key = None
    split: sources.Split = None
    documents: sources.Documents = None
    entities: sources.Entities = None
    extract: sources.Extract = False
    save_facts: sources.SaveFacts = None
    representation: Annotated[
        str | None,
        Option(metavar="NAME", help=f"How documents become keys: {', '.join(catalog.REPRESENTATIONS)}."),
    ] = None

    def __post_init__(self) -> None:
        self.options, self.recipe = parse_settings(
            self.settings or [], catalog.architecture(self.task, self.model)
        )
        self.knowledge = sources.Sources(
            *(getattr(self, f.name) for f in dataclasses.fields(sources.Sources))
        )
        if self.task == "story":
            self._check_story()
        else:
            self._check_knowledge()
        if self.precision is not None:
            check_name("precision", self.precision, recipe.PRECISIONS)
        storage.check_target(self.out)
        if self.vectors and not self.vectors.is_file():
            check_file(self.vectors)

    def _check_story(self) -> None:
        others = self.knowledge.given() + ["--encoder"] * bool(self.encoder)
        if others := others + ["--representation"] * bool(self.representation):
            raise InputError(f"{others[0]} is for `train knowledge`; a story brings its own context")
        if not self.train:
            raise InputError("a story model needs examples: give --train PATH")

    def _check_knowledge(self) -> None:
        self.knowledge.check()
        if self.vectors and self.encoder:
            raise InputError("give --vectors or --encoder, not both")
        if self.representation:
            if self.knowledge.are_facts:
                raise InputError("--representation goes with --documents, without --extract")
            check_name("representation", self.representation, catalog.REPRESENTATIONS)

    def prepare(self) -> tuple[Any, Examples, dict[str, Any]]:
        """The task, the training examples, and the other arguments of `Answerer.fit`."""
        shards = Shards(map(located, self.train or []), self.format)
        streamed = sum(file.stat().st_size for file in shards.files if file.exists()) > STREAMED_FROM_BYTES
        examples = shards if streamed else list(iter(shards))
        given = f"{len(examples):,} examples" if examples else "generated questions"
        valid = examples_in([self.valid], self.format) if self.valid else None
        task = self._made_task(examples)
        model = self.model or next(iter(catalog.MODELS[self.task]))
        logger.info("Training %s on %s%s.", model, given, ", streamed from disk" * streamed)
        logs = self.out / storage.TENSORBOARD if self.tensorboard else None
        return task, examples, {"valid": valid, "precision": self.precision, "tensorboard": logs}

    def _made_task(self, examples: Examples) -> Any:
        if self.task == "story":
            return mq.tasks.StoryQA.from_examples(examples, self.vectors)
        if self.knowledge.are_facts:
            facts = self.knowledge.read_facts()
            return mq.tasks.KnowledgeQA.from_facts(facts, examples, self._meanings())
        texts, names = self.knowledge.read_documents()
        representation = self.representation or catalog.REPRESENTATIONS[0]
        return mq.tasks.KnowledgeQA.from_documents(
            texts, examples, self._meanings(), entities=names, representation=representation
        )

    def _meanings(self) -> Any:
        if self.encoder:
            return mq.knowledge.WordVectors.from_encoder(self.encoder)
        return mq.knowledge.WordVectors.from_file(self.vectors) if self.vectors else None

    def as_train_command(self, settings: dict[str, Any]) -> str:
        """The shell command that trains with these settings in place of `--set`'s."""
        words = ["keras-memqa", "train", self.task]
        for field in dataclasses.fields(self):
            value, flag = getattr(self, field.name), "--" + field.name.replace("_", "-")
            if field.name in ("task", "settings", "save_facts") or not value:
                continue
            for one in value if isinstance(value, list) else [value]:
                words += [flag] if one is True else [flag, str(one)]
        for name, value in settings.items():
            words += ["--set", f"{name}={value}"]
        return shlex.join(words)


def parse_settings(
    settings: list[str], architecture: catalog.Architecture
) -> tuple[dict[str, Any], dict[str, Any]]:
    """`NAME=VALUE` texts as the builder's options and the recipe's."""
    options: dict[str, Any] = {}
    training: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"--set {setting}: write it as NAME=VALUE")
        check_name("setting", name, [*architecture.options, *recipe.SETTINGS])
        try:
            value = json.loads(text.lower())
        except ValueError:
            value = text
        (options if name in architecture.options else training)[name] = value
    recipe.Recipe().but(**training)
    return options, training
