"""Builds the shipped weights of `passage_reader`: the reader's adapter, and then the decision."""

import argparse
from pathlib import Path

from keras_memqa import zoo
from keras_memqa.models.passage_reader import DECISION_FILE, save_decision
from keras_memqa.tasks.knowledge.passages.networks import ADAPTER_FILE, DEFAULTS, Networks
from keras_memqa.tasks.knowledge.passages.task import SPEC
from keras_memqa.text.pretrained.adapters import save_adapter
from keras_memqa.text.pretrained.checkpoint import Checkpoint
from keras_memqa.text.pretrained.encoder import SentenceEncoder
from pretraining.passages import sets, written
from pretraining.passages.adapter import trained_network
from pretraining.passages.decision import rows_of, trained_decision
from pretraining.passages.windows import windows_in

SHIPPED = zoo.folder_of(zoo.PASSAGE_READER)


def build_adapter(data: Path, work: Path, policy: str) -> None:
    encoder = SentenceEncoder.from_preset(DEFAULTS["encoder"])
    collections = [*written.for_the_reader(), sets.squad_training(data)]
    questions = [windows for collection in collections for windows in windows_in(collection, encoder)]
    network = trained_network(Checkpoint.open(DEFAULTS["reader"]), questions, work, policy)
    save_adapter(network, SHIPPED / ADAPTER_FILE)


def build_decision(data: Path) -> None:
    networks = Networks.open()
    squad = sets.squad_with_gaps(data, sets.LEARNING, sets.LEARNING_WITHOUT_PARAGRAPH, seed=1)
    rows = [*rows_of(written.for_the_decision(), networks), *rows_of(squad, networks)]
    save_decision(trained_decision(rows), SPEC, SHIPPED / DECISION_FILE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds squad/")
    parser.add_argument("work", type=Path, help="keeps the checkpoint")
    parser.add_argument("--only", choices=["adapter", "decision"])
    parser.add_argument("--precision", default="float32", help="the Keras policy of the adapter's training")
    arguments = parser.parse_args()
    if arguments.only != "decision":
        build_adapter(arguments.data, arguments.work, arguments.precision)
    if arguments.only != "adapter":
        build_decision(arguments.data)
