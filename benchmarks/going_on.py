"""What the zoo's `babi` learns from 150 stories of a new kind, and what it forgets of bAbI.

    python benchmarks/going_on.py verbs question --seeds 1 2 3

verbs: "cycled to" moves a person and "pointed to" does not, and the places have two words.
question: "How is Mary placed?" is of a new kind, and its answers, "indoors" and "outdoors", are in no story.

Each line gives the accuracy on 500 other such stories, and the mean over bAbI's test files, before and after.
"""

import argparse
import random
import statistics
import time

import babi
import keras

import keras_memqa as mq
from keras_memqa import catalog
from keras_memqa.cli.job import parse_settings

PEOPLE = ["Mary", "John", "Sandra", "Daniel"]
NEW_PLACES = ["boat shed", "music hall", "wine cellar", "tennis court", "bus stop", "reading room"]
SIDE_OF = {
    "kitchen": "indoors",
    "office": "indoors",
    "bedroom": "indoors",
    "garden": "outdoors",
    "park": "outdoors",
}


def story(rng, verbs, places):
    """Its text, and where it leaves each person who has moved."""
    sentences = []
    whereabouts = {}
    while len(sentences) < 3 or not whereabouts or (len(sentences) < 8 and rng.random() < 0.7):
        person, verb, place = rng.choice(PEOPLE), rng.choice(verbs), rng.choice(places)
        sentences.append(f"{person} {verb} the {place}.")
        if verb != "pointed to":
            whereabouts[person] = place
    return " ".join(sentences), whereabouts


def new_verbs(rng):
    text, whereabouts = story(rng, ["cycled to", "pointed to"], NEW_PLACES)
    person = rng.choice(list(whereabouts))
    return mq.Example(f"Where is {person}?", text, whereabouts[person])


def new_question(rng):
    text, whereabouts = story(rng, ["went to", "moved to"], list(SIDE_OF))
    person = rng.choice(list(whereabouts))
    return mq.Example(f"How is {person} placed?", text, SIDE_OF[whereabouts[person]])


CASES = {"verbs": new_verbs, "question": new_question}


def stories(case, seed, count=150):
    """Training and test examples, which share no story."""
    rng = random.Random(seed)
    train = [CASES[case](rng) for _ in range(count)]
    told = {example.context for example in train}
    others = [CASES[case](rng) for _ in range(600)]
    return train, [example for example in others if example.context not in told][:500]


def mean_on_babi(answerer, questions):
    tests = (babi.read(task, "test")[:questions] for task in babi.TASKS)
    return statistics.mean(answerer.evaluate(test)["accuracy"] for test in tests)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", choices=CASES)
    parser.add_argument("--seeds", nargs="+", type=int, default=[1])
    parser.add_argument("--model", default="babi", help="a model folder, in place of the zoo's")
    parser.add_argument("--questions", type=int, default=1000, help="of each bAbI task")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a training setting")
    arguments = parser.parse_args()
    _, settings = parse_settings(arguments.set, catalog.architecture("story"))

    original = mq.load(arguments.model)
    known_before = mean_on_babi(original, arguments.questions)
    for case in arguments.cases:
        for seed in arguments.seeds:
            train, test = stories(case, seed)
            keras.utils.set_random_seed(seed)
            answerer = mq.load(arguments.model)
            start = time.process_time()
            history = answerer.fit(train, seed=seed, verbose=False, **settings)
            seconds = time.process_time() - start
            new_before, new_after = (one.evaluate(test)["accuracy"] for one in (original, answerer))
            print(
                f"{case}, seed {seed}: new stories {new_before:.1%} -> {new_after:.1%}, "
                f"bAbI {known_before:.1%} -> {mean_on_babi(answerer, arguments.questions):.1%}; "
                f"{len(history)} epochs in {history[-1]['run']} runs, {seconds:.0f} s of CPU",
                flush=True,
            )


if __name__ == "__main__":
    main()
