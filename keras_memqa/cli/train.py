import json
import logging
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import keras_memqa as mq
from keras_memqa import catalog, recipe, storage
from keras_memqa.cli import sources
from keras_memqa.cli.options import Format, ModelFolder, examples_in
from keras_memqa.data.files import check_file
from keras_memqa.errors import InputError, check_name

logger = logging.getLogger(__name__)

_MODELS = "; ".join(f"{task}: {', '.join(models)}" for task, models in catalog.MODELS.items())


def train(
    task: Annotated[str, Argument(metavar="TASK", help=" or ".join(catalog.MODELS))],
    out: Annotated[Path, Option(metavar="DIR", help="The model folder to write.")],
    train: Annotated[
        list[Path] | None, Option(metavar="PATH", help="A file or folder of examples; repeatable.")
    ] = None,
    valid: Annotated[
        Path | None, Option(metavar="PATH", help="Validation examples; by default a tenth of --train.")
    ] = None,
    format: Format = None,
    model: Annotated[str | None, Option(metavar="NAME", help=f"The first is the default. {_MODELS}.")] = None,
    seed: Annotated[
        int, Option(min=0, max=2**31 - 1, metavar="N", help="The same seed gives the same model.")
    ] = 0,
    settings: Annotated[
        list[str] | None,
        Option(
            "--set", metavar="NAME=VALUE", help="A model or training setting, such as epochs=20; repeatable."
        ),
    ] = None,
    vectors: Annotated[
        Path | None, Option(metavar="FILE", help="Word vectors in GloVe's text format.")
    ] = None,
    encoder: Annotated[
        str | None, Option(metavar="PRESET", help="A keras-hub sentence encoder, in place of --vectors.")
    ] = None,
    facts: sources.Facts = None,
    table: sources.Table = None,
    key: sources.Key = None,
    split: sources.Split = None,
    documents: sources.Documents = None,
    entities: sources.Entities = None,
    extract: sources.Extract = False,
    save_facts: sources.SaveFacts = None,
    representation: Annotated[
        str | None,
        Option(metavar="NAME", help=f"How documents become keys: {', '.join(catalog.REPRESENTATIONS)}."),
    ] = None,
) -> None:
    """Train a model and save it."""
    options, training = parse_settings(settings or [], catalog.architecture(task, model))
    knowledge = sources.Sources(facts, table, key, split, documents, entities, extract, save_facts)
    if task == "story":
        if (
            others := knowledge.given()
            + ["--encoder"] * bool(encoder)
            + ["--representation"] * bool(representation)
        ):
            raise InputError(f"{others[0]} is for `train knowledge`; a story brings its own context")
        if not train:
            raise InputError("a story model needs examples: give --train PATH")
    else:
        knowledge.check()
        if vectors and encoder:
            raise InputError("give --vectors or --encoder, not both")
        if representation and knowledge.are_facts:
            raise InputError("--representation goes with --documents, without --extract")
        representation = check_name(
            "representation", representation or catalog.REPRESENTATIONS[0], catalog.REPRESENTATIONS
        )
    storage.check_target(out)
    if vectors and not vectors.is_file():
        check_file(vectors)
    examples = examples_in(train or [], format)
    validation = examples_in([valid], format) if valid else None

    def meanings() -> Any:
        if encoder:
            return mq.knowledge.WordVectors.from_encoder(encoder)
        return mq.knowledge.WordVectors.from_file(vectors) if vectors else None

    if task == "story":
        made = mq.tasks.StoryQA.from_examples(examples, vectors)
    elif knowledge.are_facts:
        read = knowledge.read_facts()
        made = mq.tasks.KnowledgeQA.from_facts(read, examples, meanings())
    else:
        texts, names = knowledge.read_documents()
        made = mq.tasks.KnowledgeQA.from_documents(
            texts, examples, meanings(), entities=names, representation=representation
        )
    answerer = mq.Answerer.build(made, model, seed, **options)
    name = model or next(iter(catalog.MODELS[task]))
    logger.info(
        "Training %s on %s.", name, f"{len(examples):,} examples" if examples else "generated questions"
    )
    answerer.fit(examples, validation, seed, **training)
    answerer.save(out)
    logger.info("Saved to %s.", out)


def update(
    folder: ModelFolder,
    facts: sources.Facts = None,
    table: sources.Table = None,
    key: sources.Key = None,
    split: sources.Split = None,
    documents: sources.Documents = None,
    entities: sources.Entities = None,
    extract: sources.Extract = False,
    save_facts: sources.SaveFacts = None,
) -> None:
    """Replace a model's knowledge, and keep its weights."""
    knowledge = sources.Sources(facts, table, key, split, documents, entities, extract, save_facts)
    knowledge.check()
    task, _ = storage.open_model(folder)
    if task != "knowledge":
        raise InputError(f"{folder}: a {task} model holds no knowledge to update")
    if knowledge.are_facts:
        read = knowledge.read_facts()
        answerer = mq.load(folder)
        updated = answerer.task.with_facts(read)
    else:
        texts, names = knowledge.read_documents()
        answerer = mq.load(folder)
        updated = answerer.task.with_documents(texts, names)
    answerer.with_task(updated).save(folder)
    before, after = answerer.task.index.names.count, updated.index.names.count
    logger.info(
        "Updated %s: %s entities, from %s. Export again to serve it.", folder, f"{after:,}", f"{before:,}"
    )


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
