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
from keras_memqa.cli.options import Encoding, Format, examples_in, flag, located, repeatable
from keras_memqa.cli.sources import Sources, read_each
from keras_memqa.data import Examples, Shards
from keras_memqa.data.files.text import check_file
from keras_memqa.data.formats import format_named
from keras_memqa.errors import InputError, check_name
from keras_memqa.text.pretrained.vectors import check_vectors

logger = logging.getLogger(__name__)

STREAMED_FROM_BYTES = 50_000_000
_MODELS = "; ".join(f"{task}: {', '.join(models)}" for task, models in catalog.MODELS.items())
# The options that only some models take.
_SOURCES = {
    source
    for models in catalog.MODELS.values()
    for architecture in models.values()
    for source in architecture.task_class.sources
}


@dataclass
class Job(Sources):
    """The command's options. Making one checks them, and chooses the model."""

    task: Annotated[str, Argument(metavar="TASK", help=", ".join(catalog.MODELS))]
    out: Annotated[Path, Option(metavar="DIR", help="The model folder to write.")]
    train: Annotated[list[Path] | None, repeatable("PATH", "A file or folder of examples")] = None
    valid: Annotated[
        list[Path] | None, repeatable("PATH", "Validation examples, by default a tenth of --train")
    ] = None
    format: Format = None
    encoding: Encoding = None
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
        str | None,
        Option(metavar="NAME", help="A Hugging Face encoder's name or folder, in place of --vectors."),
    ] = None
    reranker: Annotated[
        str | None, Option(metavar="NAME", help="For passage_reader: another cross-encoder's name or folder.")
    ] = None
    reader: Annotated[
        str | None,
        Option(metavar="NAME", help="For passage_reader: another extractive reader's name or folder."),
    ] = None
    backbone: Annotated[
        str | None,
        Option(
            metavar="PRESET", help="For visual: a DINOv2 checkpoint or a keras-hub preset, for the small CNN."
        ),
    ] = None
    representation: Annotated[
        str | None,
        Option(metavar="NAME", help=f"How documents become keys: {', '.join(catalog.REPRESENTATIONS)}."),
    ] = None
    aliases: Annotated[
        list[Path] | None, repeatable("FILE", "For the embedding models: entities with their other names")
    ] = None
    paraphrases: Annotated[
        list[Path] | None,
        repeatable("FILE", "For the embedding models: pairs of questions that mean the same"),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        sources = self._sources()
        self._choose(self.model or catalog.default_model(self.task, sources))
        self._check_sources_apply(sources)
        self._check_sources_suffice()
        if self.precision is not None:
            check_name("precision", self.precision, recipe.PRECISIONS)
        storage.check_target(self.out)
        if self.vectors:
            check_file(self.vectors, limit=None)
            check_vectors(self.vectors)
        if not self.model:
            self._explain_default(sources)

    def _sources(self) -> list[str]:
        """Those of the given options that only some models take."""
        names = [field.name for field in dataclasses.fields(self) if field.name in _SOURCES]
        return [name for name in names if getattr(self, name)]

    def _explain_default(self, sources: list[str]) -> None:
        usual = catalog.default_model(self.task, [name for name in ("table", "documents") if name in sources])
        if usual != self.model_name:
            others = [name for name in sources if usual not in catalog.models_taking(self.task, [name])]
            logger.info("The model is %s, since %s takes no %s.", self.model_name, usual, flag(others[0]))

    def _choose(self, model: str) -> None:
        self.model_name = model
        self.architecture = catalog.architecture(self.task, model)
        self.options, self.recipe = parse_settings(self.settings or [], self.architecture)

    @property
    def comes_trained(self) -> bool:
        return self.architecture.task_class.comes_trained

    @property
    def has_something_to_learn(self) -> bool:
        return bool(self.train) or (self.has_knowledge and not self.comes_trained)

    @property
    def has_knowledge(self) -> bool:
        return bool(self.given()) or self._questions_bring_the_facts

    @property
    def _questions_bring_the_facts(self) -> bool:
        if self.given() or not self.train:
            return False
        return format_named(self.format).has_facts and self.architecture.task_class.takes(["facts"])

    def _check_sources_apply(self, sources: list[str]) -> None:
        for source in sources:
            if self.architecture.task_class.takes([source]):
                continue
            if models := catalog.models_taking(self.task, [source]):
                raise InputError(f"{flag(source)} would need --model {' or '.join(models)}")
            commands = [f"`train {task}`" for task in catalog.MODELS if catalog.models_taking(task, [source])]
            raise InputError(f"{flag(source)} is for {', '.join(commands)}; a {self.task} model takes none")
        if self.vectors and self.encoder:
            raise InputError("give --vectors or --encoder, not both")
        if self.representation:
            if self.are_facts:
                raise InputError("--representation goes with --documents, without --extract")
            check_name("representation", self.representation, catalog.REPRESENTATIONS)

    def _check_sources_suffice(self) -> None:
        needs = self.architecture.task_class.needs
        if "train" not in needs:
            if not self._questions_bring_the_facts:
                self.check()
        elif not any(getattr(self, option) for option in needs):
            raise InputError(f"a {self.task} model needs examples: give --train PATH")
        task_class = self.architecture.task_class
        if not (self.are_facts or self.train or self.comes_trained or task_class.made_by):
            raise InputError(
                f"{self.model_name} needs example questions to read documents: give --train PATH. "
                "Without any, give --documents alone, for the default model, passage_reader"
            )

    def prepare(self) -> tuple[Any, Examples, dict[str, Any]]:
        """The task, the training examples, and the other arguments of `Answerer.fit`."""
        examples = self._examples()
        valid = examples_in(self.valid, self.format) if self.valid else None
        task = self._task(examples)
        self._announce(examples)
        logs = self.out / storage.TENSORBOARD if self.tensorboard else None
        return task, examples, {"valid": valid, "precision": self.precision, "tensorboard": logs}

    def answerer(self, task: Any) -> Any:
        """What `train` is to fit, with the task that `prepare` gave."""
        return mq.Answerer.build(task, self.model_name, self.seed, **self.options)

    def _task(self, examples: Examples) -> Any:
        if self.comes_trained and self.documents:
            documents, _ = self.read_documents()
            return self._maker().from_documents(
                documents, self.encoder, self.reranker, self.reader, checkpoints=self.out / storage.UNFINISHED
            )
        if self.comes_trained:
            tables = self.read_tables()
            task = self._maker().from_tables(tables, self.encoder, self.columns.key)
            if self.model or not examples or task.can_learn(list(examples)):
                return task
            usual = self.model_name
            self._choose(catalog.default_model(self.task))
            self.model = self.model_name  # so that the command which `tune` prints names it
            logger.warning(
                "The model is %s, since %s reads English and cannot learn these questions.", self.model, usual
            )
        return self._knowledge_task(examples) if self.has_knowledge else self._examples_task(examples)

    def _announce(self, examples: Examples) -> None:
        if self.comes_trained and not examples:
            logger.info("%s comes trained, so it needs no questions.", self.model_name)
            if self.recipe or self.precision or self.tensorboard:
                logger.warning("Without --train nothing is trained, so the training settings have no effect.")
            return
        material = f"{len(examples):,} examples"
        if self.has_knowledge and not examples:
            material = "generated questions"
        if isinstance(examples, Shards):
            material += ", streamed from disk"
        logger.info("Training %s on %s.", self.model_name, material)

    def _examples(self) -> Examples:
        shards = Shards(map(located, self.train or []), self.format)
        size = sum(file.stat().st_size for file in shards.files if file.exists())
        # Streaming reads the files several times, and finding articles' entities once is slow enough.
        if size > STREAMED_FROM_BYTES and not format_named(self.format).holds_articles:
            return shards
        return list(iter(shards))  # `list` alone would read them once more, for their number

    def _maker(self) -> Any:
        """The class whose `from_...` methods make the task. This imports TensorFlow."""
        task_class = self.architecture.task_class
        return getattr(mq.tasks, task_class.made_by or task_class.name)

    def _examples_task(self, examples: Examples) -> Any:
        meanings = mq.SentenceEncoder.from_preset(self.encoder) if self.encoder else self.vectors
        backbone = {"backbone": self.backbone} if self.backbone else {}
        return self._maker().from_examples(examples, meanings, **backbone)

    def _knowledge_task(self, examples: Examples) -> Any:
        aliases = read_each(knowledge.read_aliases, self.aliases)
        paraphrases = read_each(knowledge.read_paraphrases, self.paraphrases)
        if self.are_facts:
            facts = self._facts(examples)
            task = self._maker().from_facts(facts, examples, self._word_vectors())
        else:
            documents, entities = self.read_documents()
            representation = self.representation or catalog.REPRESENTATIONS[0]
            task = self._maker().from_documents(
                documents, examples, self._word_vectors(), entities=entities, representation=representation
            )
        if self.architecture.task_class.made_by:
            return task.for_model(self.architecture.builder, aliases, paraphrases)
        return task

    def _facts(self, examples: Examples) -> list[knowledge.Fact]:
        if self._questions_bring_the_facts:
            return [knowledge.Fact._make((*example.fact, example.source)) for example in examples]
        return self.read_facts()

    def _word_vectors(self) -> Any:
        if self.encoder:
            return knowledge.WordVectors.from_encoder(self.encoder)
        return knowledge.WordVectors.from_file(self.vectors) if self.vectors else None

    def as_train_command(self, settings: dict[str, Any]) -> str:
        """The shell command that trains with these settings in place of `--set`'s."""
        words = ["keras-memqa", "train", self.task]
        for field in dataclasses.fields(self):
            value = getattr(self, field.name)
            if field.name in ("task", "settings", "save_facts") or not value:
                continue
            if value is True:
                words.append(flag(field.name))
                continue
            for one in value if isinstance(value, list) else [value]:
                words += [flag(field.name), str(one)]
        for name, value in settings.items():
            words += ["--set", f"{name}={value}"]
        return shlex.join(words)


def parse_settings(
    settings: list[str], architecture: catalog.Architecture
) -> tuple[dict[str, Any], dict[str, Any]]:
    """`NAME=VALUE` texts as the builder's options and the recipe's."""
    values: dict[str, Any] = {}
    for setting in settings:
        if "=" not in setting:
            raise InputError(f"--set {setting}: write it as NAME=VALUE")
        name, text = map(str.strip, setting.split("=", 1))
        check_name("setting", name, [*architecture.options, *recipe.SETTINGS])
        try:
            value = json.loads(text.lower())
        except ValueError:
            value = text
        if name in values and values[name] != value:
            raise InputError(f"--set {name} is given twice, with different values")
        values[name] = value
    options = {name: value for name, value in values.items() if name in architecture.options}
    training = {name: value for name, value in values.items() if name not in options}
    recipe.Recipe().but(**training)  # refuses a value of the wrong kind
    return options, training
