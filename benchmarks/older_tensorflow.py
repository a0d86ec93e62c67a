"""Whether each kind of export loads on older TensorFlow releases, and answers there as it does here.

    python benchmarks/older_tensorflow.py [RELEASE ...] [--kind NAME]...

TF Serving is built from the same sources as these wheels, and loads a model as their C API does. A RELEASE
is a version, which pip installs into a temporary folder, or a folder that already holds `tensorflow` and
`tensorflow_text`. The default is the two releases before the one that writes the export.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import tensorflow as tf

import keras_memqa as mq

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT))
from tests.serving.c_api import served  # noqa: E402
from tests.serving.rules import check_server_rules, text_ops_of, warm_up_requests  # noqa: E402

STORED = ROOT / "tests" / "format_1"


def stored(name, released):
    """A released model of the tests or the zoo, with the requests that the tests put to it."""
    answerer = mq.load(STORED / name if (STORED / name).is_dir() else name)
    requests = [one["request"] for one in released]
    examples = [
        answerer.task.to_example(
            request.get("question", ""),
            request.get("context", ""),
            tuple(request.get("candidates", ())),
            str(STORED / request["image"]) if "image" in request else "",
        )
        for request in requests
    ]
    return answerer, examples


def table(scratch):
    file = scratch / "stock.csv"
    file.write_text("Item,Price,Origin\nCrème fraîche,4.5,France\nFeta,9,Greece\nBrie,12,France\n", "utf-8")
    task = mq.tasks.TableQA.from_tables(mq.knowledge.read_tables(file))
    questions = ["How many cost over 8?", "What is the price of CRÈME FRAÎCHE?"]
    return mq.Answerer.build(task), [mq.Example(question) for question in questions]


def passages(scratch):
    folder = scratch / "handbook"
    folder.mkdir()
    (folder / "office.md").write_text("# Office\n\nThe café opens at 8. Zoë Ruiz keeps the keys.\n", "utf-8")
    task = mq.tasks.PassageQA.from_documents(mq.knowledge.read_documents(folder))
    questions = ["When does the café open?", "Who keeps the keys?"]
    return mq.Answerer.build(task), [mq.Example(question) for question in questions]


def kinds(scratch):
    """For each name, a function that gives a model and some examples."""
    answers = json.loads((STORED / "answers.json").read_text(encoding="utf-8"))
    makers = {name: partial(stored, name, released) for name, released in answers.items()}
    return makers | {"table_reader": partial(table, scratch), "passage_reader": partial(passages, scratch)}


def exported(answerer, examples, base):
    """An export, a request that begins with its warm-up, and what this TensorFlow answers."""
    version = answerer.export(base)
    check_server_rules(version)
    (warm_up,) = warm_up_requests(version)
    request = {
        name: warm_up[name] + [value.decode(errors="surrogateescape") for value in column.numpy()]
        for name, column in answerer.task.request(examples).items()
    }
    columns = [[text.encode(errors="surrogateescape") for text in column] for column in request.values()]
    return version, request, answerer.respond(*map(tf.constant, columns))


def agrees(response, expected):
    for name, values in response.items():
        if expected[name].dtype == tf.string:
            same = tf.reduce_all(tf.constant(values, tf.string) == expected[name])
        else:
            same = np.allclose(values, expected[name], atol=1e-4)
        if not same:
            return False
    return True


def installed(release, scratch):
    if Path(release).is_dir():
        return Path(release).resolve()
    wheels = [f"tensorflow=={release}.*", f"tensorflow-text=={release}.*"]
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*command, "--target", scratch / release, *wheels], check=True)
    return scratch / release


if __name__ == "__main__":
    major, minor = map(int, tf.__version__.split(".")[:2])
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("releases", nargs="*", default=[f"{major}.{minor - 2}", f"{major}.{minor - 1}"])
    parser.add_argument("--kind", action="append", metavar="NAME")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        makers = kinds(scratch)
        exports = {name: exported(*makers[name](), scratch / name) for name in arguments.kind or makers}
        jobs = [(version, request) for version, request, _ in exports.values()]
        responses = [served(*jobs, packages=installed(release, scratch)) for release in arguments.releases]

        print("| Export | Ops of tensorflow-text |", " | ".join(arguments.releases), "|")
        print("| --- " * (2 + len(arguments.releases)) + "|")
        all_agree = True
        for (name, (version, _, expected)), *by_release in zip(exports.items(), *responses, strict=True):
            verdicts = [agrees(response, expected) for response in by_release]
            all_agree &= all(verdicts)
            cells = ["agrees" if verdict else "DIFFERS" for verdict in verdicts]
            print(f"| {name} | {', '.join(text_ops_of(version)) or 'none'} |", " | ".join(cells), "|")
    sys.exit(0 if all_agree else 1)
