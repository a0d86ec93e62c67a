"""Keeping training, validation and test examples apart."""

import hashlib
import random
from collections.abc import Iterable, Sequence

from keras_memqa.data.example import Example, comparable


def hold_out(
    examples: Sequence[Example], share: float = 0.1, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Splits off about `share` of the examples, with no story on both sides.

    A story that goes on from another is the same story. With only one story, nothing is held out.
    """
    stories = _stories(examples)
    random.Random(seed).shuffle(stories)
    wanted = max(1, round(share * len(examples)))
    held_out: set[int] = set()
    for story in stories:
        if len(held_out) < wanted and len(held_out) + len(story) <= 1.5 * wanted:
            held_out.update(story)
    if len(stories) == 1:
        held_out.clear()
    elif not held_out and stories:
        smallest = min(stories, key=len)
        held_out.update(smallest)
    kept = [example for index, example in enumerate(examples) if index not in held_out]
    return kept, [examples[index] for index in sorted(held_out)]


def hold_out_by_text(
    examples: Sequence[Example], share: float, seed: int
) -> tuple[list[Example], list[Example]]:
    """Like `hold_out`, but a story's beginning decides its side, so that separate files agree on it."""
    kept: list[Example] = []
    held_out: list[Example] = []
    for story in _stories(examples):
        text = f"{seed} {comparable(examples[story[0]].about)}"
        digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=4).digest()
        side = held_out if int.from_bytes(digest) / 2**32 < share else kept
        side.extend(examples[index] for index in story)
    return kept, held_out


def _stories(examples: Sequence[Example]) -> list[list[int]]:
    texts = [comparable(example.about) + " " for example in examples]
    stories: list[list[int]] = []
    # In sorted order, a story's continuations directly follow its beginning.
    for index in sorted(range(len(texts)), key=texts.__getitem__):
        if stories and texts[index].startswith(texts[stories[-1][0]]):
            stories[-1].append(index)
        else:
            stories.append([index])
    return stories


def audit(train: Iterable[Example], test: Iterable[Example]) -> dict[str, int]:
    """Counts the unique (story, question, answer) tuples on each side, and those on both."""
    seen = {example.fingerprint() for example in train}
    asked = {example.fingerprint() for example in test}
    return {"train_unique": len(seen), "test_unique": len(asked), "overlap": len(seen & asked)}
