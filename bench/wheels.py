"""Inspection beside unzip and cuobjdump, and installing beside pip and uv, on official wheels from PyPI."""

from __future__ import annotations

import os
import random
import re
import shutil
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

from measure import CLI, Word, require, row, run, run_json, seconds, table

RELEASES = {
    "tensorflow-gpu==1.15.5": "3.7",
    "tensorflow==2.3.1": "3.7",
    "tensorflow==2.14.1": "3.11",
    "tensorflow==2.21.0": "3.11",
    "tensorflow-cpu==2.16.2": "3.11",
}
PARTS = Path(os.environ["TFBUILDER_TEST_PARTS"])


def download(requirement: str, python: str, folder: Path) -> Path:
    platforms = ["--platform=manylinux2014_x86_64", "--platform=manylinux_2_27_x86_64"]
    run(
        PARTS / "uv/bin/pip",
        "download",
        "--no-deps",
        "--no-cache-dir",
        "--only-binary=:all:",
        *platforms,
        "--python-version",
        python,
        "--dest",
        folder,
        requirement,
    )
    return next(folder.iterdir())


def inspect_by_hand(wheel: Path, folder: Path) -> tuple[float, set[str], str]:
    """The seconds that unzip and cuobjdump take, the capabilities found, and readelf's glibc."""
    found: set[str] = set()
    libraries: list[Path] = []

    def work() -> None:
        run("unzip", "-q", wheel, "*.so", "*.so.*", "-d", folder, fine=[0, 11])
        libraries.extend(path for path in folder.rglob("*.so*") if path.is_file())
        for library in libraries:
            listing = run(PARTS / "cuda/bin/cuobjdump", "--list-elf", "--list-ptx", library, fine=[0, 1, 255])
            for kind, number in re.findall(r"(ELF|PTX) file .*sm_(\w+)\.", listing):
                found.add(("sm_" if kind == "ELF" else "compute_") + number)

    time = seconds(work)
    versions = re.findall(r"Name: GLIBC_([\d.]+)", run("readelf", "--version-info", *libraries, fine=[0, 1]))
    shutil.rmtree(folder)
    return time, found, max(versions, key=lambda version: [int(part) for part in version.split(".")])


def compare_inspection(name: str, wheel: Path, folder: Path) -> None:
    theirs, found, glibc = inspect_by_hand(wheel, folder / "unpacked")
    usage = folder / "usage"
    info = run_json("time", "--format=%e %M", "--output", usage, CLI, "wheel", "inspect", wheel, "--json")
    ours, kibibytes = map(float, usage.read_text().split())
    require(found <= set(info["capabilities"]) and info["glibc"] == glibc, f"{name}: we miss something.")
    more = ", ".join(sorted(set(info["capabilities"]) - found))
    row(name, f"{ours:.1f} s", f"{theirs:.1f} s", f"{theirs / ours:.1f}x", f"{kibibytes / 1000:.0f} MB", more)


def compare_installs(name: str, wheel: Path, folder: Path) -> None:
    stored = run_json(CLI, "wheel", "add", wheel, "--json")
    environment = folder / "environment"
    python = environment / "bin/python"
    uv: list[Word] = [
        PARTS / "uv/bin/uv",
        "pip",
        "install",
        "--python",
        python,
        stored["path"],
    ]
    commands: dict[str, list[Word]] = {
        "ours": [CLI, "install", stored["sha256"], environment, "--no-cuda", "--no-verify"],
        "pip": [python, "-m", "pip", "install", stored["path"]],
        "copy": [*uv, "--link-mode=copy"],
        "link": uv,
    }

    def timed(command: list[Word], prepare: Callable[[], object]) -> float:
        shutil.rmtree(environment, ignore_errors=True)
        run(sys.executable, "-m", "venv", environment)
        prepare()
        os.sync()
        return seconds(lambda: run(*command))

    for command in commands.values():
        timed(command, lambda: None)
    # uv knows a wheel by its time, so a touched one is as new as a fresh build.
    for state, prepare in (("new", Path(stored["path"]).touch), ("seen before", lambda: None)):
        times = {
            key: statistics.median(timed(command, prepare) for _ in range(1 if key == "pip" else 3))
            for key, command in commands.items()
        }
        row(
            f"{name}, {state}",
            *(f"{time:.1f} s" for time in times.values()),
            f"{times['pip'] / times['ours']:.1f}x",
            f"{times['ours'] / times['copy']:.2f}",
        )


def main(folder: Path, _: random.Random) -> None:
    wheels = {name: download(name, python, folder / name) for name, python in RELEASES.items()}
    table("Inspection", "Ours", "unzip, cuobjdump", "Lead", "Our memory", "What only we find")
    for name, wheel in wheels.items():
        compare_inspection(name, wheel, folder)

    table("Install", "Ours", "pip", "uv, copying", "uv, linking", "Lead over pip", "Ours over uv, copying")
    compare_installs("2.21.0", wheels["tensorflow==2.21.0"], folder)
