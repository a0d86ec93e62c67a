"""The paths and the JSON of TF Serving's REST API, for a signature whose every input is `string [batch]`."""

import base64
import json
import re
import reprlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote

from keras_memqa.errors import InputError

SIGNATURE = "serving_default"
MOST_ROWS = 2000

_MODEL = r"(?i)/v1/models/(?P<name>[^/:]+)(?:/versions/(?P<version>\d{1,18})|/labels/(?P<label>[^/:]+))?"
_PATHS = {
    "POST": re.compile(_MODEL + r":(?P<action>classify|regress|predict)"),
    "GET": re.compile(_MODEL + r"(?:/(?P<action>metadata))?"),
}
_DTYPES = {"string": "DT_STRING", "float32": "DT_FLOAT"}

# One string for each of the task's `request_fields`.
Row = tuple[bytes, ...]


class Target(NamedTuple):
    """What a path asks for. `action` is `predict`, `metadata` or `status`."""

    name: str
    version: int | None
    action: str

    def not_found(self) -> str:
        if self.action != "status":
            asked = f"Latest({self.name})"
            if self.version is not None:
                asked = f"Specific({self.name}, {self.version})"
            return f"Servable not found for request: {asked}"
        if self.version is None:
            return f"Could not find any versions of model {self.name}"
        return f"Could not find version {self.version} of model {self.name}"


def read_target(method: str, raw_path: str) -> Target:
    parts = _PATHS[method].fullmatch(raw_path) if method in _PATHS else None
    if not parts:
        raise InputError(f"Malformed request: {method} {raw_path}")
    if parts["label"]:
        raise InputError(f"Unrecognized servable version label: {unquote(parts['label'])}")
    action = parts["action"] or "status"
    if action not in ("predict", "metadata", "status"):
        raise InputError(f"This model has no signature for {action!r}; use :predict")
    return Target(unquote(parts["name"]), int(parts["version"]) if parts["version"] else None, action)


def read_object(body: bytes) -> dict[str, Any]:
    try:
        document = json.loads(body.decode())
    except RecursionError:
        raise InputError("JSON Parse error: The document is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"JSON Parse error: {error if body else 'The document is empty'}") from None
    if not isinstance(document, dict):
        raise InputError(f"JSON Value: {reprlib.repr(document)} Is not object")
    return document


def read_rows(request: dict[str, Any], limits: Mapping[str, int]) -> list[Row]:
    """The rows of a `:predict` request in either format. `limits` has each input's most bytes, in order."""
    signature = request.get("signature_name", "")
    if not isinstance(signature, str):
        raise InputError("'signature_name' key must be a string value.")
    if signature not in ("", SIGNATURE):
        raise InputError(f'Serving signature name: "{signature[:100]}" not found in signature def')
    if "instances" in request and "inputs" in request:
        raise InputError(
            "Not formatted correctly expecting only one of 'inputs' or 'instances' keys to exist"
        )
    if "instances" in request:
        columns = _columns_of_instances(request["instances"], list(limits))
    elif "inputs" in request:
        columns = _columns_of_inputs(request["inputs"], list(limits))
    else:
        raise InputError("Missing 'inputs' or 'instances' key")
    strings = [
        [read_string(value, f"'{name}' of row {row}", limit) for row, value in enumerate(columns[name])]
        for name, limit in limits.items()
    ]
    return list(zip(*strings, strict=True))


def _columns_of_instances(instances: Any, names: Sequence[str]) -> dict[str, list[Any]]:
    _check_list(instances, "instances")
    if not instances:
        raise InputError("No values in 'instances' array")
    if not _names_inputs(instances[0]):
        return {_only_input(names, "instances"): instances}
    for row, instance in enumerate(instances):
        if not _names_inputs(instance) or instance.keys() != set(names):
            raise InputError(
                f"Failed to process element: {row} of 'instances' list. JSON object: "
                f"{reprlib.repr(instance)} keys must be equal to: {','.join(sorted(names))}"
            )
    return {name: [instance[name] for instance in instances] for name in names}


def _columns_of_inputs(inputs: Any, names: Sequence[str]) -> dict[str, list[Any]]:
    columns = inputs if _names_inputs(inputs) else {_only_input(names, "inputs"): inputs}
    for name in names:
        if name not in columns:
            raise InputError(f"Missing named input: {name} in 'inputs' object.")
        _check_list(columns[name], name)
    if len({len(columns[name]) for name in names}) > 1:
        raise InputError(f"The inputs {', '.join(names)} must be lists of the same length")
    return columns


def _only_input(names: Sequence[str], key: str) -> str:
    """A model's only input need not be named."""
    if len(names) > 1:
        raise InputError(
            f"'{key}' is a plain value or list, but this model has the inputs {', '.join(names)}"
        )
    return names[0]


def _check_list(value: Any, key: str) -> None:
    if not isinstance(value, list):
        raise InputError(f"Expecting '{key}' to be a list, with a value for each row")
    if len(value) > MOST_ROWS:
        raise InputError(f"'{key}' has {len(value):,} rows, and a request may have {MOST_ROWS:,}")


def _names_inputs(value: Any) -> bool:
    return isinstance(value, dict) and not is_base64(value)


def is_base64(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == {"b64"} and isinstance(value["b64"], str)


def read_string(value: Any, called: str, limit: int) -> bytes:
    """The bytes of a JSON string, or of `{"b64": ...}`, which may have line breaks and lack its padding."""
    if not is_base64(value) and not isinstance(value, str):
        raise InputError(f"{called}: JSON Value: {reprlib.repr(value)} is not of expected type: string")
    try:
        if isinstance(value, str):
            string = value.encode()
        else:
            digits = "".join(value["b64"].split())
            string = base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True)
    except UnicodeEncodeError:
        raise InputError(f"{called}: The surrogate pair in string is invalid") from None
    except ValueError:
        raise InputError(f"{called}: Unable to base64 decode") from None
    if len(string) > limit:
        raise InputError(f"{called} is over the limit of {limit:,} bytes")
    return string


def prediction(request: dict[str, Any], outputs: Mapping[str, list[Any]]) -> dict[str, Any]:
    """By rows or by columns, as the request was."""
    if "inputs" in request:
        return {"outputs": outputs}
    rows = zip(*outputs.values(), strict=True)
    return {"predictions": [dict(zip(outputs, row, strict=True)) for row in rows]}


def version_status(number: int, error: str = "") -> dict[str, Any]:
    return {
        "version": str(number),
        "state": "END" if error else "AVAILABLE",
        "status": {"error_code": "UNKNOWN" if error else "OK", "error_message": error},
    }


def metadata(name: str, number: int, inputs: Mapping[str, Any], outputs: Mapping[str, Any]) -> dict[str, Any]:
    """`inputs` and `outputs` hold a `tf.TensorSpec` for each name."""
    signature = {
        "inputs": {name: _tensor_info(f"{SIGNATURE}_{name}:0", spec) for name, spec in inputs.items()},
        "outputs": {name: _tensor_info(f"{name}:0", spec) for name, spec in outputs.items()},
        "method_name": "tensorflow/serving/predict",
        "defaults": {},
    }
    return {
        "model_spec": {"name": name, "signature_name": "", "version": str(number)},
        "metadata": {"signature_def": {"signature_def": {SIGNATURE: signature}}},
    }


def _tensor_info(name: str, spec: Any) -> dict[str, Any]:
    axes = [{"size": "-1" if size is None else str(size), "name": ""} for size in spec.shape]
    return {
        "dtype": _DTYPES[spec.dtype.name],
        "tensor_shape": {"dim": axes, "unknown_rank": False},
        "name": name,
    }
