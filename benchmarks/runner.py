"""What the accuracy benchmarks share: named runs, each kept as a file, so that a command goes on."""

import argparse
import json
import time
from pathlib import Path

import keras_memqa as mq

RUNS = Path(__file__).parent / "runs"
ENCODER = "hf://sentence-transformers/all-MiniLM-L6-v2"
GLOVE = "glove/glove.6B.50d.txt"
# `python benchmarks/spacy_vectors.py` writes this one.
WIDE_VECTORS = RUNS / "en_core_web_md.txt"


def trained(task, train, model=None, valid=None, seed=0, options=None, **settings):
    answerer = mq.Answerer.build(task, model, seed, **options or {})
    answerer.fit(train, valid, seed, verbose=False, **settings)
    return answerer


def figures(answerer, test):
    """The test figures, and each epoch's validation accuracy."""
    validation = [round(epoch["val_accuracy"], 4) for epoch in answerer.record["history"]]
    return answerer.evaluate(test) | {"validation": validation}


def main(name, benchmarks, description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", nargs="*", metavar="RUN", help=", ".join(benchmarks))
    arguments = parser.parse_args()
    (RUNS / name).mkdir(parents=True, exist_ok=True)
    for run in arguments.runs or benchmarks:
        result = RUNS / name / f"{run}.json"
        if not result.exists():
            start = time.perf_counter()
            found = benchmarks[run](arguments.data)
            result.write_text(json.dumps(found | {"seconds": round(time.perf_counter() - start)}))
        print(run, result.read_text(), flush=True)
