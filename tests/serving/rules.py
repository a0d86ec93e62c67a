"""What TF Serving asks of a SavedModel, from its source and its guides."""

from pathlib import Path

import tensorflow as tf
from tensorflow_serving.apis import prediction_log_pb2

from tests.serving.c_api import graph_of, signature_of

# TF Serving links this beside TensorFlow's own ops. It also links `CaseFoldUTF8` and `NormalizeUTF8`,
# but 2.20 does so without ICU's data, and so no export may hold those.
TEXT_OPS = {"WordpieceTokenizeWithOffsets"}


def nodes_of(graph):
    return [*graph.node, *(node for function in graph.library.function for node in function.node_def)]


def text_ops_of(version):
    """The ops that are not TensorFlow's own."""
    return {node.op for node in nodes_of(graph_of(version).graph_def)} - set(dir(tf.raw_ops))


def check_server_rules(version):
    graph = graph_of(version).graph_def
    nodes = nodes_of(graph)
    ops = {node.op for node in nodes}
    assert text_ops_of(version) <= TEXT_OPS
    assert not [op for op in ops if "PyFunc" in op or op.startswith(("Xla", "Cudnn", "Collective"))]
    assert not any(function.attr["_XlaMustCompile"].b for function in graph.library.function)
    half = {tf.float16.as_datatype_enum, tf.bfloat16.as_datatype_enum}
    assert not [node.name for node in nodes if any(value.type in half for value in node.attr.values())]

    signature = signature_of(version)
    # Batching pads unequal inputs with their first element, so each must be one string a row.
    for tensor in signature.inputs.values():
        assert (tensor.dtype, tf.TensorShape(tensor.tensor_shape).as_list()) == (tf.string, [None])
    # REST needs a batch axis and a JSON type, drops a lone output's name, and encodes `*_bytes`.
    assert len(signature.outputs) > 1
    for name, tensor in signature.outputs.items():
        assert tensor.dtype in (tf.string, tf.float32)
        assert tf.TensorShape(tensor.tensor_shape).as_list()[0] is None
        assert not name.endswith("_bytes")
    assert all(set(request) == set(signature.inputs) for request in warm_up_requests(version))


def warm_up_requests(version):
    records = tf.data.TFRecordDataset(str(Path(version, "assets.extra", "tf_serving_warmup_requests")))
    logs = [prediction_log_pb2.PredictionLog.FromString(record.numpy()) for record in records]
    assert 1 <= len(logs) <= 1000
    assert {log.predict_log.request.model_spec.signature_name for log in logs} == {"serving_default"}
    return [
        {
            name: [text.decode() for text in tensor.string_val]
            for name, tensor in log.predict_log.request.inputs.items()
        }
        for log in logs
    ]
