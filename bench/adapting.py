"""Adapting an official wheel, beside ptxas alone on the same PTX and all cores."""

from __future__ import annotations

import json
import os
import random
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import CLI, require, row, run, run_json, seconds, table

from wheels import PARTS, download

RELEASE = "tensorflow==2.21.0"
CONTAINER = b"\x50\xed\x55\xba\x01\x00\x10\x00"


def extract_ptx(wheel: Path, folder: Path) -> list[Path]:
    """cuobjdump does not look into .rodata, so it is handed the containers in one file."""
    folder.mkdir()
    with zipfile.ZipFile(wheel) as archive, (folder / "all.fatbin").open("wb") as containers:
        for name in [name for name in archive.namelist() if re.search(r"\.so(\.\d+)*$", name)]:
            library = archive.read(name)
            for match in re.finditer(re.escape(CONTAINER) + b"(.{8})", library, re.DOTALL):
                containers.write(library[match.start() : match.end() + int.from_bytes(match[1], "little")])
    run("env", "-C", folder, PARTS / "binary_tools/bin/cuobjdump", "--extract-ptx=all", "all.fatbin")
    return sorted(folder.glob("*.ptx"), key=lambda path: -path.stat().st_size)


def main(folder: Path, _: random.Random) -> None:
    first, second = (download(RELEASE, python, folder / python) for python in ("3.12", "3.11"))
    machine = folder / "machine.json"
    machine.write_text(json.dumps({"gpus": [{"capability": "12.0"}]}))
    builds: list[Any] = []

    def adapt(wheel: Path) -> float:
        return seconds(
            lambda: builds.append(run_json(CLI, "wheel", "adapt", wheel, "--machine", machine, "--json"))
        )

    cold, warm = adapt(first), adapt(second)
    ptxas = next(folder.glob("tfbuilder/cache/downloads/*/ptxas"))
    files = extract_ptx(first, folder / "ptx")
    require(f"/ {len(files)}]" in run(CLI, "log", builds[0]["id"]), "cuobjdump finds other PTX than we do.")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        alone = seconds(
            lambda: list(pool.map(lambda ptx: run(ptxas, "-arch=sm_120", ptx, "-o", f"{ptx}.o"), files))
        )

    table(
        "Adapting for 12.0", "Cold cache", "ptxas alone", "Ours over ptxas", "Another Python", "Peak memory"
    )
    peak = builds[0]["peakMemoryMiB"]
    row(RELEASE, f"{cold:.0f} s", f"{alone:.0f} s", f"{cold / alone:.2f}", f"{warm:.0f} s", f"{peak} MiB")
