"""The example clients, against stand-ins for TF Serving that hand each request to the real export."""

import json
import runpy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import grpc
import pytest
import tensorflow as tf
from tensorflow_serving.apis import predict_pb2, prediction_service_pb2_grpc

from tests.processes import ROOT


@pytest.fixture(scope="module")
def signatures(rooms, tmp_path_factory):
    loaded = tf.saved_model.load(str(rooms.export(tmp_path_factory.mktemp("rooms"))))
    yield loaded.signatures  # noqa: PT022, since `loaded` must outlive them


@pytest.fixture
def rest(signatures):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            assert self.path == "/v1/models/rooms:predict"
            rows = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["instances"]
            outputs = signatures["serving_default"](
                **{k: tf.constant([row[k] for row in rows]) for k in rows[0]}
            )
            replies = [{k: v.numpy().tolist()[row] for k, v in outputs.items()} for row in range(len(rows))]
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"predictions": replies}, default=bytes.decode).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield server.server_port
        server.shutdown()


@pytest.fixture(name="grpc")
def grpc_server(signatures):
    class Service(prediction_service_pb2_grpc.PredictionServiceServicer):
        def Predict(self, request, _):
            assert request.model_spec.name == "rooms"
            inputs = {name: tf.constant(tf.make_ndarray(tensor)) for name, tensor in request.inputs.items()}
            outputs = signatures[request.model_spec.signature_name](**inputs)
            return predict_pb2.PredictResponse(
                outputs={k: tf.make_tensor_proto(v) for k, v in outputs.items()}
            )

    server = grpc.server(ThreadPoolExecutor(1))
    prediction_service_pb2_grpc.add_PredictionServiceServicer_to_server(Service(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    yield port
    server.stop(None)


@pytest.mark.parametrize("protocol", ["rest", "grpc"])
def test_a_client_s_request_fits_the_signature(protocol, request, monkeypatch, capsys):
    address = f"127.0.0.1:{request.getfixturevalue(protocol)}"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(
        sys, "argv", ["", address, "rooms", "Where is Ana?", "Zoë left. Ana entered the lab."]
    )
    runpy.run_path(str(ROOT / "examples" / f"{protocol}_client.py"))
    printed = capsys.readouterr().out
    assert printed.startswith("lab  (confidence")
    assert "%  Ana entered the lab." in printed
