"""Loads and runs SavedModels through TensorFlow's C API, as TF Serving does.

The process imports neither TensorFlow's Python package nor keras_memqa. `served` starts it.
"""

import ctypes
import importlib.util
import json
import math
import subprocess
import sys
from ctypes import POINTER, c_char_p, c_float, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path

STRING, STRING_SIZE = 7, 24


def graph_of(version):
    from tensorflow.core.protobuf import saved_model_pb2

    return saved_model_pb2.SavedModel.FromString(Path(version, "saved_model.pb").read_bytes()).meta_graphs[0]


def signature_of(version):
    return graph_of(version).signature_def["serving_default"]


def served(*requests, packages=None):
    """For each `(version, columns of strings)`, the outputs as lists.

    `packages` is a folder that holds another release's `tensorflow` and `tensorflow_text`.
    """
    jobs = []
    for version, columns in requests:
        signature = signature_of(version)
        assert set(columns) == set(signature.inputs)
        inputs = {signature.inputs[name].name: column for name, column in columns.items()}
        jobs.append([str(version), inputs, {name: tensor.name for name, tensor in signature.outputs.items()}])
    packages = packages or Path(importlib.util.find_spec("tensorflow").origin).parents[1]
    result = subprocess.run(
        [sys.executable, __file__, packages], input=json.dumps(jobs), capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr[-3000:]
    return json.loads(result.stdout)


class Output(ctypes.Structure):
    _fields_ = (("operation", c_void_p), ("index", c_int))


class TensorFlow:
    def __init__(self, packages):
        for name in ("framework", "cc"):
            ctypes.CDLL(str(next(packages.glob(f"tensorflow/libtensorflow_{name}.*2*"))), ctypes.RTLD_GLOBAL)
        self.library = ctypes.CDLL(None)
        self.status = self.call("NewStatus")
        # No other op of tensorflow-text is loaded, so an export that needs ICU's data fails here.
        word_pieces = next(packages.glob("tensorflow_text/python/ops/_wordpiece_tokenizer.*"))
        self.checked("LoadLibrary", str(word_pieces).encode())

    def call(self, name, *arguments, returns=c_void_p):
        function = getattr(self.library, "TF_" + name)
        function.restype = returns
        result = function(*arguments)
        return c_void_p(result) if returns is c_void_p else result

    def checked(self, name, *arguments):
        result = self.call(name, *arguments, self.status)
        assert not self.call("GetCode", self.status, returns=c_int), self.call(
            "Message", self.status, returns=c_char_p
        )
        return result

    def to_tensor(self, texts):
        count = len(texts)
        tensor = self.call("AllocateTensor", STRING, (c_int64 * 1)(count), 1, c_size_t(count * STRING_SIZE))
        for index, text in enumerate(texts):
            slot = c_void_p(self.call("TensorData", tensor).value + index * STRING_SIZE)
            content = text.encode(errors="surrogateescape")
            self.call("StringInit", slot)
            self.call("StringCopy", slot, content, c_size_t(len(content)))
        return tensor

    def to_list(self, tensor):
        rank = self.call("NumDims", tensor, returns=c_int)
        shape = [self.call("Dim", tensor, axis, returns=c_int64) for axis in range(rank)]
        data, count = self.call("TensorData", tensor), math.prod(shape)
        if self.call("TensorType", tensor, returns=c_int) == STRING:
            slots = [c_void_p(data.value + index * STRING_SIZE) for index in range(count)]
            sizes = [self.call("StringGetSize", slot, returns=c_size_t) for slot in slots]
            flat = [
                ctypes.string_at(self.call("StringGetDataPointer", slot), size).decode()
                for slot, size in zip(slots, sizes, strict=True)
            ]
        else:
            flat = ctypes.cast(data, POINTER(c_float))[:count]
        return flat if rank == 1 else [flat[row * shape[1] :][: shape[1]] for row in range(shape[0])]

    def run(self, version, inputs, outputs):
        graph, tags = self.call("NewGraph"), (c_char_p * 1)(b"serve")
        options = self.call("NewSessionOptions")
        session = self.checked(
            "LoadSessionFromSavedModel", options, None, version.encode(), tags, 1, graph, None
        )

        def ends(names):
            parts = [name.encode().split(b":") for name in names]
            return (Output * len(parts))(
                *((self.call("GraphOperationByName", graph, op), int(n)) for op, n in parts)
            )

        fed = (c_void_p * len(inputs))(*map(self.to_tensor, inputs.values()))
        got = (c_void_p * len(outputs))()
        wiring = [ends(inputs), fed, len(fed), ends(outputs.values()), got, len(got)]
        self.checked("SessionRun", session, None, *wiring, None, 0, None)
        return {name: self.to_list(c_void_p(tensor)) for name, tensor in zip(outputs, got, strict=True)}


if __name__ == "__main__":
    tensorflow = TensorFlow(Path(sys.argv[1]))
    print(json.dumps([tensorflow.run(*job) for job in json.load(sys.stdin)]))
    assert "tensorflow" not in sys.modules
