"""Requests that TF Serving runs before it takes a version into service."""

from collections.abc import Sequence
from pathlib import Path

import tensorflow as tf

# It gives none of the user's data away. Its accent takes it through the steps that ASCII text skips.
_TEXT = "This naïve request only warms the server up. What does it ask?"


def write_warm_up(version: Path, fields: Sequence[str]) -> None:
    """One example a request, since a server refuses a batch above its `max_batch_size`."""
    from tensorflow_serving.apis import prediction_log_pb2

    log = prediction_log_pb2.PredictionLog()
    log.predict_log.request.model_spec.signature_name = "serving_default"
    for field in fields:
        log.predict_log.request.inputs[field].CopyFrom(tf.make_tensor_proto([_TEXT]))
    (version / "assets.extra").mkdir()
    with tf.io.TFRecordWriter(str(version / "assets.extra" / "tf_serving_warmup_requests")) as records:
        records.write(log.SerializeToString())
