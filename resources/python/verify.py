"""Usage: verify.py tensorflow|rehearsal. Computes on every GPU and compares with the CPU."""

# The types are in comments because old releases are built for Python 2.7.

import importlib
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

WITHOUT_CUDA = "Built for the CPU alone"


def verify_rehearsal():
    # type: () -> int
    rehearsal = importlib.import_module("tfbuilder_rehearsal")
    values = [index / 4.0 for index in range(1000)]
    expected = [value * value + index for index, value in enumerate(values)]
    gpus = int(rehearsal.gpu_count())
    if not getattr(rehearsal, "is_built_with_cuda", lambda: True)():
        print(WITHOUT_CUDA)
        if rehearsal.run(values) != expected:
            raise RuntimeError("The CPU computed wrong numbers")
    for gpu in range(gpus):
        if rehearsal.run(values, gpu) != expected:
            raise RuntimeError("GPU {} computed wrong numbers".format(gpu))
        print("GPU {}: all {} numbers are right".format(gpu, len(values)))
    return gpus


def compute(tf, numpy, device):
    # type: (Any, Any, str) -> dict[str, Any]
    """A product or convolution runs in NVIDIA's libraries; only the others prove the wheel's own kernels."""
    numbers = numpy.random.RandomState(1).randint(-4, 5, size=(16, 16)).astype("float64")
    with tf.Graph().as_default():
        # Fed, because a constant would be folded on the CPU.
        source = tf.placeholder(tf.float64, numbers.shape)
        with tf.device(device):
            cast = tf.cast(source, tf.float32)
            kernel = tf.reshape(cast[:3, :3], [3, 3, 1, 1])
            results = {
                "cast": cast,
                "element-wise product": cast * cast,
                "reduction": tf.reduce_sum(cast),
                "matrix product": tf.matmul(cast, cast),
                "convolution": tf.nn.conv2d(tf.reshape(cast, [1, 16, 16, 1]), kernel, [1, 1, 1, 1], "SAME"),
            }
            # A gradient of small whole numbers, so the step is exact.
            weights = tf.Variable(numpy.ones((16, 16), "float32"))
            loss = tf.reduce_sum(tf.square(tf.matmul(cast, weights))) / 1024
            step = tf.train.GradientDescentOptimizer(0.125).minimize(loss)
        options = tf.ConfigProto(allow_soft_placement=False)
        options.gpu_options.allow_growth = True
        with tf.Session(config=options) as session:
            session.run(weights.initializer)
            values = dict(session.run(results, {source: numbers}))
            session.run(step, {source: numbers})
            values["training step"] = session.run(weights)
            return values


def compute_with_xla(tf, numpy, device):
    # type: (Any, Any, str) -> dict[str, Any]
    """The sine comes from libdevice, and the kernel from ptxas."""
    release = tuple(int(part) for part in tf.__version__.split(".")[:2])
    if release < (2, 1) or not getattr(tf.test, "is_built_with_xla", lambda: False)():
        return {}
    option = "jit_compile" if release >= (2, 5) else "experimental_compile"
    function = tf.function(lambda x: tf.sin(x) * 2 + 1, autograph=False, **{option: True})
    tf.config.set_soft_device_placement(False)
    with tf.device(device):
        return {"XLA function": function(tf.constant(numpy.arange(16, dtype="float32"))).numpy()}


def verify_tensorflow():
    # type: () -> int
    tf = importlib.import_module("tensorflow")
    numpy = importlib.import_module("numpy")
    print("TensorFlow " + tf.__version__)
    if not tf.test.is_built_with_cuda():
        print(WITHOUT_CUDA)
    newest, tf = tf, getattr(getattr(tf, "compat", tf), "v1", tf)
    if hasattr(newest, "config") and newest.__version__[0] != "1":
        for device in newest.config.experimental.list_physical_devices("GPU"):
            newest.config.experimental.set_memory_growth(device, True)
    options = tf.ConfigProto()
    options.gpu_options.allow_growth = True
    devices = importlib.import_module("tensorflow.python.client.device_lib")
    try:
        found = devices.list_local_devices(options)
    except TypeError:  # before 1.8 it takes no options
        found = devices.list_local_devices()
    gpus = [device.name for device in found if device.device_type == "GPU"]

    def everything(device):
        # type: (str) -> dict[str, Any]
        return dict(compute(tf, numpy, device), **compute_with_xla(newest, numpy, device))

    expected = everything("/cpu:0")
    print("The CPU computed: " + ", ".join(sorted(expected)))
    for gpu in gpus:
        for name, value in sorted(everything(gpu).items()):
            # Small whole numbers are exact even in TF32; only some convolution algorithms round.
            if not numpy.allclose(value, expected[name], atol=0.01):
                raise RuntimeError("{} computed a wrong {}".format(gpu, name))
            print("{}: the {} is right".format(gpu, name))
    return len(gpus)


print(
    "Verified on {} GPU(s)".format(verify_rehearsal() if sys.argv[1] == "rehearsal" else verify_tensorflow())
)
