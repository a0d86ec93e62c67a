"""Builds the weights of `table_reader`. If it is stopped, the same command goes on.

    python -m pretraining.tables DATA WORK

DATA holds `wikisql`, `spider`, `squall` and `wikitablequestions`. WORK is a folder for what is encoded and
for the checkpoint. The weights and their calibration are written to `saved_models/table_reader`.
"""

import argparse
import json
import logging
from pathlib import Path

from keras_memqa import zoo
from keras_memqa.models.table_reader import WEIGHTS, load_trained_weights, save_trained_weights
from keras_memqa.tasks.knowledge.tables.pretrained import CARD_FILE
from pretraining.tables.calibration import calibrate
from pretraining.tables.encoding import checkpoint
from pretraining.tables.rounds import Rounds
from pretraining.tables.training import train

ROUNDS = 13
# An answer is given where it is at least this likely to be right.
THRESHOLD = 0.6


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=zoo.folder_of(zoo.TABLE_READER))
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    logging.getLogger("keras_memqa").setLevel(logging.ERROR)  # the readers' notes on thousands of tables
    arguments.work.mkdir(parents=True, exist_ok=True)
    arguments.out.mkdir(parents=True, exist_ok=True)

    model = train(Rounds(arguments.data, arguments.work), arguments.rounds)
    save_trained_weights(model, arguments.out / WEIGHTS)
    load_trained_weights(model, arguments.out / WEIGHTS)  # as rounded to float16
    slope, shift = calibrate(model, arguments.data)
    trust = {"slope": slope, "shift": shift, "threshold": THRESHOLD}
    card = {"encoder_digest": checkpoint().digest, "trust": trust}
    (arguments.out / CARD_FILE).write_text(json.dumps(card, indent=1) + "\n")


if __name__ == "__main__":
    main()
