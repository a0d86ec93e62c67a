from tests.processes import ROOT, python

# With None in its place, importing TensorFlow fails as if it were not installed.
WITHOUT_TENSORFLOW = """
import sys
sys.modules["tensorflow"] = None
import keras, pytest, keras_memqa.layers, keras_memqa.models
assert keras.backend.backend() == "jax"
# JAX compiles every case, so saving and most of half precision are left to TensorFlow.
chosen = "not round_trip and not bfloat16 and (not float16 or Memory or Reader)"
sys.exit(pytest.main(["-q", "-k", chosen, "tests/layers/test_contract.py", "tests/layers/test_scan.py"]))
"""


def test_the_contract_holds_on_jax_without_tensorflow():
    quick = {"JAX_DISABLE_MOST_OPTIMIZATIONS": "1"}
    assert " passed" in python("-c", WITHOUT_TENSORFLOW, cwd=ROOT, KERAS_BACKEND="jax", **quick).stdout
