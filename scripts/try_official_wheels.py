#!/usr/bin/env python3
"""Installs each release's last official wheel through tfbuilder-cli, and writes down what was seen.

Each goes into a fresh environment of its newest Python, with CUDA, and is verified there. The result is
resources/data/official-wheels.json. It needs about 30 GB, a conda client and gcc, and takes an hour.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TABLE = ROOT / "resources/data/official-wheels.json"
NOT_DEPENDENCIES = re.compile(r"nvidia-.*|pip|tensorflow(-gpu)?")


class Product:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder
        self.variables = {**os.environ, "TFBUILDER_HOME": str(folder / "home"), "HOME": str(folder)}

    def ask(self, *words: str | Path, **variables: str) -> Any:
        with (self.folder / "log").open("a") as log:
            command = [self.program, *words, "--json"]
            answer = subprocess.run(command, env=self.variables | variables, stdout=subprocess.PIPE, stderr=log)
        result = json.loads(answer.stdout)
        if answer.returncode != 0:
            raise RuntimeError(" ".join(finding["message"] for finding in result["findings"]))
        return result

    def fetch(self, version: str, python: str) -> Any:
        config = {"method": "official", "tensorflow": {"version": version}, "python": {"version": python}}
        (self.folder / "official.json").write_text(json.dumps(config))
        build = self.ask("build", self.folder / "official.json")
        return self.ask("wheel", "inspect", build["artifacts"][0]["sha256"])


def numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def make_stand_ins(wheel: Any, names: list[str], folder: Path) -> None:
    """Libraries in which every function only reports an error, for a wheel that links what is not to be had."""
    folder.mkdir()
    with zipfile.ZipFile(wheel["path"]) as archive:
        members = [name for name in archive.namelist() if re.search(r"(_framework|_pywrap_tensorflow\w*)\.so$", name)]
        libraries = [archive.extract(member, folder) for member in members]
    listing = subprocess.run(["nm", "-Du", *libraries], check=True, capture_output=True, text=True).stdout
    symbols = set(re.findall(r" U (_*cu\w+)(?:@(\S+))?", listing))
    for name in names:
        own = sorted({symbol for symbol, version in symbols if version == name or (not version and name == names[0])})
        (folder / "empty.c").write_text("".join(f"long {symbol}(void) {{ return 100; }}\n" for symbol in own))
        options = ["-shared", "-fPIC", f"-Wl,-soname,{name}", "-Wl,--default-symver"]
        subprocess.run(["gcc", *options, folder / "empty.c", "-o", folder / name], check=True)


def try_release(product: Product, version: str, pythons: list[str]) -> dict[str, Any]:
    wheel = product.fetch(version, pythons[-1])
    with tempfile.TemporaryDirectory(dir=product.folder) as scratch:
        environment, stand_ins = Path(scratch, "environment"), Path(scratch, "stand-ins")
        try:
            product.ask("envs", "create", environment, "--python", pythons[-1])
        except RuntimeError:
            product.ask("envs", "create", environment, "--python", pythons[-1], "--conda")

        # No registry has the driver, or a CUDA before 9.2.
        linked = [name for name in wheel["neededLibraries"] if name.startswith("libcu")]
        missing = [name for name in linked if name == "libcuda.so.1" or numbers(wheel["cuda"]) < [9, 2]]
        if missing:
            make_stand_ins(wheel, missing, stand_ins)
        answer = product.ask("install", wheel["sha256"], environment, LD_LIBRARY_PATH=str(stand_ins))
    passed = {check["name"] for check in answer["checks"] if check["result"] == "passed"}
    if not {"training step", "loading the libraries"} <= passed:
        raise RuntimeError(f"Only these checks passed: {passed}")
    shutil.rmtree(Path(wheel["path"]).parent)

    changes = [change for change in answer["changes"] if not NOT_DEPENDENCIES.fullmatch(change["name"])]
    return {
        "package": wheel["name"].replace("_", "-"),
        "version": version,
        "python": pythons,
        "capabilities": wheel["capabilities"],
        "cuda": wheel["cuda"],
        "glibc": wheel["glibc"],
        "bringsCuda": any("and-cuda" in requirement for requirement in wheel["requirements"]),
        "sizeMiB": wheel["size"] >> 20,
        "evidence": "ranOnGpu" if answer["result"] == "passed" else "ranOnCpu",
        "standIns": missing,
        "workingSet": [f"{change['name']}=={change['after']}" for change in changes if change["after"]],
    }


def store(wheel: dict[str, Any]) -> None:
    def as_row(row: object) -> str:
        """Broken only after commas, in lines that read well in a diff."""
        unbreakable = json.dumps(row).replace(": ", ":\0")
        lines = textwrap.wrap(unbreakable, 116, initial_indent="  ", subsequent_indent="   ", break_on_hyphens=False)
        return "\n".join(lines).replace("\0", " ")

    rows = {tuple(numbers(row["version"])[:2]): row for row in [*json.loads(TABLE.read_text()), wheel]}
    TABLE.write_text("[\n" + ",\n".join(as_row(rows[minor]) for minor in sorted(rows)) + "\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("releases", nargs="*", help="such as 2.16; otherwise all that the index has")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/tfbuilder-cli")
    parser.add_argument("--folder", type=Path, required=True, help="for caches and the log")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    product = Product(arguments.program.resolve(), arguments.folder.resolve())

    product.ask("advise")
    releases: dict[str, Any] = {}
    for release in reversed(product.ask("releases")["official"]):
        releases[release["version"].rpartition(".")[0]] = release
    failures = 0
    for minor in arguments.releases or releases:
        try:
            store(try_release(product, releases[minor]["version"], releases[minor]["python"]))
            print(minor, "works", flush=True)
        except RuntimeError as error:
            failures += 1
            print(minor, "FAILED:", error, flush=True)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
