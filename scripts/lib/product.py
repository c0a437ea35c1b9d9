"""Drives tfbuilder-cli for the scripts that write evidence, and stores their tables."""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent.parent
DATA = ROOT / "resources/data"


class Product:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.program: Path = arguments.program.resolve()
        self.folder: Path = arguments.folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.variables = {**os.environ, "TFBUILDER_HOME": str(self.folder / "home"), "HOME": str(self.folder)}

    def ask(self, *words: str | Path, **variables: str) -> Any:
        with (self.folder / "log").open("a") as log:
            command = [self.program, *words, "--json"]
            answer = subprocess.run(
                command, env=self.variables | variables, stdout=subprocess.PIPE, stderr=log
            )
        result = json.loads(answer.stdout)
        if answer.returncode != 0:
            raise RuntimeError(" ".join(finding["message"] for finding in result["findings"]))
        return result

    def write(self, name: str, content: object) -> Path:
        (self.folder / name).write_text(json.dumps(content))
        return self.folder / name

    def releases(self) -> dict[str, Any]:
        """The last patch of each that the index has, oldest first."""
        self.ask("advise")
        return {row["version"].rpartition(".")[0]: row for row in reversed(self.ask("releases")["official"])}

    def make(self, method: str, release: Any, capability: str | None = None) -> Any:
        """The wheel for the release's newest Python."""
        config = {
            "method": method,
            "tensorflow": {"version": release["version"]},
            "python": {"version": release["python"][-1]},
            "cuda": {"capabilities": capability},
        }
        build = self.ask("build", self.write("config.json", config))
        return self.ask("wheel", "inspect", build["artifacts"][0]["sha256"])

    def fresh_environment(self, release: Any) -> Path:
        folder = self.folder / "environment"
        shutil.rmtree(folder, ignore_errors=True)
        try:
            self.ask("envs", "create", folder, "--python", release["python"][-1])
        except RuntimeError:
            self.ask("envs", "create", folder, "--python", release["python"][-1], "--conda")
        return folder


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("releases", nargs="*", help="such as 2.16")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/tfbuilder-cli")
    parser.add_argument("--folder", type=Path, required=True, help="for caches and the log")
    return parser


def evidence_of(install: Any) -> str:
    passed = {check["name"] for check in install["checks"] if check["result"] == "passed"}
    if not {"training step", "loading the libraries"} <= passed:
        raise RuntimeError(f"Only these checks passed: {passed}")
    return "ranOnGpu" if install["result"] == "passed" else "ranOnCpu"


def try_each(releases: Iterable[str], attempt: Callable[[str], None]) -> None:
    failures = 0
    for release in releases:
        try:
            attempt(release)
            print(release, "works", flush=True)
        except (RuntimeError, subprocess.CalledProcessError) as error:
            failures += 1
            print(release, "FAILED:", error, flush=True)
    sys.exit(1 if failures else 0)


def numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


def store(table: str, row: dict[str, Any], key: Callable[[Any], Any]) -> None:
    """Adds the row, or replaces the one with the same key."""

    def as_text(one: object) -> str:
        """Broken only after commas, in lines that read well in a diff."""
        unbreakable = re.sub(r"(?<!,) ", "\0", json.dumps(one, ensure_ascii=False))
        lines = textwrap.wrap(
            unbreakable, 116, initial_indent="  ", subsequent_indent="   ", break_on_hyphens=False
        )
        return "\n".join(lines).replace("\0", " ")

    path = DATA / f"{table}.json"
    rows = {key(one): one for one in [*json.loads(path.read_text()), row]}
    path.write_text("[\n" + ",\n".join(as_text(rows[each]) for each in sorted(rows)) + "\n]\n")
