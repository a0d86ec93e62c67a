"""WikiQA's measures of the ranking and of answer triggering (Yang, Yih and Meek 2015)."""

from collections.abc import Sequence

import numpy as np

from keras_memqa.answer import Answer
from keras_memqa.data import Example
from keras_memqa.tasks.select.examples import is_answerable, right_sentences


def scores(examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Sequence[float]]:
    """Each example's `accuracy`. The other figures are of the whole set, and are repeated for each."""
    accuracy: list[float] = []
    rankings = []
    hits = 0
    for example, answer in zip(examples, answers, strict=True):
        if not is_answerable(example):
            accuracy.append(answer.text is None)
            continue
        right = right_sentences(example, answer.view.pieces)
        rankings.append(_ranking_figures([one.text in right for one in answer.answers]))
        accuracy.append(answer.text in right)
        hits += answer.text in right

    answered = sum(answer.text is not None for answer in answers)
    figures = {"answered": answered / len(answers)}
    if rankings:
        figures |= {name: float(np.mean([ranking[name] for ranking in rankings])) for name in rankings[0]}
        figures["f1"] = triggering_f1(hits, answered, answerable=len(rankings))
    return {"accuracy": accuracy} | {name: [figure] * len(examples) for name, figure in figures.items()}


def triggering_f1(hits: int, answered: int, answerable: int) -> float:
    """The harmonic mean of precision, `hits / answered`, and recall, `hits / answerable`."""
    return 2 * hits / (answered + answerable)


def _ranking_figures(is_right: Sequence[bool]) -> dict[str, float]:
    ranks = 1 + np.flatnonzero(is_right)
    if not len(ranks):
        return {"precision_at_1": 0.0, "map": 0.0, "mrr": 0.0}
    precisions = np.arange(1, len(ranks) + 1) / ranks
    return {"precision_at_1": float(ranks[0] == 1), "map": precisions.mean(), "mrr": 1 / ranks[0]}
