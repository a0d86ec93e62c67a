"""Accuracy of the knowledge models on WikiMovies and MetaQA.

    python benchmarks/knowledge.py DATA [RUN ...]

DATA holds wikimovies/ and metaqa/, laid out as docs/results.md says. Without a RUN, all of them are
made. Each finished one is a file in benchmarks/runs, so the same command goes on where it stopped.
"""

import random
import re

from runner import ENCODER, RUNS, main, trained

import keras_memqa as mq
from keras_memqa import knowledge


def questions(data, name):
    return mq.data.read_examples(data / "wikimovies" / f"{name}.txt", "wikimovies")


def articles(data):
    folder = data / "wikimovies"
    return knowledge.read_documents(folder / "wiki.txt"), knowledge.read_entities(folder / "entities.txt")


def from_kb(data, model=None, supervised=True, vectors=None):
    train = questions(data, "train") if supervised else []
    task = mq.tasks.KnowledgeQA.from_facts(knowledge.read_facts(data / "metaqa/kb.txt"), train, vectors)
    return trained(task, train, model).evaluate(questions(data, "test"))


def from_documents(data, model=None, representation="titled"):
    train = questions(data, "train")
    documents, entities = articles(data)
    task = mq.tasks.KnowledgeQA.from_documents(
        documents, train, entities=entities, representation=representation
    )
    return trained(task, train, model).evaluate(questions(data, "test_covered"))


def from_extracted(data, model=None):
    extracted, train = RUNS / "extracted.tsv", questions(data, "train")
    if not extracted.exists():
        knowledge.write_facts(knowledge.extract_facts(*articles(data)), extracted)
    task = mq.tasks.KnowledgeQA.from_facts(knowledge.read_facts(extracted), train)
    return trained(task, train, model).evaluate(questions(data, "test_covered"))


def metaqa(data, hops):
    train, test = (
        mq.data.read_examples(data / f"metaqa/{hops}-hop/qa_{s}.txt", "metaqa") for s in ("dev", "test")
    )
    task = mq.tasks.KnowledgeQA.from_facts(knowledge.read_facts(data / "metaqa/kb.txt"), train)
    return trained(task, train).evaluate(test) | {"hops": task.hops}


def update(data):
    """Trains without a tenth of the films, then puts them back; and takes out single relations."""
    facts, train, test = (
        knowledge.read_facts(data / "metaqa/kb.txt"),
        questions(data, "train"),
        questions(data, "test"),
    )
    relations_of = {}
    for fact in facts:
        relations_of.setdefault(fact.subject, {}).setdefault(fact.value, set()).add(fact.relation)
    out = set(random.Random(0).sample(sorted(relations_of), len(relations_of) // 10))

    # A question is about the longest title in it whose facts hold its answer. This uses no model.
    about = {}
    for example in test:
        words = example.question.rstrip("?").split()
        spans = (" ".join(words[i:j]) for i in range(len(words)) for j in range(i + 1, len(words) + 1))
        titles = {
            title for span in spans for title in (span, re.sub(",$", "", span)) if title in relations_of
        }
        for title in sorted(titles, key=len):
            listed = [
                r for value, r in relations_of[title].items() if f", {value}," in f", {example.answers[0]},"
            ]
            if listed:
                about[example] = (title, set.intersection(*listed) or set.union(*listed))
    removed = [example for example, (film, _) in about.items() if film in out]
    others = [example for example, (film, _) in about.items() if film not in out]

    task = mq.tasks.KnowledgeQA.from_facts([fact for fact in facts if fact.subject not in out], train)
    without = trained(task, train)
    whole = without.with_task(task.with_facts(facts))
    asked = {(about[example][0], relation) for example in others[::5] for relation in about[example][1]}
    gapped = without.with_task(task.with_facts([fact for fact in facts if fact[:2] not in asked]))
    return {
        "questions_about_removed_films": len(removed),
        "null_while_out": 1 - without.evaluate(removed)["answered"],
        "accuracy_put_back": whole.evaluate(removed)["accuracy"],
        "accuracy_others": whole.evaluate(others)["accuracy"],
        "questions_without_their_relation": len(others[::5]),
        "null_without_relation": 1 - gapped.evaluate(others[::5])["answered"],
    }


BENCHMARKS = {
    "kb": from_kb,
    "kb-memn2n": lambda data: from_kb(data, "memn2n"),
    "kb-no-questions": lambda data: from_kb(data, supervised=False),
    "kb-no-questions-glove": lambda data: from_kb(
        data, supervised=False, vectors=knowledge.WordVectors.from_file(data / "glove/glove.6B.50d.txt")
    ),
    "kb-no-questions-encoder": lambda data: from_kb(
        data, supervised=False, vectors=knowledge.WordVectors.from_encoder(ENCODER)
    ),
    "extracted": from_extracted,
    "extracted-memn2n": lambda data: from_extracted(data, "memn2n"),
    "documents": from_documents,
    "documents-memn2n": lambda data: from_documents(data, "memn2n"),
    "documents-centred": lambda data: from_documents(data, representation="centred"),
    "documents-windows": lambda data: from_documents(data, representation="windows"),
    "documents-sentences": lambda data: from_documents(data, representation="sentences"),
    "metaqa-2": lambda data: metaqa(data, 2),
    "metaqa-3": lambda data: metaqa(data, 3),
    "update": update,
}

if __name__ == "__main__":
    main("knowledge", BENCHMARKS, __doc__)
