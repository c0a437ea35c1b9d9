#!/usr/bin/env python3
"""Writes resources/data/official-wheels.json from the wheels on PyPI, as tfbuilder-cli reads them.

It downloads one wheel, of about 500 MB, for each release that the file lacks.
"""

from __future__ import annotations

import html
import json
import re
import subprocess
import tempfile
import textwrap
import urllib.parse
import urllib.request
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "resources/data"


def linux_wheels(package: str, version: str) -> dict[str, str]:
    """The addresses of a version's x86-64 wheels, by version of Python."""
    index = f"https://pypi.org/simple/{package}/"
    with urllib.request.urlopen(index) as page:
        links = re.findall(r'href="([^"#]+)', html.unescape(page.read().decode()))
    name = re.compile(rf"-{re.escape(version)}-(?:\d+-)?cp(\d)(\d+)-.*manylinux.*x86_64\.whl$")
    return {
        f"{found[1]}.{found[2]}": urllib.parse.urljoin(index, link)
        for link in links
        if (found := name.search(link))
    }


def read_wheel(address: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, address.rsplit("/", 1)[1])
        urllib.request.urlretrieve(address, path)
        command = [str(ROOT / "build/bin/tfbuilder-cli"), "wheel", "inspect", str(path), "--json"]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def describe(version: str, tested_cuda: str) -> dict[str, Any] | None:
    # Before 2.1 the wheels for GPUs had a name of their own.
    package = "tensorflow" if [int(n) for n in version.split(".")] >= [2, 1] else "tensorflow-gpu"
    wheels = linux_wheels(package, version)
    if not wheels:
        return None
    pythons = sorted(wheels, key=lambda python: [int(n) for n in python.split(".")])
    wheel = read_wheel(wheels[pythons[-1]])
    return {
        "package": package,
        "version": version,
        "python": pythons,
        "capabilities": wheel["capabilities"],
        # A few wheels name only CUDA's major version.
        "cuda": wheel["cuda"] if "." in wheel["cuda"] else tested_cuda,
        "glibc": wheel["glibc"],
        "bringsCuda": any("and-cuda" in requirement for requirement in wheel["requirements"]),
    }


def as_row(wheel: object) -> str:
    """Broken only after commas, in lines that read well in a diff."""
    unbreakable = json.dumps(wheel).replace(": ", ":\0")
    return textwrap.fill(unbreakable, 116, initial_indent="  ", subsequent_indent="   ").replace("\0", " ")


def main() -> None:
    target = DATA / "official-wheels.json"
    known = {row["version"]: row for row in json.loads(target.read_text())}
    releases = json.loads((DATA / "profiles/upstream/releases.json").read_text())
    versions = {row["tag"].lstrip("v"): row["cuda"] for row in releases if "-" not in row["tag"]}
    for version, tested_cuda in versions.items():
        known[version] = known.get(version) or describe(version, tested_cuda)
        rows = [as_row(known[each]) for each in versions if known.get(each)]
        target.write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main()
