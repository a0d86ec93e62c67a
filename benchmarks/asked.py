"""Questions as people type them, on real tables.

    python benchmarks/asked.py DATA/asked/dev [--model kv_memnn] [--errors]

Each folder has `table.csv` or `tables/`, and `questions.jsonl`; the set's SOURCE.md has the scoring.
"""

import argparse
import json
import logging
import re
from collections import Counter, defaultdict
from pathlib import Path

import keras_memqa as mq
from keras_memqa.errors import InputError
from keras_memqa.serving.calibration import calibration_error
from keras_memqa.text.values import parse_number


def letters(text):
    return re.sub(r"[\W_]", "", text.casefold())


def is_acceptable(answer, forms, tolerance):
    numbers = [(parse_number(answer), parse_number(form)) for form in forms]
    if both := [(one, other) for one, other in numbers if one and other and not one.unit.isalpha()]:
        return any(abs(float(one.value - other.value)) <= tolerance + 1e-9 for one, other in both)
    return letters(answer) in map(letters, forms)


def verdict(question, answer):
    given = [one.text for one in answer.answers]
    if not given:
        return "null"
    tolerance = question.get("tolerance", 0)
    if question.get("all"):
        fits = [[is_acceptable(text, forms, tolerance) for forms in question["forms"]] for text in given]
        is_right = all(map(any, fits)) and all(map(any, zip(*fits, strict=True)))
    else:
        is_right = question["answer"] and all(
            is_acceptable(text, question["answer"], tolerance) for text in given
        )
    return "right" if is_right else "wrong"


def answerer_for(path, model, earlier):
    if model != "table_reader":
        files = sorted(path.glob("*.csv")) if path.is_dir() else [path]
        facts = [fact for file in files for fact in mq.knowledge.read_table(file)]
        qa = mq.Answerer.build(mq.tasks.KnowledgeQA.from_facts(facts), model)
        qa.fit(verbose=False)
        return qa
    tables = mq.knowledge.read_tables(path)
    if earlier:
        return earlier.with_task(earlier.task.with_tables(tables))
    return mq.Answerer.build(mq.tasks.TableQA.from_tables(tables))


def answered(folder, model="table_reader", qa=None):
    """Each table's name, question and answer. A table that is refused has only nulls."""
    for listing in sorted(folder.glob("*/questions.jsonl")):
        paths = [path for name in ("table.csv", "tables") if (path := listing.with_name(name)).exists()]
        if not paths:
            continue
        questions = list(map(json.loads, listing.read_text().splitlines()))
        try:
            qa = answerer_for(paths[0], model, qa)
            answers = qa.predict([mq.Example(question["question"]) for question in questions])
        except InputError as error:
            answers = [mq.Answer.null(str(error))] * len(questions)
        yield from ((listing.parent.name, *pair) for pair in zip(questions, answers, strict=True))


def report(results, with_errors=False):
    counts = defaultdict(Counter)
    given = []
    for table, question, answer in results:
        outcome = verdict(question, answer)
        if answer.text:
            given.append((answer.confidence, outcome == "right"))
        for group in (question["kind"], "answerable") if question["answer"] else ("unanswerable",):
            counts[group][outcome] += 1
        if with_errors and outcome != ("right" if question["answer"] else "null"):
            print(
                f"{outcome} {table}: {question['question']} -> {answer.headline[:50]} {answer.confidence:.2f}"
            )
            print(f"    {answer.reading} | {' '.join(answer.notes)[:110]} | {str(question['answer'])[:40]}")
    for group, count in sorted(counts.items()):
        shares = "  ".join(
            f"{name} {count[name] / count.total():6.1%}" for name in ("right", "wrong", "null")
        )
        print(f"{group:22}{count.total():5}  {shares}")
    if given:
        print(f"calibration error: {calibration_error(*zip(*given, strict=True)):.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="table_reader")
    parser.add_argument("--errors", action="store_true", help="print each mistake; not for the test folder")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    report(answered(arguments.folder, arguments.model), arguments.errors)
