"""Importing TensorFlow without its log lines, and in less time."""

import gc
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_LOG_LEVEL = "TF_CPP_MIN_LOG_LEVEL"
_FATAL_ONLY = "3"
# TensorFlow writes these while it loads, before it has read its log level.
_EARLY_NOTE = re.compile(rb"^(WARNING: All log messages before absl::InitializeLog|I0000 00:00:).*\n", re.M)


def lower_log_level() -> None:
    """Leaves TensorFlow's C++ side only its fatal messages, unless the user has asked for others."""
    if "tensorflow" not in sys.modules and not os.environ.get("KERAS_MEMQA_DEBUG"):
        os.environ.setdefault(_LOG_LEVEL, _FATAL_ONLY)


@contextmanager
def importing() -> Iterator[None]:
    """For an import that may be the first of TensorFlow."""
    with collecting_no_garbage(), ExitStack() as quiet:
        if "tensorflow" not in sys.modules and os.environ.get(_LOG_LEVEL, "0") != "0":
            with suppress(OSError):  # where there is no temporary folder, or no standard error
                quiet.enter_context(_without_early_notes())
        yield


@contextmanager
def collecting_no_garbage() -> Iterator[None]:
    """Importing, loading and tracing make a million objects that stay, which Python would search often."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def _without_early_notes() -> Iterator[None]:
    """Holds back what is written to descriptor 2, and then passes on all but those notes."""
    with open(os.dup(2), "wb") as stderr, tempfile.TemporaryFile() as held:
        os.dup2(held.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)
            held.seek(0)
            stderr.write(_EARLY_NOTE.sub(b"", held.read()))
