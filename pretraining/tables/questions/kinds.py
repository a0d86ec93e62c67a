"""The kinds of question that are put together from frames, and how often each is asked."""

import random

from pretraining.tables.questions import figures, lookups, rankings, unanswerable
from pretraining.tables.questions.composer import Composer
from pretraining.tables.questions.marks import Asked
from pretraining.tables.scenes import Scene

_WEIGHTS = {
    lookups.lookup: 24,
    lookups.listing: 17,
    figures.count: 15,
    lookups.yes_or_no: 7,
    figures.figure: 10,
    rankings.ranking: 13,
    figures.grouping: 6,
    rankings.two_rows: 2.5,
    rankings.by_position: 1.5,
    unanswerable.absent: 3.5,
    unanswerable.of_another_subject: 4,
    unanswerable.beyond: 3.5,
}


def composed_question(scene: Scene, rng: random.Random) -> Asked:
    """A question of any kind. Raises `Unfit` if the scene lacks what the drawn kind needs."""
    composer = Composer(scene, rng)
    kind = composer.weighted(_WEIGHTS)
    return kind(composer)
