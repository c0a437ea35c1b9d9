"""TF Builder's rehearsal: one CUDA kernel that shows whether a toolchain works. It is not TensorFlow."""

# The types are in comments because old releases are built for Python 2.7.

import ctypes
import os

_library = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libkernel.so"))
_library.rehearsal_run.restype = ctypes.c_char_p


def is_built_with_cuda():
    # type: () -> bool
    return hasattr(_library, "rehearsal_uses_cuda")


def gpu_count():
    # type: () -> int
    """The number of GPUs that the driver offers."""
    return int(_library.rehearsal_gpu_count())


def run(values, gpu=0):
    # type: (list[float], int) -> list[float]
    """Squares each value and adds its index, on a GPU if it was built with CUDA."""
    array = (ctypes.c_float * len(values))(*values)
    problem = _library.rehearsal_run(gpu, array, len(values))
    if problem:
        raise RuntimeError(problem.decode())
    return list(array)
