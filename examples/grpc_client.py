"""Asks TF Serving over gRPC. It needs tensorflow-serving-api; docs/serving.md starts the server.

python examples/grpc_client.py localhost:8500 plants "How tall is lavender?"
python examples/grpc_client.py localhost:8500 rooms "Where is Ana?" "Ana entered the lab."
"""

import sys

import grpc
import tensorflow as tf
from tensorflow_serving.apis import predict_pb2, prediction_service_pb2_grpc

address, model, question, *story = sys.argv[1:]
request = predict_pb2.PredictRequest(model_spec={"name": model, "signature_name": "serving_default"})
request.inputs["question"].CopyFrom(tf.make_tensor_proto([question]))
if story:
    request.inputs["context"].CopyFrom(tf.make_tensor_proto([" ".join(story)]))
with grpc.insecure_channel(address) as channel:
    response = prediction_service_pb2_grpc.PredictionServiceStub(channel).Predict(request, timeout=30)

reply = {name: tf.make_ndarray(column)[0] for name, column in response.outputs.items()}
answer = reply["answer"].decode()
print(f"{answer}  (confidence {reply['confidence']:.0%})" if answer else "No answer.")
for text, weight in zip(reply["evidence"], reply["evidence_weight"], strict=True):
    if text:
        print(f"  {weight:4.0%}  {text.decode()}")
