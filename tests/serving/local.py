"""The local server in a thread, and a stand-in for its model."""

import contextlib
import http.client
import json
import socket
import threading
from types import SimpleNamespace

import tensorflow as tf

from keras_memqa.serving.local.app import build_app, server_for
from keras_memqa.serving.local.watcher import Watcher


class Splitter:
    """Answers with its mark and the inputs joined by `+`. The evidence is their words."""

    def __init__(self, fields=("question",), mark=""):
        exported = ("answer", "confidence", "evidence", "evidence_weight")
        limits = dict.fromkeys(fields, 100)
        self.task = SimpleNamespace(name="splitter", request_fields=fields, exported=exported, limits=limits)
        self.task.resources = []
        self.mark = mark
        self.batch_sizes = []

    def respond(self, *columns):
        self.batch_sizes.append(len(columns[0]))
        joined = tf.strings.join(columns, "+")
        words = tf.strings.split(joined).to_tensor()
        return {
            "answer": self.mark + joined,
            "confidence": tf.fill(tf.shape(joined), 0.1),
            "evidence": words,
            "evidence_weight": tf.cast(tf.strings.length(words) > 1, tf.float32),
            "inner": joined,
        }


class Client:
    def __init__(self, port, watcher=None):
        self.port = port
        self.url = f"http://127.0.0.1:{port}/"
        self.watcher = watcher

    def send(self, path, body=None, headers=None, method=None):
        """The status, and the JSON or else the text."""
        if isinstance(body, dict):
            body = json.dumps(body)
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        ) as connection:
            connection.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
            response = connection.getresponse()
            text = response.read().decode()
        is_json = response.headers["Content-Type"] == "application/json"
        return response.status, json.loads(text) if is_json else text

    def predict(self, body, **options):
        return self.send("/v1/models/m:predict", body, **options)


@contextlib.contextmanager
def serving(folder, load, token=None, name="m"):
    """Updates are taken up only by `client.watcher.refresh()`."""
    watcher = Watcher(folder, load)
    server = server_for(build_app(watcher, name, "127.0.0.1", token))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield Client(listener.getsockname()[1], watcher)
        finally:
            server.should_exit = True
            thread.join()
