from importlib.util import find_spec

import pytest

from tests.processes import ROOT, python

# With None in its place, importing TensorFlow fails as if it were not installed.
WITHOUT_TENSORFLOW = """
import os, sys
sys.modules["tensorflow"] = None
import keras, pytest, keras_memqa.layers, keras_memqa.models
assert keras.backend.backend() == os.environ["KERAS_BACKEND"]
ignored = [f"--ignore=tests/layers/test_{name}.py" for name in ("backends", "through_time", "long_bilstm")]
sys.exit(pytest.main(["-q", "tests/layers", *ignored, *sys.argv[1:]]))
"""
# JAX compiles every case and every eager op, so what no backend can change is left to the others.
ON_JAX = ["under_xla and not float16", "batch_mates", "implicit_masks_of_queries", "test_scan"]
CHOSEN = {
    "jax": " or ".join(f"({tests})" for tests in ON_JAX),
    "torch": "",
}


@pytest.mark.parametrize("backend", CHOSEN)
def test_the_contract_holds_without_tensorflow(backend):
    if not find_spec(backend):
        pytest.skip(f"{backend} is not installed")
    environment = {"KERAS_BACKEND": backend, "JAX_DISABLE_MOST_OPTIMIZATIONS": "1"}
    result = python("-c", WITHOUT_TENSORFLOW, "-k", CHOSEN[backend], cwd=ROOT, **environment)
    assert " passed" in result.stdout
