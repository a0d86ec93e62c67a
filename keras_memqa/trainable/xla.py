"""XLA's settings for a CPU, on which a small model takes longer to compile than to train."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

# With these a step compiles sooner, and runs no slower. XLA's older emitters compile sooner still, but copy
# a loop's whole output at each step. XLA ignores an extra option that it lacks.
_FLAGS = "--xla_backend_extra_options=xla_cpu_disable_tiled_emitter=true,xla_cpu_disable_loop_unrolling=true"
# But it aborts the process at a flag that it lacks, so this one is only for releases known to have it.
_FLAGS_OF_RELEASE = {"2.22": "--xla_cpu_opt_preset=FAST_COMPILE"}


@contextmanager
def compiling_quickly(tensorflow_version: str) -> Iterator[None]:
    """Sets `XLA_FLAGS`, unless the user has. TensorFlow reads them once, when it first compiles.

    Afterwards they are taken away, since JAX and other programs read the same variable.
    """
    if "XLA_FLAGS" in os.environ:
        yield
        return
    release = ".".join(tensorflow_version.split(".")[:2])
    os.environ["XLA_FLAGS"] = f"{_FLAGS} {_FLAGS_OF_RELEASE.get(release, '')}"
    try:
        yield
    finally:
        os.environ.pop("XLA_FLAGS", None)
