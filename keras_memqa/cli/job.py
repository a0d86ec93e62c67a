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
from keras_memqa import catalog, knowledge, recipe, storage
from keras_memqa.cli import sources
from keras_memqa.cli.options import Format, examples_in, located
from keras_memqa.data import Examples, Shards
from keras_memqa.data.files.text import check_file
from keras_memqa.errors import InputError, check_name

logger = logging.getLogger(__name__)

STREAMED_FROM_BYTES = 50_000_000
_MODELS = "; ".join(f"{task}: {', '.join(models)}" for task, models in catalog.MODELS.items())


@dataclass
class Job:
    """The command's options. Making one checks them."""

    task: Annotated[str, Argument(metavar="TASK", help=", ".join(catalog.MODELS))]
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
    backbone: Annotated[
        str | None,
        Option(metavar="PRESET", help="For visual: a keras-hub image backbone, in place of the small CNN."),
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
    aliases: Annotated[
        Path | None, Option(metavar="FILE", help="For the embedding models: entities with their other names.")
    ] = None
    paraphrases: Annotated[
        Path | None,
        Option(metavar="FILE", help="For the embedding models: pairs of questions that mean the same."),
    ] = None

    def __post_init__(self) -> None:
        self.options, self.recipe = parse_settings(
            self.settings or [], catalog.architecture(self.task, self.model)
        )
        self.knowledge = sources.Sources(
            *(getattr(self, f.name) for f in dataclasses.fields(sources.Sources))
        )
        self._check_options_apply()
        if self.task == "knowledge":
            self._check_knowledge()
        elif not self.train and not (self.task == "select" and self.encoder):
            raise InputError(f"a {self.task} model needs examples: give --train PATH")
        if self.precision is not None:
            check_name("precision", self.precision, recipe.PRECISIONS)
        storage.check_target(self.out)
        if self.vectors and not self.vectors.is_file():
            check_file(self.vectors)

    def _check_options_apply(self) -> None:
        if self.vectors and self.encoder:
            raise InputError("give --vectors or --encoder, not both")
        own = [f"--{name}" for name in ("representation", "aliases", "paraphrases") if getattr(self, name)]
        if self.task != "knowledge" and (others := self.knowledge.given() + own):
            raise InputError(
                f"{others[0]} is for `train knowledge`; a {self.task} example brings its own context"
            )
        if self.encoder and self.task == "story":
            raise InputError("a story model takes --vectors, but no --encoder")
        if self.backbone and self.task != "visual":
            raise InputError("--backbone is for `train visual`")
        if (self.aliases or self.paraphrases) and self.model not in catalog.EMBEDDING_MODELS:
            raise InputError(
                f"--aliases and --paraphrases need --model {' or '.join(catalog.EMBEDDING_MODELS)}"
            )

    @property
    def _has_only_questions_facts(self) -> bool:
        return self.format == "simplequestions" and bool(self.train) and not self.knowledge.given()

    def _check_knowledge(self) -> None:
        if not self._has_only_questions_facts:
            self.knowledge.check()
        if self.representation:
            if self.knowledge.are_facts:
                raise InputError("--representation goes with --documents, without --extract")
            check_name("representation", self.representation, catalog.REPRESENTATIONS)

    def prepare(self) -> tuple[Any, Examples, dict[str, Any]]:
        """The task, the training examples, and the other arguments of `Answerer.fit`."""
        shards = Shards(map(located, self.train or []), self.format)
        size = sum(file.stat().st_size for file in shards.files if file.exists())
        # Streaming reads the files several times, and finding their entities once is slow enough.
        streamed = size > STREAMED_FROM_BYTES and self.format != "cnn-stories"
        examples = shards if streamed else list(iter(shards))
        given = (
            f"{len(examples):,} examples" if examples or self.task != "knowledge" else "generated questions"
        )
        valid = examples_in([self.valid], self.format) if self.valid else None
        task = self._made_task(examples)
        model = self.model or next(iter(catalog.MODELS[self.task]))
        logger.info("Training %s on %s%s.", model, given, ", streamed from disk" * streamed)
        logs = self.out / storage.TENSORBOARD if self.tensorboard else None
        return task, examples, {"valid": valid, "precision": self.precision, "tensorboard": logs}

    def _made_task(self, examples: Examples) -> Any:
        if self.task == "knowledge":
            aliases = knowledge.read_aliases(self.aliases) if self.aliases else ()
            paraphrases = knowledge.read_paraphrases(self.paraphrases) if self.paraphrases else ()
            builder = catalog.architecture(self.task, self.model).builder
            return self._knowledge_task(examples).for_model(builder, aliases, paraphrases)
        meanings = mq.SentenceEncoder.from_preset(self.encoder) if self.encoder else self.vectors
        backbone = {"backbone": self.backbone} if self.backbone else {}
        kind: Any = mq.tasks.TASKS[self.task]
        return kind.from_examples(examples, meanings, **backbone)

    def _knowledge_task(self, examples: Examples) -> Any:
        if self._has_only_questions_facts:
            facts = [knowledge.Fact._make((*example.fact, example.source)) for example in examples]
        elif self.knowledge.are_facts:
            facts = self.knowledge.read_facts()
        else:
            texts, names = self.knowledge.read_documents()
            representation = self.representation or catalog.REPRESENTATIONS[0]
            return mq.tasks.KnowledgeQA.from_documents(
                texts, examples, self._meanings(), entities=names, representation=representation
            )
        return mq.tasks.KnowledgeQA.from_facts(facts, examples, self._meanings())

    def _meanings(self) -> Any:
        if self.encoder:
            return knowledge.WordVectors.from_encoder(self.encoder)
        return knowledge.WordVectors.from_file(self.vectors) if self.vectors else None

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
