"""Written by TF Builder. When TensorFlow is imported, and only then, shows it what is in tfbuilder_cuda."""

# The types are in comments because old releases are built for Python 2.7.
import os
import sys

PACKAGES = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.join(PACKAGES, "tfbuilder_cuda")

# Each after those that it needs. TensorFlow asks for them by name, and gets what is loaded already.
LIBRARIES = """cudart nvJitLink nvrtc-builtins nvrtc cublasLt cublas cufft curand cusparse cusolver cupti
    cudnn nccl nvinfer nvinfer_plugin"""


def needs(name):
    # type: (str) -> list[str]
    """An adapted wheel lists what it needs here, since it may be installed by pip alone."""
    if not os.path.exists(os.path.join(ROOT, name)):
        return []
    with open(os.path.join(ROOT, name)) as lines:
        return lines.read().split()


def load_libraries():
    # type: () -> None
    import ctypes
    import glob

    private = sorted(glob.glob(os.path.join(glob_literal(ROOT), "lib", "*")))
    paths = []
    for library in LIBRARIES.split():
        paths += [path for path in private if os.path.basename(path).startswith("lib" + library + ".so.")][:1]
    for pattern in needs("libraries.txt"):
        paths += glob.glob(os.path.join(glob_literal(PACKAGES), pattern))
    for path in paths:
        try:
            ctypes.CDLL(path)
        except OSError:
            pass  # some need the driver; TensorFlow says so if it misses one


def glob_literal(path):
    # type: (str) -> str
    return "".join("[{}]".format(letter) if letter in "*?[" else letter for letter in path)


def prepare():
    # type: () -> None
    load_libraries()
    flags = os.environ.get("XLA_FLAGS", "")
    added = [flag for flag in needs("xla-flags.txt") if flag.split("=")[0] not in flags]

    # XLA takes the first ptxas that it finds, even one that does not know the GPU. Older releases look on
    # PATH first, and newer ones in their data folder.
    roots = [ROOT, os.path.join(PACKAGES, "nvidia", "cuda_nvcc")]
    roots = [
        root for root in roots if any(os.path.isdir(os.path.join(root, part)) for part in ("bin", "nvvm"))
    ]
    if roots and "xla_gpu_cuda_data_dir" not in flags:
        added.append('--xla_gpu_cuda_data_dir="{}"'.format(roots[0]))
        os.environ["PATH"] = os.path.join(roots[0], "bin") + os.pathsep + os.environ.get("PATH", os.defpath)
    if added:
        os.environ["XLA_FLAGS"] = " ".join([flags] + added).strip()


class Watcher(object):
    """Finds no module. It waits for a part of TensorFlow, since many only look whether the whole is there."""

    has_prepared = False

    def find_spec(self, name, *unused):
        # type: (str, object) -> None
        if name.startswith(("tensorflow.", "tensorflow_core")) and not self.has_prepared:
            self.has_prepared = True
            prepare()

    find_module = find_spec


sys.meta_path.insert(0, Watcher())
