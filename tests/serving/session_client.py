"""Asks a SavedModel through TensorFlow's session loader, as TF Serving does, without keras_memqa.

python session_client.py FOLDER < request.json
"""

import json
import sys

import tensorflow as tf
import tensorflow_text  # noqa: F401  (registers the text ops)

sys.modules["keras_memqa"] = None

with tf.compat.v1.Session(graph=tf.Graph()) as session:
    meta_graph = tf.compat.v1.saved_model.loader.load(session, ["serve"], sys.argv[1])
    signature = meta_graph.signature_def["serving_default"]
    request = json.load(sys.stdin)
    response = session.run(
        {name: tensor.name for name, tensor in signature.outputs.items()},
        {tensor.name: request[name] for name, tensor in signature.inputs.items()},
    )
print(json.dumps({name: column.tolist() for name, column in response.items()}, default=bytes.decode))
