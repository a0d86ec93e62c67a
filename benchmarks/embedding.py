"""Accuracy of the three Bordes models, their nulls, what each of their ideas adds, and the time of a step.

    python benchmarks/embedding.py DATA [RUN ...]

DATA holds wikimovies, metaqa, simplequestions and reverb.
"""

import dataclasses
import functools
import itertools
import random
import statistics
import time
from collections import Counter, defaultdict
from functools import partial

from runner import figures, main, trained

import keras_memqa as mq
from keras_memqa import catalog, knowledge


@functools.cache
def movies(data, questions):
    """The task, and the training and test questions."""
    paths = {
        "metaqa": ["metaqa/2-hop/qa_dev.txt", "metaqa/2-hop/qa_test.txt"],
        "wikimovies": ["wikimovies/train.txt", "wikimovies/test.txt"],
    }
    train, test = (
        mq.data.read_examples(data / path, questions or "wikimovies")
        for path in paths[questions or "wikimovies"]
    )
    train = train if questions else []
    return mq.tasks.KnowledgeQA.from_facts(knowledge.read_facts(data / "metaqa/kb.txt"), train), train, test


def run(data, model, questions="wikimovies", paraphrases=False, settings=None, **options):
    task, train, test = movies(data, questions)
    pairs = knowledge.read_paraphrases(data / "reverb/paraphrases.tsv") if paraphrases else ()
    task = task.for_model(model, paraphrases=pairs)
    return figures(trained(task, train, model, options=options, **settings or {}), test)


def with_nulls(data, model):
    task, train, test = movies(data, "wikimovies")
    answerer = trained(task, train, model)
    return figures(answerer, test) | without_fact(answerer, test[::5]) | without_relation(answerer, test[::5])


def without_fact(answerer, examples):
    """The share of nulls once each question's entity has lost the relation asked about."""
    facts = answerer.task.index.facts()
    asked = asked_about(facts, examples)
    gaps = {(name, relation) for name, relations in asked.values() for relation in relations}
    kept = [
        fact
        for fact in facts
        if gaps.isdisjoint([(fact.subject, fact.relation), (fact.value, fact.relation)])
    ]
    names = {name for fact in kept for name in (fact.subject, fact.value)}
    # A name that is left without any fact is unknown, which makes the null easy.
    still_named = [example for example, (name, _) in asked.items() if name in names]
    is_null = nulls(answerer, kept, still_named)
    return {"questions_without_fact": len(is_null), "null_without_fact": sum(is_null) / len(is_null)}


def without_relation(answerer, examples):
    """The same, once the relation asked about is gone from all the facts."""
    facts = answerer.task.index.facts()
    asked = asked_about(facts, examples)
    is_null = []
    for gone in sorted({fact.relation for fact in facts}):
        about_it = [example for example, (_, relations) in asked.items() if relations == {gone}]
        if about_it:
            is_null += nulls(answerer, [fact for fact in facts if fact.relation != gone], about_it)
    return {"questions_without_relation": len(is_null), "null_without_relation": sum(is_null) / len(is_null)}


def nulls(answerer, facts, examples):
    updated = answerer.with_task(answerer.task.with_facts(facts))
    return [answer.text is None for answer in updated.predict(examples)]


def asked_about(facts, examples):
    """Each question's longest name that is linked to its answers, and by which relations. No model helps."""
    links = defaultdict(lambda: defaultdict(set))
    for subject, relation, value, _ in facts:
        links[subject][value].add(relation)
        links[value][subject].add(relation)
    asked = {}
    for example in examples:
        words = example.question.rstrip("?").split()
        spans = {
            " ".join(words[start:end]) for start, end in itertools.combinations(range(len(words) + 1), 2)
        }
        listed = f", {example.answers[0]},"
        for name in sorted(
            links.keys() & (spans | {span.rstrip(",") for span in spans}), key=lambda n: (len(n), n)
        ):
            found = [relations for other, relations in links[name].items() if f", {other}," in listed]
            if found:
                asked[example] = (name, set.intersection(*found) or set.union(*found))
    return asked


def added_later(data):
    """Trains without a tenth of the films, and then adds them and ReVerb's extractions."""
    task, train, test = movies(data, "wikimovies")
    facts = task.index.facts()
    films = sorted({fact.subject for fact in facts})
    out = set(random.Random(0).sample(films, len(films) // 10))
    task = mq.tasks.KnowledgeQA.from_facts([fact for fact in facts if fact.subject not in out], train)
    before = trained(task, train, "fact_memnn")
    added = before.with_task(before.task.with_more_facts([fact for fact in facts if fact.subject in out]))
    triples = knowledge.read_facts(data / "reverb/triples.tsv")
    mixed = added.with_task(added.task.with_more_facts(triples))
    values = {}
    for subject, relation, value, _ in triples:
        values.setdefault((subject, relation), []).append(value)
    pairs = random.Random(0).sample(sorted(values), 2000)
    asked = [
        mq.Example(f"{subject} {relation} what?", answers=tuple(values[subject, relation]))
        for subject, relation in pairs
    ]
    return {
        "before": before.evaluate(test)["accuracy"],
        "films_added": added.evaluate(test)["accuracy"],
        "reverb_added": mixed.evaluate(test)["accuracy"],
        "reverb_questions": mixed.evaluate(asked)["accuracy"],
    }


def simplequestions(data):
    train, valid, test = (
        mq.data.read_examples(data / f"simplequestions/wikidata_labelled_{name}.tsv", "simplequestions")
        for name in ("train", "valid", "test")
    )
    # The validation questions' facts are not in the knowledge, so a tenth of the training file validates.
    task = mq.tasks.KnowledgeQA.from_facts([knowledge.Fact(*example.fact) for example in train], train)
    answerer = trained(task, train, "fact_memnn")

    def right_relation(examples):
        ranked = answerer.task.rank_relations(answerer.model, [example.question for example in examples])
        return statistics.mean(r[0] == example.fact[1] for r, example in zip(ranked, examples, strict=True))

    ((commonest, _),) = Counter(example.fact[1] for example in train).most_common(1)
    majority = statistics.mean(example.fact[1] == commonest for example in test)
    return {
        "relations": len(task.learned),
        "valid": right_relation(valid),
        "test": right_relation(test),
        "majority": majority,
    }


def step_time(data):
    """The same batches, with tables of 1 and 10 times the entities and words, in turn."""
    task, train, _ = movies(data, "wikimovies")
    task = task.for_model("subgraph_embedding")
    batches = task.dataset(train[:2000], 64, seed=0).repeat()
    models = {}
    for times in (1, 10):
        sizes = {name: times * getattr(task.spec, name) for name in ("entities", "vocabulary_size")}
        model = mq.models.subgraph_embedding(dataclasses.replace(task.spec, **sizes))
        model.compile()
        models[sizes["entities"]] = model
    times = {entities: [] for entities in models}
    for _ in range(6):
        for entities, model in models.items():
            start = time.process_time()
            model.fit(batches, steps_per_epoch=30, shuffle=False, verbose=0)
            times[entities].append(1000 * (time.process_time() - start) / 30)
    return {f"ms at {entities:,} entities": statistics.median(found[1:]) for entities, found in times.items()}


BENCHMARKS = {
    **{model: partial(with_nulls, model=model) for model in catalog.EMBEDDING_MODELS},
    "triple_embedding-no-matrix": partial(
        run, model="triple_embedding", settings={"similarity": 0, "epochs": 6}
    ),
    "added-later": added_later,
    "step-time": step_time,
    "metaqa": partial(run, model="subgraph_embedding", questions="metaqa"),
    "metaqa-path": partial(run, model="subgraph_embedding", questions="metaqa", answer="path"),
    "metaqa-entity": partial(run, model="subgraph_embedding", questions="metaqa", answer="entity"),
    "metaqa-c1": partial(run, model="subgraph_embedding", questions="metaqa", candidates="c1"),
    "generated": partial(run, model="fact_memnn", questions=None),
    "generated-paraphrases": partial(run, model="fact_memnn", questions=None, paraphrases=True),
    "simplequestions": simplequestions,
}

if __name__ == "__main__":
    main("embedding", BENCHMARKS, __doc__)
