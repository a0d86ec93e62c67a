"""What the ids of a model's weights stand for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from keras_memqa.tensors.types import UNKNOWN
from keras_memqa.text.vocabulary import is_removed

KINDS = ("words", "labels", "pieces", "entities", "relations")


def _as_unknown(words: Sequence[str]) -> Sequence[int]:
    return [UNKNOWN for _ in words]


def _as_spelled(names: Sequence[str]) -> Sequence[object]:
    return names


class Numbering(NamedTuple):
    """The text behind each of a task's ids, in their order. No list has a text twice.

    Attributes:
        words: The vocabulary's entries.
        labels: The whole answers.
        pieces: The vocabulary of a pretrained encoder in the model.
        entities, relations: Those with a vector of their own.
        unseen_ids: The id that the task gives each of some words which it lacks; 0 if it leaves one out.
        identify: For some names of entities, values that are equal where the task takes them for one.
    """

    words: Sequence[str] = ()
    labels: Sequence[str] = ()
    pieces: Sequence[str] = ()
    entities: Sequence[str] = ()
    relations: Sequence[str] = ()
    unseen_ids: Callable[[Sequence[str]], Sequence[int]] = _as_unknown
    identify: Callable[[Sequence[str]], Sequence[object]] = _as_spelled

    def difference(self, trained: "Numbering") -> str | None:
        """In words, the first way in which these ids do not mean what a model was `trained` with."""
        for kind in KINDS:
            own = getattr(self, kind)
            others = getattr(trained, kind)
            if len(own) != len(others):
                return f"it has {len(own):,} {kind}, and the model {len(others):,}"
            identify = self.identify if kind == "entities" else _as_spelled
            if changed := _changed(own, others, identify):
                return f"among its {kind}, {changed[0]!r} stands where the model has {changed[1]!r}"
        return None


def _changed(
    texts: Sequence[str], others: Sequence[str], identify: Callable[[Sequence[str]], Sequence[object]]
) -> tuple[str, str] | None:
    """The first two texts that share a place and differ. A place that an update has blanked fits any."""
    pairs = [
        (text, other)
        for text, other in zip(texts, others, strict=True)
        if text != other and not is_removed(text) and not is_removed(other)
    ]
    if not pairs:
        return None
    meanings = identify([text for text, _ in pairs])
    other_meanings = identify([other for _, other in pairs])
    compared = zip(pairs, meanings, other_meanings, strict=True)
    return next((pair for pair, meaning, other in compared if meaning != other), None)
