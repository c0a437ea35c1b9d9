"""Usage: verify.py tensorflow|rehearsal [EXCUSED...]. Computes on the CPU and each GPU, into checks.jsonl.

Each device gets a process of its own, so that a crash or a full GPU says nothing about the others.
An excused check that does not pass counts as not checked.
"""

# The types are in comments because old releases are built for Python 2.7.

import ctypes
import glob
import importlib
import json
import os
import re
import signal
import sys
import traceback

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

BUSY = re.compile("OUT_OF_MEMORY|out of memory|OOM when|ALLOC_FAILED|DEVICE_UNAVAILABLE|busy or unavailable")
LEAST_FREE_MIB = 768


class NotChecked(Exception):
    """It cannot be tried here, which is no fault."""


class Device(object):
    def __init__(self, label, name=""):
        # type: (str, str) -> None
        self.label = label
        self.name = name
        self.path = "/gpu:0" if label.startswith("GPU") else "/cpu:0"

    def report(self, check, result, detail=""):
        # type: (str, str, str) -> None
        row = {
            "device": self.label,
            "deviceName": self.name,
            "name": check,
            "result": result,
            "detail": detail,
        }
        with open("checks.jsonl", "a") as checks:
            checks.write(json.dumps(row) + "\n")
        print(": ".join(part for part in (self.label, check, result, detail) if part))

    def check(self, name, work):
        # type: (str, Callable[[], object]) -> bool
        try:
            remark = work()
        except NotChecked as reason:
            self.report(name, "notChecked", str(reason))
        except Exception as error:
            # TensorFlow puts a heading and a traceback in front of the cause.
            lines = [line for line in str(error).splitlines() if line[:1].strip()] or [type(error).__name__]
            detail = lines[-1 if lines[0].endswith(":") else 0][:300]
            if self.label.startswith("GPU") and BUSY.search(str(error)):
                self.report("being free", "notChecked", detail)
                os._exit(0)
            if not isinstance(error, AssertionError):
                traceback.print_exc()
            self.report(name, "notChecked" if name in sys.argv[2:] else "failed", detail)
        else:
            self.report(name, "passed", remark if isinstance(remark, str) else "")
            return True
        return False

    def apart(self, work):
        # type: (Callable[[], object]) -> None
        child = os.fork()
        if child == 0:
            try:
                work()
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            if os.WTERMSIG(status) == signal.SIGILL:
                print("Illegal instruction (core dumped)")
            self.report("finishing", "failed", "signal {}".format(os.WTERMSIG(status)))
        elif status != 0:
            self.report("finishing", "failed", "exit status {}".format(os.WEXITSTATUS(status)))


def require(holds, complaint):
    # type: (object, str) -> None
    if not holds:
        raise AssertionError(complaint)


class Driver(object):
    """NVIDIA's own word on the GPUs, which tells why TensorFlow has none."""

    def __init__(self):
        # type: () -> None
        try:
            self.library = ctypes.CDLL("libcuda.so.1")
        except OSError:
            require(False, "the driver's libcuda.so.1 cannot be loaded")
        self.call("cuInit", 0)

    def call(self, function, *arguments):
        # type: (str, object) -> None
        code = getattr(self.library, function)(*arguments)
        name = ctypes.c_char_p()
        if code != 0:
            self.library.cuGetErrorName(code, ctypes.byref(name))
        require(code == 0, "failed call to {}: {}".format(function, (name.value or b"").decode() or code))

    def names(self):
        # type: () -> list[str]
        count = ctypes.c_int()
        self.call("cuDeviceGetCount", ctypes.byref(count))
        names = [ctypes.create_string_buffer(256) for _ in range(count.value)]
        for index, name in enumerate(names):
            self.call("cuDeviceGetName", name, len(name), index)
        return [name.value.decode() for name in names]

    def enter(self):
        # type: () -> None
        context = ctypes.c_void_p()
        self.call("cuDevicePrimaryCtxRetain", ctypes.byref(context), 0)
        self.call("cuCtxPushCurrent_v2", context)

    def require_room(self):
        # type: () -> None
        free, total = ctypes.c_size_t(), ctypes.c_size_t()
        self.enter()
        self.call("cuMemGetInfo_v2", ctypes.byref(free), ctypes.byref(total))
        self.call("cuCtxPopCurrent_v2", ctypes.byref(ctypes.c_void_p()))
        self.call("cuDevicePrimaryCtxRelease", 0)
        require(
            free.value >> 20 >= LEAST_FREE_MIB, "out of memory, with {} MiB free".format(free.value >> 20)
        )

    def runs(self, code):
        # type: (str) -> bool
        major, minor = ctypes.c_int(), ctypes.c_int()
        self.call("cuDeviceComputeCapability", ctypes.byref(major), ctypes.byref(minor), 0)
        names = [
            "sm_{}{}{}".format(major.value, lower, suffix)
            for lower in range(minor.value + 1)
            for suffix in ("", "f")
        ]
        return code in names + ["sm_{}{}a".format(major.value, minor.value)]

    def load_machine_code(self):
        # type: () -> str
        """Of every container, since the other checks use only a few. Compiling all PTX would take minutes."""
        with open("containers.jsonl") as lines:
            containers = [json.loads(line) for line in lines]
        loadable = [container for container in containers if any(self.runs(code) for code in container[3])]
        if not loadable:
            raise NotChecked("the wheel has none for this GPU")
        self.enter()
        for path, offset, size, _ in loadable:
            module = ctypes.c_void_p()
            with open(path, "rb") as library:
                library.seek(offset)
                self.call("cuModuleLoadData", ctypes.byref(module), library.read(size))
            self.call("cuModuleUnload", module)
        return "{} of {} containers".format(len(loadable), len(containers))


class TensorFlow(object):
    def __init__(self):
        # type: () -> None
        self.tf = importlib.import_module("tensorflow")  # type: Any
        self.v1 = getattr(getattr(self.tf, "compat", self.tf), "v1", self.tf)  # type: Any
        self.numpy = importlib.import_module("numpy")  # type: Any
        self.release = tuple(int(part) for part in self.tf.__version__.split(".")[:2])
        self.numbers = self.numpy.random.RandomState(1).randint(-4, 5, size=(16, 16)).astype("float64")
        print("TensorFlow " + self.tf.__version__)

    def session(self):
        # type: () -> Any
        options = self.v1.ConfigProto(allow_soft_placement=False)
        options.gpu_options.allow_growth = True
        return self.v1.Session(config=options)

    def require_equal(self, value, expected):
        # type: (Any, Any) -> None
        # Small whole numbers are exact even in TF32; only some convolution algorithms round.
        require(self.numpy.allclose(value, expected, atol=0.01), "the numbers are wrong")

    def load_libraries(self):
        # type: () -> None
        """TensorFlow's own test, which needs no GPU. Older releases link them, so the import has told."""
        packages = os.path.dirname(os.path.dirname(self.tf.__file__))
        for path in glob.glob(os.path.join(packages, "tensorflow*", "libtensorflow_framework.so*"))[:1]:
            library = ctypes.CDLL(path)
            for space in ("3tsl", "15stream_executor"):
                for name in ("22TryDlopenCUDALibraries", "27MaybeTryDlopenCUDALibraries"):
                    function = getattr(library, "_ZN{}8internal9DsoLoader{}Ev".format(space, name), None)
                    if function is not None:
                        # The status is one word, 0 or 1 if all is well. It comes in memory or in a register.
                        function.restype = ctypes.c_ssize_t
                        status = ctypes.c_ssize_t(-1)
                        returned = function(ctypes.byref(status))
                        word = returned if status.value == -1 else status.value
                        require(word in (0, 1), "TensorFlow cannot load all of CUDA's libraries")
                        return
        if self.release >= (1, 14):
            raise NotChecked("this build does not offer the test")

    def find_gpu(self):
        # type: () -> None
        with self.tf.Graph().as_default(), self.session():
            devices = importlib.import_module("tensorflow.python.client.device_lib").list_local_devices()
        require(
            "GPU" in [device.device_type for device in devices], "the driver has it, but TensorFlow skips it"
        )

    def compute(self, device, operation, expected):
        # type: (Device, Callable[[Any], Any], Any) -> None
        tf = self.v1
        with tf.Graph().as_default():
            # Fed, because a constant would be folded on the CPU.
            source = tf.placeholder(tf.float64, self.numbers.shape)
            with tf.device(device.path):
                result = operation(tf.cast(source, tf.float32))
            with self.session() as session:
                session.run(tf.global_variables_initializer())
                self.require_equal(session.run(result, {source: self.numbers}), expected)

    def operations(self):
        # type: () -> list[tuple[str, Callable[[Any], Any], Any]]
        """A product or convolution runs in NVIDIA's libraries; only others prove the wheel's kernels."""
        tf, numbers, ones = self.v1, self.numbers, self.numpy.ones((16, 16), "float32")

        def convolve(x):
            # type: (Any) -> Any
            image, kernel = tf.reshape(x, [1, 16, 16, 1]), tf.reshape(x[:3, :3], [3, 3, 1, 1])
            return tf.reshape(tf.nn.conv2d(image, kernel, [1, 1, 1, 1], "VALID"), [14, 14])

        def train(x):
            # type: (Any) -> Any
            weights = tf.Variable(ones)
            loss = tf.reduce_sum(tf.square(tf.matmul(x, weights))) / 1024
            with tf.control_dependencies([tf.train.GradientDescentOptimizer(0.125).minimize(loss)]):
                return tf.assign_add(weights, tf.zeros_like(x))

        convolved = sum(numbers[i, j] * numbers[i : i + 14, j : j + 14] for i in range(3) for j in range(3))
        return [
            ("cast", lambda x: x, numbers),
            ("element-wise product", lambda x: x * x, numbers * numbers),
            ("reduction", tf.reduce_sum, numbers.sum()),
            ("matrix product", lambda x: tf.matmul(x, x), numbers.dot(numbers)),
            ("convolution", convolve, convolved),
            ("training step", train, ones - numbers.T.dot(numbers).dot(ones) / 4096),
        ]

    def compile_with_xla(self, device):
        # type: (Device) -> None
        """The sine comes from libdevice, and the kernel from ptxas."""
        tf = self.tf
        if self.release < (2, 1) or not getattr(tf.test, "is_built_with_xla", lambda: False)():
            raise NotChecked("this release or build has no XLA functions")
        option = "jit_compile" if self.release >= (2, 5) else "experimental_compile"
        function = tf.function(lambda x: tf.sin(x) * 2 + 1, autograph=False, **{option: True})
        with tf.device(device.path):
            value = function(tf.constant(self.numbers, tf.float32)).numpy()
        self.require_equal(value, self.numpy.sin(self.numbers) * 2 + 1)

    def convert_code(self):
        # type: () -> None
        """It breaks with each new version of gast."""
        if not hasattr(self.tf, "autograph"):
            raise NotChecked("this release has no AutoGraph")

        def clipped(values):
            # type: (list[int]) -> int
            if values[0] > 3:
                return 3
            return values[0]

        require(self.tf.autograph.to_graph(clipped)([5]) == 3, "the numbers are wrong")

    def use_keras(self, device):
        # type: (Device) -> None
        if not hasattr(self.tf, "keras"):
            raise NotChecked("this release has no Keras")
        try:
            importlib.import_module("h5py")
        except ImportError:
            if self.release < (1, 11):
                raise NotChecked("this release does not require h5py, which saving needs")  # noqa: B904
        keras = self.tf.keras
        inputs = self.numbers.astype("float32") / 4
        outputs = inputs[:, :1] - inputs[:, 1:2]
        path = "model-{}.{}".format(os.getpid(), "keras" if self.release >= (2, 13) else "h5")
        with self.tf.device(device.path):
            source = keras.layers.Input(shape=(16,))
            hidden = keras.layers.Dense(8, activation="relu")(source)
            model = keras.models.Model(source, keras.layers.Dense(1)(hidden))
            model.compile(optimizer="sgd", loss="mse")
            losses = model.fit(inputs, outputs, epochs=5, verbose=0).history["loss"]
            require(losses[-1] < losses[0], "training does not lower the loss")
            model.save(path)
            loaded = keras.models.load_model(path, compile=False)
            self.require_equal(loaded.predict(inputs, verbose=0), model.predict(inputs, verbose=0))

    def check_computing(self, device):
        # type: (Device) -> None
        for name, operation, expected in self.operations():
            device.check(name, lambda: self.compute(device, operation, expected))  # noqa: B023
        device.check("XLA function", lambda: self.compile_with_xla(device))
        device.check("Keras model", lambda: self.use_keras(device))

    def check_cpu(self, cpu):
        # type: (Device) -> None
        os.environ["CUDA_VISIBLE_DEVICES"] = "-1"
        self.check_computing(cpu)
        cpu.check("AutoGraph", self.convert_code)

    def check_gpu(self, gpu, index):
        # type: (Device, int) -> None
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        os.environ["CUDA_VISIBLE_DEVICES"] = visible.split(",")[index] if visible else str(index)
        gpu.apart(lambda: load_everything(gpu))
        if gpu.check("being free", lambda: Driver().require_room()) and gpu.check(
            "finding the GPU", self.find_gpu
        ):
            self.check_computing(gpu)


def load_everything(gpu):
    # type: (Device) -> None
    # Otherwise the driver puts loading off, or covers up for code that it refuses.
    os.environ.update(CUDA_MODULE_LOADING="EAGER", CUDA_DISABLE_PTX_JIT="1")
    gpu.check("loading the machine code", lambda: Driver().load_machine_code())


def list_gpus(cuda):
    # type: (Device) -> list[str]
    """In a child, since a process that has woken the driver cannot pass it on to its own."""

    def save_names():
        # type: () -> None
        names = Driver().names()
        require(names, "the driver lists none")
        with open("gpus.json", "w") as file:
            json.dump(names, file)

    cuda.apart(lambda: cuda.check("finding the GPU", save_names))
    if not os.path.exists("gpus.json"):
        return []
    with open("gpus.json") as file:
        return list(json.load(file))


def verify_tensorflow(cpu):
    # type: (Device) -> None
    os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] = "true"
    os.environ.setdefault("TF_CPP_VMODULE", "dso_loader=1")  # names the library that is missing
    imported = []
    if not cpu.check("import", lambda: imported.append(TensorFlow())):
        return
    tensorflow = imported[0]
    cpu.apart(lambda: tensorflow.check_cpu(cpu))
    if not tensorflow.tf.test.is_built_with_cuda():
        return
    cuda = Device("CUDA")
    cuda.apart(lambda: cuda.check("loading the libraries", tensorflow.load_libraries))
    for index, name in enumerate(list_gpus(cuda)):
        gpu = Device("GPU {}".format(index), name)
        gpu.apart(lambda: tensorflow.check_gpu(gpu, index))  # noqa: B023


def verify_rehearsal(cpu):
    # type: (Device) -> None
    if not cpu.check("import", lambda: importlib.import_module("tfbuilder_rehearsal")):
        return
    rehearsal = sys.modules["tfbuilder_rehearsal"]
    values = [index / 4.0 for index in range(1000)]
    expected = [value * value + index for index, value in enumerate(values)]

    def check(device, *where):
        # type: (Device, int) -> None
        device.check(
            "kernel", lambda: require(rehearsal.run(values, *where) == expected, "the numbers are wrong")
        )

    if not getattr(rehearsal, "is_built_with_cuda", lambda: True)():
        check(cpu)
        return
    count = int(rehearsal.gpu_count())
    Device("CUDA").check("finding the GPU", lambda: require(count, "CUDA's runtime lists none"))
    for index in range(count):
        check(Device("GPU {}".format(index)), index)


(verify_rehearsal if sys.argv[1] == "rehearsal" else verify_tensorflow)(Device("CPU"))
