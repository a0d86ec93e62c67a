"""Speed of `passage_reader`: against the usual pipeline, and by the number of passages.

    python -m benchmarks.passage_speed DATA peer|sizes

`peer` asks both the same 100 SQuAD questions in turns; it needs transformers and torch. `sizes` indexes 1,000
and 10,000 of WikiMovies' articles, each in a new process, as a hundred files.
"""

import argparse
import multiprocessing
import resource
import statistics
import time
from pathlib import Path

import keras_memqa as mq
from benchmarks.passage_peers import Pipeline
from keras_memqa.knowledge.passages.chunks import passages_of
from keras_memqa.knowledge.passages.store import Passages
from keras_memqa.tasks.knowledge.passages.networks import Networks
from pretraining.passages import sets

QUESTIONS = 100
FILES = 100


def timed(function, *arguments):
    """The result, the seconds that it took, and those of CPU time."""
    started, cpu_started = time.perf_counter(), time.process_time()
    result = function(*arguments)
    return result, time.perf_counter() - started, time.process_time() - cpu_started


def against_the_peer(data):
    squad = sets.squad_collection(data, sets.TEST)
    systems = {
        "passage_reader": mq.Answerer.build(mq.tasks.PassageQA.from_documents(squad.documents)),
        "peer": Pipeline([text for document in squad.documents for text in document.text.split("\n\n")]),
    }
    times = {name: [] for name in systems}
    for system in systems.values():
        system.ask(squad.questions[-1].question)
    for question in squad.questions[:QUESTIONS]:
        for name, system in systems.items():
            times[name].append(timed(system.ask, question.question)[1:])
    for column, clock in enumerate(["wall", "CPU"]):
        ours, theirs = (statistics.mean(one[column] for one in times[name]) for name in systems)
        print(
            f"{clock}: {1000 * ours:.0f} ms against {1000 * theirs:.0f} ms, {theirs / ours:.1f} times as fast"
        )


def at_size(data, count):
    articles = mq.knowledge.read_documents(data / "wikimovies" / "wiki.txt")
    # Spread over the whole set, so that both sizes have articles of the same length.
    articles = articles[:: len(articles) // count]
    networks = Networks.open()
    passages, seconds, _ = timed(lambda: Passages.index(passages_of(articles), networks.encoder))
    qa = mq.Answerer.build(mq.tasks.PassageQA(passages, networks))

    questions = [f"Who directed {article.name}?" for article in articles[:: count // QUESTIONS]]
    qa.ask(questions[-1])
    asking = statistics.median(timed(qa.ask, question)[1] for question in questions)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20

    one_file = count // FILES
    changed = [article._replace(title=f"{article.title} II") for article in articles[:one_file]]
    _, updating, _ = timed(qa.task.with_documents, changed + articles[one_file:])
    print(
        f"{len(passages.passages):,} passages: indexing {seconds:.1f} s, peak memory {peak:.2f} GB, "
        f"a question {1000 * asking:.0f} ms, updating one file {updating:.2f} s ({updating / seconds:.1%})"
    )


def by_size(data):
    for count in (1_000, 10_000):
        process = multiprocessing.get_context("spawn").Process(target=at_size, args=(data, count))
        process.start()
        process.join()


if __name__ == "__main__":
    runs = {"peer": against_the_peer, "sizes": by_size}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("run", choices=runs)
    arguments = parser.parse_args()
    runs[arguments.run](arguments.data)
