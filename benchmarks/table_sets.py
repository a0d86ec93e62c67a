"""`table_reader` on WikiSQL and WikiTableQuestions.

    python -m benchmarks.table_sets DATA wikisql|wtq dev|test [--tables N] [--errors]

WikiSQL: the questions that match a row, against the result of their own query. WikiTableQuestions: all,
by sets of normalised answers.
"""

import argparse
import logging
import re
import statistics
from collections import Counter
from pathlib import Path

import keras_memqa as mq
from keras_memqa.tasks.knowledge.tables.sameness import overlap
from keras_memqa.text.values import parse_number
from pretraining.tables import published

WTQ_FILES = {"dev": "random-split-1-dev.tsv", "test": "pristine-unseen-tables.tsv"}
AGGREGATES = {1: max, 2: min, 4: sum, 5: statistics.mean}


def wikisql(data, split):
    tables = published.wikisql_tables(data)
    questions = [one for one in published.records(data / "wikisql" / f"{split}.jsonl") if one["rows"]]
    for name, own in published.grouped(questions, "table_id").items():
        header, rows = tables[name]["header"], tables[name]["rows"]
        asked = [(one["question"], wikisql_answers(one, rows), one["sql"]["agg"] == 3) for one in own]
        yield published.plain_table("table", header, rows), asked


def wikisql_answers(question, rows):
    cells = [rows[row][question["sql"]["sel"]] for row in question["rows"]]
    aggregate = question["sql"]["agg"]
    if aggregate == 3:
        return [str(len(cells))]
    numbers = [number.value for number in map(parse_number, cells) if number]
    if aggregate and len(cells) > 1 and numbers:
        return [f"{AGGREGATES[aggregate](numbers):f}"]
    return cells


def wtq(data, split):
    for context, own in published.wtq_questions(data, WTQ_FILES[split]).items():
        yield published.wtq_table(data, context), [(one["utterance"], one["answers"], False) for one in own]


def without_notes(text):
    """As the set's own scorer compares: without citations and trailing brackets."""
    return re.sub(r"(?<!^)\[[^\]]*\]|[•♦†‡*#+]+$|(?<!^) \([^)]*\)$", "", text).strip()


def outcome(answer, wanted):
    given = [without_notes(one.text) for one in answer.answers]
    if not given:
        return "null"
    return "right" if overlap(given, list(map(without_notes, wanted))) == (1, 1) else "wrong"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("set", choices=["wikisql", "wtq"])
    parser.add_argument("split", choices=["dev", "test"])
    parser.add_argument("--tables", type=int, help="only the first of them")
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--only", choices=["default threshold", "never abstaining"])
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)

    qa = None
    counts = {
        setting: Counter()
        for setting in ("default threshold", "never abstaining")
        if arguments.only in (None, setting)
    }
    sets = {"wikisql": wikisql, "wtq": wtq}[arguments.set](arguments.data, arguments.split)
    for place, (table, asked) in enumerate(sets):
        if place == arguments.tables:
            break
        qa = (
            qa.with_task(qa.task.with_tables(table))
            if qa
            else mq.Answerer.build(mq.tasks.TableQA.from_tables(table))
        )
        for setting, count in counts.items():
            answerer = qa.with_task(qa.task.with_threshold(None)) if setting == "never abstaining" else qa
            answers = answerer.predict([mq.Example(question) for question, _, _ in asked])
            for answer, (question, wanted, counts_rows) in zip(answers, asked, strict=True):
                result = outcome(answer, wanted)
                count[result] += 1
                count["labelled COUNT, and not right"] += counts_rows and result != "right"
                if arguments.errors and result != "right":
                    parts = [answer.headline[:30], wanted[:3], answer.reading, answer.notes[:1]]
                    print(f"{result}: {question}", *parts, sep=" | ")
    for setting, count in counts.items():
        total = count["right"] + count["wrong"] + count["null"]
        print(
            f"{setting}, {total:,} questions:",
            ", ".join(f"{name} {n / total:.1%}" for name, n in count.items() if n),
        )


if __name__ == "__main__":
    main()
