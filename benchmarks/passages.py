"""Accuracy of `passage_reader` and its peers.

    python -m benchmarks.passages DATA [RUN ...]

DATA holds asked/, squad/ and wikimovies/; and for `validation`, folders/NAME/docs with the files that
pretraining/passages/validation/sources.json lists. The peer needs transformers and torch. Each finished run
is a file in benchmarks/runs, so the same command goes on where it stopped.
"""

import functools
import random
import statistics
from pathlib import Path

import keras_memqa as mq
from benchmarks.passage_peers import FullTextSearch, Pipeline
from benchmarks.runner import RUNS, main
from keras_memqa.knowledge.passages.chunks import passages_of
from keras_memqa.knowledge.passages.overlap import MOST_WORDS_AROUND, holds, token_f1, words_of
from keras_memqa.serving.calibration import calibration_error
from pretraining.passages import sets

VALIDATION = Path(sets.__file__).parent / "validation"


def is_right(given, expected):
    """The rule in asked's SOURCE.md, which is more lenient than that of `evaluate`."""
    is_short = len(given.split()) <= MOST_WORDS_AROUND
    return token_f1(given, expected) >= 0.5 or (is_short and any(holds(given, one) for one in expected))


def is_its_passage(text, question):
    """It holds an answer, and most of the words of the question's quote, or has few others."""
    words, quoted = set(words_of(text)), set(words_of(question.context))
    is_quoted = len(words & quoted) >= 0.7 * min(len(words), len(quoted))
    return is_quoted and any(holds(text, answer) for answer in question.answers)


def shares(results):
    """From each question with its answer, or "", and the best passages."""
    answerable = [result for result in results if result[0].answers]
    right = [bool(given) and is_right(given, question.answers) for question, given, _ in answerable]
    figures = {
        "right": statistics.mean(right),
        "wrong": statistics.mean(bool(given) for _, given, _ in answerable) - statistics.mean(right),
        "null_on_unanswerable": statistics.mean(not given for one, given, _ in results if not one.answers),
        "passage_in_first_three": statistics.mean(
            any(is_its_passage(text, question) for text in passages[:3])
            for question, _, passages in answerable
        ),
    }
    counts = {"answerable": len(answerable), "unanswerable": len(results) - len(answerable)}
    return counts | {name: round(100 * share, 1) for name, share in figures.items()}


def answerer_for(documents):
    return mq.Answerer.build(mq.tasks.PassageQA.from_documents(documents, checkpoints=RUNS / "vectors"))


def ours(collections):
    results = []
    confidences = []
    for collection in collections:
        answers = answerer_for(collection.documents).predict(collection.questions)
        for question, answer in zip(collection.questions, answers, strict=True):
            passages = [f"{passage.heading} {passage.text}" for passage in answer.evidence]
            results.append((question, answer.text or "", passages))
            if answer.text:
                confidences.append((answer.confidence, is_right(answer.text, question.answers)))
    return shares(results) | {
        "calibration_error": round(calibration_error(*zip(*confidences, strict=True)), 3)
    }


def paragraphs_of(collection):
    """The peers get the same passages, with their headings."""
    return [f"{passage.heading}\n{passage.text}" for passage in passages_of(collection.documents)]


def full_text_search(collections):
    results = []
    for collection in collections:
        search = FullTextSearch(paragraphs_of(collection))
        results += [(one, "", search.best(one.question, 3)) for one in collection.questions]
    return {"passage_in_first_three": shares(results)["passage_in_first_three"]}


def pipeline(collections):
    results = []
    for collection in collections:
        peer = Pipeline(paragraphs_of(collection))
        for question in collection.questions:
            given, margin = peer.ask(question.question)
            results.append((question, given if margin > 0 else "", peer.search.best(question.question, 3)))
    return shares(results)


def asked(data, part, system):
    folders = sorted(docs.parent for docs in (data / "asked" / part).glob("*/docs"))
    return system(sets.folder_collection(one / "docs", one / "questions.jsonl", one.name) for one in folders)


def validation(data):
    """These questions come without quotes, so the figure for passages would say little."""
    files = sorted(VALIDATION.glob("*.jsonl"))
    figures = ours(
        sets.folder_collection(data / "folders" / one.stem / "docs", one, one.stem) for one in files
    )
    del figures["passage_in_first_three"]
    return figures


def squad(data):
    collection = sets.squad_collection(data, sets.TEST)
    qa = answerer_for(collection.documents)
    answers = qa.with_task(qa.task.with_threshold(None)).predict(collection.questions)
    return {"f1": statistics.mean(token_f1(answer.text or "", answer.asked.answers) for answer in answers)}


def squad_peer(data):
    collection = sets.squad_collection(data, sets.TEST)
    peer = Pipeline([text for document in collection.documents for text in document.text.split("\n\n")])
    scores = [token_f1(peer.ask(one.question)[0], one.answers) for one in collection.questions]
    return {"f1": statistics.mean(scores)}


def squad_with_gaps(data):
    return ours([sets.squad_with_gaps(data, sets.TEST, sets.TEST_WITHOUT_PARAGRAPH, seed=0)])


def wikimovies(data, part):
    folder = data / "wikimovies"
    questions = random.Random(0).sample(
        mq.data.read_examples(folder / f"{part}_covered.txt", "wikimovies"), 1000
    )
    figures = answerer_for(mq.knowledge.read_documents(folder / "wiki.txt")).evaluate(questions)
    return {name: figures[name] for name in ("exact", "accuracy", "answered")}


BENCHMARKS = {
    **{
        f"asked-{part}{suffix}": functools.partial(asked, part=part, system=system)
        for part in ("dev", "test")
        for suffix, system in {"": ours, "-fts5": full_text_search, "-peer": pipeline}.items()
    },
    "validation": validation,
    "squad": squad,
    "squad-peer": squad_peer,
    "squad-gaps": squad_with_gaps,
    "wikimovies": functools.partial(wikimovies, part="test"),
}

if __name__ == "__main__":
    main("passages", BENCHMARKS, __doc__)
