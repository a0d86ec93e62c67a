import os

from keras_memqa import startup
from tests.processes import python

LOAD = """
import os, gc
del os.environ["TF_CPP_MIN_LOG_LEVEL"]
import keras_memqa as mq
assert mq.load("plants").task.name == "knowledge"
assert gc.isenabled()
"""
AS_A_COMMAND = """
import atexit, sys
from keras_memqa.cli import main
atexit.register(lambda: print("cleaned up", end=""))
sys.argv[1:] = ["zoo"]
main()
"""
OPTIONAL_IMPORT = """
from keras_memqa.cli import process
process.start_quickly()
import keras
assert keras.has_scipy is False
import scipy
"""


def test_loading_prints_nothing():
    loaded = python("-c", LOAD)
    assert (loaded.stdout, loaded.stderr) == ("", "")


def test_only_tensorflows_early_notes_are_held_back(capfd):
    with startup._without_early_notes():
        os.write(2, b"I0000 00:00:1.2 34 port.cc:153] a note\nanother thread's warning\n")
    assert capfd.readouterr().err == "another thread's warning\n"


def test_a_log_level_of_the_users_stands():
    shown = "import os, keras_memqa; print(os.environ['TF_CPP_MIN_LOG_LEVEL'])"
    assert python("-c", shown, TF_CPP_MIN_LOG_LEVEL="1").stdout == "1\n"


def test_a_command_runs_its_exit_handlers_and_loses_no_output():
    printed = python("-c", AS_A_COMMAND).stdout
    assert "plants" in printed
    assert printed.endswith("cleaned up")


def test_a_command_hides_optional_packages_only_while_keras_is_imported(write, tmp_path):
    write("scipy.py", "")
    write("keras.py", "try:\n import scipy\n has_scipy = True\nexcept ImportError:\n has_scipy = False\n")
    python("-c", OPTIONAL_IMPORT, cwd=tmp_path)
