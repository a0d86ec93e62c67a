"""One loaded model, ready for requests."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import tensorflow as tf

from keras_memqa.serving.local.batches import BATCH_ROWS, Batcher
from keras_memqa.serving.local.overview import overview_of
from keras_memqa.serving.local.rest import Row

if TYPE_CHECKING:
    from keras_memqa.answerer import Answerer

# One row of each output, padded to the longest of its batch.
Reply = dict[str, Any]

# A request may have this, beside one row at the task's limits in base64.
_SPARE_BODY_BYTES = 8_000_000


class Version:
    """An answerer whose graph has been traced and run, so that no request waits for that.

    Attributes:
        number: 1 for the model that the server began with, and one more for each update.
        limits: The most bytes of each input, in the graph's order.
        most_body_bytes: The same for a whole request.
        overview: What the page says of the model's knowledge.
    """

    def __init__(self, number: int, answerer: "Answerer") -> None:
        self.number = number
        self.answerer = answerer
        self.limits = {name: answerer.task.limits[name] for name in answerer.task.request_fields}
        self.most_body_bytes = _SPARE_BODY_BYTES + sum(self.limits.values()) * 4 // 3
        self.batcher = Batcher(self.replies)
        # This warms the graph up, and shows the least width of each output.
        (self._empty_reply,) = self.replies([(b"",) * len(self.limits)])
        self.overview = overview_of(answerer)

    def replies(self, rows: Sequence[Row]) -> list[Reply]:
        replies = []
        for start in range(0, len(rows), BATCH_ROWS):
            columns = zip(*rows[start : start + BATCH_ROWS], strict=True)
            response = self._exported(*(tf.constant(column, tf.string) for column in columns))
            arrays = [tensor.numpy() for tensor in response.values()]
            replies += [dict(zip(response, row, strict=True)) for row in zip(*arrays, strict=True)]
        return replies

    def outputs(self, replies: Sequence[Reply]) -> dict[str, list[Any]]:
        """One request's outputs for JSON, padded to its own longest row, whatever it was batched with."""
        widths = {
            name: max([len(empty), *(_unpadded_length(reply[name]) for reply in replies)])
            for name, empty in self._empty_reply.items()
            if np.ndim(empty)
        }
        # A piece of evidence may have a weight of 0, or no heading, and that is no padding.
        widths |= {name: widths["evidence"] for name in widths if name.startswith("evidence_")}
        return {
            name: [_for_json(reply[name], widths.get(name)) for reply in replies]
            for name in self._empty_reply
        }

    @functools.cached_property
    def signature(self) -> tuple[dict[str, tf.TensorSpec], dict[str, tf.TensorSpec]]:
        """The export's inputs and outputs. Only tracing tells which of their widths are fixed."""
        inputs = self.answerer.task.signature
        traced = tf.function(self._exported, autograph=False).get_concrete_function(*inputs)
        outputs = {
            name: tf.TensorSpec(tensor.shape, tensor.dtype)
            for name, tensor in traced.structured_outputs.items()
        }
        return {spec.name: spec for spec in inputs}, outputs

    def _exported(self, *columns: tf.Tensor) -> dict[str, tf.Tensor]:
        response = self.answerer.respond(*columns)
        return {name: response[name] for name in self.answerer.task.exported}


def _unpadded_length(row: np.ndarray) -> int:
    filled = np.flatnonzero(row)
    return int(filled[-1]) + 1 if len(filled) else 0


def _for_json(value: Any, width: int | None) -> Any:
    if width is None:
        return _scalar_for_json(value)
    padding = "" if value.dtype == object else 0.0
    return [*map(_scalar_for_json, value[:width]), *[padding] * (width - len(value))]


def _scalar_for_json(value: bytes | np.float32) -> str | float:
    """A float32 has the few digits that tell it apart, and not those of a float64."""
    return value.decode(errors="replace") if isinstance(value, bytes) else float(str(value))
