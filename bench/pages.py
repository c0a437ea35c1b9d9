"""The window and the commands, with stores of the usual size and of ten times that."""

from __future__ import annotations

import json
import os
import random
import shutil
import subprocess
import time
import zipfile
from pathlib import Path

from measure import CLI, WINDOW_BENCH, median_ms, row, run, run_json, table, wake_ups_per_second


def add_wheel(folder: Path, number: int) -> None:
    info = f"tensorflow-2.{number}.dist-info"
    with zipfile.ZipFile(folder / "made.whl", "w") as wheel:
        wheel.writestr("tensorflow/__init__.py", "")
        wheel.writestr(f"{info}/METADATA", f"Name: tensorflow\nVersion: 2.{number}\n")
        wheel.writestr(f"{info}/WHEEL", "Tag: cp311-cp311-linux_x86_64\n")
    run(CLI, "wheel", "add", folder / "made.whl")


def add_environment(root: Path, chance: random.Random) -> None:
    """As large as one that holds TensorFlow: 60 distributions, and 20,000 lines in its RECORD."""
    packages = root / "lib/python3.11/site-packages"
    for name in ["tensorflow", *(f"package{number}" for number in range(59))]:
        info = packages / f"{name}-2.16.2.dist-info"
        info.mkdir(parents=True)
        files = ["__init__", *range(20_000 if name == "tensorflow" else chance.randrange(400))]
        (info / "RECORD").write_text("".join(f"{name}/{file}.py,sha256={'x' * 43},1\n" for file in files))
        if chance.random() < 0.7:
            (info / "top_level.txt").write_text(name + "\n")
    for path in (packages / "tensorflow/__init__.py", root / "bin/python"):
        path.parent.mkdir()
        path.touch()
    (root / "pyvenv.cfg").write_text("home = /usr/bin\nversion = 3.11.2\n")


def grow(folder: Path, numbers: range, chance: random.Random) -> None:
    """Adds a configuration, five builds, a wheel and half an environment for each number."""
    builds = folder / "tfbuilder/data/builds"
    for number in numbers:
        run(CLI, "config", "copy", "preset:latest", f"configuration {chance.random()}")
        add_wheel(folder, number)
        if number % 2 == 0:
            add_environment(folder / f"venvs/{number}", chance)
        for build in range(5 * number + 2, 5 * number + 7):
            shutil.copytree(builds / "1", builds / str(build))
            record = builds / f"{build}/record.json"
            record.write_text(json.dumps(json.loads(record.read_text()) | {"id": str(build)}))


def measure_window() -> dict[str, str]:
    start = time.perf_counter()
    with subprocess.Popen([WINDOW_BENCH, "click"], stdout=subprocess.PIPE, text=True) as window:
        assert window.stdout
        lines = [(line, (time.perf_counter() - start) * 1000) for line in window.stdout]
    result = json.loads(lines[2][0])
    return {
        "Window shown; its lists read": f"{lines[0][1]:.0f} ms; {lines[1][1]:.0f} ms",
        "Its peak memory, libraries included": f"{result['memory']:.0f} MB",
        **{f"Longest pause: {name}": f"{pause:.0f} ms" for name, pause in result["pauses"].items()},
    }


def measure_commands() -> dict[str, str]:
    wheel = run_json(CLI, "wheel", "list", "--json")["wheels"][0]["sha256"]
    commands = [
        "detect",
        "advise",
        "check preset:latest",
        "plan preset:latest",
        "config list",
        "builds",
        "compare 1 2",
    ]
    commands += ["clean --dry-run", "wheel list", f"wheel fit {wheel}", "envs"]
    return {
        f"`{command.removesuffix(' ' + wheel)}`": f"{median_ms(CLI, *command.split(), fine=[0, 1]):.0f} ms"
        for command in commands
    }


def main(folder: Path, chance: random.Random) -> None:
    parts = Path(os.environ["TFBUILDER_TEST_PARTS"])
    config = {
        "tensorflow": {"version": "rehearsal"},
        "cuda": {"path": f"{parts}/cuda", "capabilities": "8.6"},
        "bazel": {"path": f"{parts}/bazel/bin/bazel"},
    }
    (folder / "first.json").write_text(json.dumps(config))
    run(CLI, "build", folder / "first.json")

    results = []
    for numbers in (range(20), range(20, 200)):
        grow(folder, numbers, chance)
        results.append(measure_window() | measure_commands())
    table("Configurations, builds, wheels, environments", "20, 100, 20, 10", "200, 1,000, 200, 100")
    for name in results[0]:
        row(name, *(result[name] for result in results))

    with subprocess.Popen([CLI.with_name("tfbuilder")]) as window:
        time.sleep(3)
        row("Wake-ups of the idle window", "", f"{wake_ups_per_second(window.pid):.1f} a second")
        window.terminate()
