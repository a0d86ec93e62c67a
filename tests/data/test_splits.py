import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data import Example, audit, hold_out, read_examples


@given(st.lists(st.integers(1, 6), min_size=2, max_size=40), st.integers(0, 9))
def test_no_story_is_on_both_sides_even_as_it_grows(lengths, seed):
    examples = [
        Example("Who?", f"Story {story} begins." + " It goes on." * told, (str(story),))
        for story, length in enumerate(lengths)
        for told in range(length)
    ]
    train, valid = hold_out(examples, seed=seed)
    assert train
    assert valid
    assert len(train) + len(valid) == len(examples)
    assert not {example.answers for example in train} & {example.answers for example in valid}


def test_audit_counts_unique_examples_whatever_their_case_and_spacing():
    train = [Example("Who?", "Ana  left.", ("Ana",)), Example("who?", "ana left.", ("ana",)), Example("Why?")]
    test = [Example("Who?", "Ana left.", ("Ana",)), Example("Who?", "Ana left.", ("Bo",)), Example("How?")]
    assert audit(train, test) == {"train_unique": 2, "test_unique": 3, "overlap": 1}


@pytest.mark.parametrize(
    ("task", "published"),
    [(4, [919, 933, 124]), (15, [695, 678, 0]), (17, [627, 632, 11]), (18, [654, 602, 0])],
)
def test_audit_gives_the_published_figures(babi_folder, task, published):
    sides = [
        read_examples(babi_folder.glob(f"qa{task}_*_{split}.txt"), "babi") for split in ("train", "test")
    ]
    assert list(audit(*sides).values()) == published
