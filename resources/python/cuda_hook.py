"""Written by TF Builder. When TensorFlow is imported, and only then, shows it what is in tfbuilder_cuda."""

# The types are in comments because old releases are built for Python 2.7.
import os
import sys

ROOT = os.path.join(os.path.dirname(os.path.abspath(__file__)), "tfbuilder_cuda")

# Each after those that it needs. TensorFlow asks for them by name, and gets what is loaded already.
LIBRARIES = """cudart nvJitLink nvrtc-builtins nvrtc cublasLt cublas cufft curand cusparse cusolver cupti cudnn
    nccl nvinfer nvinfer_plugin"""


def load_private_libraries(folder):
    # type: (str) -> None
    import ctypes

    files = sorted(os.listdir(folder))
    for library in LIBRARIES.split():
        for name in [name for name in files if name.startswith("lib" + library + ".so.")][:1]:
            try:
                ctypes.CDLL(os.path.join(folder, name))
            except OSError:
                pass  # some need the driver; TensorFlow says so if it misses one


def prepare():
    # type: () -> None
    if os.path.isdir(os.path.join(ROOT, "lib")):
        load_private_libraries(os.path.join(ROOT, "lib"))

    # XLA takes the first ptxas that it finds, even one that does not know the GPU. Older releases look on
    # PATH first, and newer ones in this folder.
    flags = os.environ.get("XLA_FLAGS", "")
    if "xla_gpu_cuda_data_dir" in flags:
        return
    if os.path.isdir(os.path.join(ROOT, "nvvm")):
        os.environ["XLA_FLAGS"] = '{} --xla_gpu_cuda_data_dir="{}"'.format(flags, ROOT).strip()
    if os.path.isdir(os.path.join(ROOT, "bin")):
        os.environ["PATH"] = os.path.join(ROOT, "bin") + os.pathsep + os.environ.get("PATH", os.defpath)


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
