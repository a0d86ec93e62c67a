import re

import pytest

from keras_memqa.data import generate_stories
from keras_memqa.data.generator import KINDS, OBJECTS
from keras_memqa.errors import InputError


def reread(example):
    """Answers from the text alone."""
    place, carried, visited = {}, {}, {thing: [] for thing in OBJECTS}
    for who, verb, noun in re.findall(r"(\w+) ([a-z ]+) the (\w+)\.", example.context):
        bag = carried.setdefault(who, [])
        if verb in ("took", "picked up"):
            bag.append(noun)
        elif noun in OBJECTS:
            bag.remove(noun)
        else:
            place[who] = noun
        for thing in bag:
            if visited[thing][-1:] != [place[who]]:
                visited[thing].append(place[who])
    match example.question[:-1].split():
        case ["Where", "is", "the", thing]:
            return visited[thing][-1]
        case ["Where", "is", who]:
            return place[who]
        case ["Where", "was", "the", thing, "before", "the", after]:
            return visited[thing][visited[thing].index(after) - 1]
        case ["Is", who, "in", "the", where]:
            return "yes" if place[who] == where else "no"
        case ["How", *_, who, "carrying"]:
            return ["none", "one", "two", "three"][len(carried[who])]
        case [*_, who, "carrying"]:
            return ", ".join(carried[who]) or "nothing"


@pytest.mark.parametrize("kind", KINDS)
def test_answers_follow_from_the_story_and_splits_share_nothing(kind):
    train, test = generate_stories(kind, (200, 100), sentences=(3, 16))
    assert (len(train), len(test)) == (200, 100)
    assert not {example.context for example in train} & {example.context for example in test}
    assert all(example.answers == (reread(example),) for example in train + test)
    assert len({example.answers for example in train}) > 1


@pytest.mark.parametrize(("kind", "count"), [("location", 1), ("two_facts", 2), ("three_facts", 3)])
def test_the_last_supporting_fact_names_the_answer(kind, count):
    for example in generate_stories(kind, [100])[0]:
        assert len(set(example.supporting)) == count
        assert example.answers[0] in example.context.split(".")[example.supporting[-1] - 1]


def test_the_seed_decides_and_a_small_world_runs_out():
    assert (
        generate_stories(sizes=[5], seed=1)
        == generate_stories(sizes=[5], seed=1)
        != generate_stories(sizes=[5])
    )
    with pytest.raises(InputError, match="too few"):
        generate_stories(sentences=(1, 1))
