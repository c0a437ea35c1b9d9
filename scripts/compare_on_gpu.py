#!/usr/bin/env python3
"""Run by an environment's own Python: compares many operations on the first GPU with the CPU, and times them.

With CUDA_DISABLE_PTX_JIT=1 it shows whether a wheel has machine code for the GPU. With an empty folder in
CUDA_CACHE_PATH, the time is that of a first use.
"""

from __future__ import annotations

import importlib
import itertools
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

tf: Any = importlib.import_module("tensorflow")
numpy: Any = importlib.import_module("numpy")

TYPES = ["float16", "float32", "float64", "int64", "complex64"]
UNARY = """abs negative square sign sqrt rsqrt exp log sin cos tanh sigmoid floor reduce_sum
    reduce_max reduce_min reduce_mean cumsum argmax argmin"""
BINARY = "add subtract multiply maximum minimum squared_difference less greater equal not_equal"


def operations() -> dict[str, Callable[[Any, Any], Any]]:
    def unary(function: Any) -> Callable[[Any, Any], Any]:
        return lambda x, _: function(x)

    return {
        **{name: unary(getattr(tf.math, name)) for name in UNARY.split()},
        **{name: getattr(tf.math, name) for name in BINARY.split()},
        "cast": lambda x, _: tf.cast(x, "complex128" if x.dtype.is_complex else "int16"),
        "relu": unary(tf.nn.relu),
        "softmax": unary(tf.nn.softmax),
        "transpose": unary(tf.transpose),
        "sort": unary(tf.sort),
        "top_k": lambda x, _: tf.math.top_k(x, 3).values,
        "concat": lambda x, y: tf.concat([x, y], 1),
        "gather": lambda x, _: tf.gather(x, [3, 1, 1]),
        "pad": lambda x, _: tf.pad(x, [[1, 2], [0, 1]]),
        "tile": lambda x, _: tf.tile(x, [2, 3]),
        "reverse": lambda x, _: tf.reverse(x, [1]),
        "segment_sum": lambda x, _: tf.math.unsorted_segment_sum(x, [0, 1, 2, 3] * 4, 4),
        "matmul": tf.matmul,
    }


def compute(device: str, operation: Callable[[Any, Any], Any], inputs: Any) -> Any:
    with tf.device(device):
        return operation(*(tf.constant(part) for part in inputs)).numpy()


def compare() -> tuple[int, list[str], float]:
    agreeing, failing, seconds = 0, [], 0.0
    numbers = numpy.random.RandomState(1).randint(1, 7, size=(2, 16, 16))
    for (name, operation), kind in itertools.product(operations().items(), TYPES):
        try:
            expected = compute("/cpu:0", operation, numbers.astype(kind))
        except (tf.errors.OpError, TypeError, ValueError):
            continue  # not for this type
        start = time.perf_counter()
        try:
            agrees = numpy.allclose(compute("/gpu:0", operation, numbers.astype(kind)), expected, 0.01, 0.001)
        except tf.errors.OpError as error:
            if "Could not satisfy" in error.message or "Could not find device" in error.message:
                continue  # TensorFlow has it for the CPU alone
            agrees = False
        seconds += time.perf_counter() - start
        agreeing += agrees
        failing += [] if agrees else [f"{name}({kind})"]
    return agreeing, failing, seconds


def time_training() -> list[float]:
    layers = [tf.keras.layers.Dense(1024, activation="relu") for _ in range(3)]
    model = tf.keras.Sequential([*layers, tf.keras.layers.Dense(1)])
    model.compile(optimizer="adam", loss="mse")
    inputs = tf.random.normal([1024, 512])
    times = []
    for _ in range(200):
        start = time.perf_counter()
        model.train_on_batch(inputs, inputs[:, :1])
        times.append(time.perf_counter() - start)
    return times


def main() -> None:
    tf.config.set_soft_device_placement(False)
    agreeing, failing, seconds = compare()
    print(
        f"{tf.__version__}: {agreeing} agree and {len(failing)} fail, in {seconds:.1f} s:",
        *failing[:8],
        flush=True,
    )
    if failing or not agreeing:
        sys.exit(1)
    tf.config.set_soft_device_placement(True)
    times = time_training()
    print(f"Training: the first step {times[0]:.1f} s, later ones {statistics.median(times) * 1000:.2f} ms")


if __name__ == "__main__":
    main()
