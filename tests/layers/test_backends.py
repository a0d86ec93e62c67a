from tests.processes import ROOT, python

# With None in its place, importing TensorFlow fails as if it were not installed.
WITHOUT_TENSORFLOW = """
import sys
sys.modules["tensorflow"] = None
import keras, pytest, keras_memqa.layers, keras_memqa.models
assert keras.backend.backend() == "jax"
sys.exit(pytest.main(["-q", "tests/layers/test_contract.py", "tests/layers/test_scan.py"]))
"""


def test_the_contract_holds_on_jax_without_tensorflow():
    assert " passed" in python("-c", WITHOUT_TENSORFLOW, cwd=ROOT, KERAS_BACKEND="jax").stdout
