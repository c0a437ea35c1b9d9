#!/usr/bin/env python3
"""Installs each release's last official wheel through tfbuilder-cli, and writes down what was seen.

Each goes into a fresh environment of its newest Python, with CUDA, and is verified there. The result is
resources/data/official-wheels.json. It needs about 30 GB, a conda client and gcc, and takes an hour.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from typing import Any

from lib.product import Product, evidence_of, numbers, parser_for, store, try_each

NOT_DEPENDENCIES = re.compile(r"nvidia-.*|pip|tensorflow(-gpu)?")


def make_stand_ins(wheel: Any, names: list[str], folder: Path) -> None:
    """Libraries whose functions only report an error, for a wheel that links what is not to be had."""
    folder.mkdir()
    with zipfile.ZipFile(wheel["path"]) as archive:
        members = [
            name for name in archive.namelist() if re.search(r"(_framework|_pywrap_tensorflow\w*)\.so$", name)
        ]
        libraries = [archive.extract(member, folder) for member in members]
    listing = subprocess.run(["nm", "-Du", *libraries], check=True, capture_output=True, text=True).stdout
    symbols = set(re.findall(r" U (_*cu\w+)(?:@(\S+))?", listing))
    for name in names:
        own = sorted(
            {symbol for symbol, version in symbols if version == name or (not version and name == names[0])}
        )
        (folder / "empty.c").write_text("".join(f"long {symbol}(void) {{ return 100; }}\n" for symbol in own))
        options = ["-shared", "-fPIC", f"-Wl,-soname,{name}", "-Wl,--default-symver"]
        subprocess.run(["gcc", *options, folder / "empty.c", "-o", folder / name], check=True)


def try_release(product: Product, release: Any) -> None:
    wheel = product.make("official", release)
    stand_ins = product.folder / "stand-ins"
    shutil.rmtree(stand_ins, ignore_errors=True)
    # No registry has the driver, or a CUDA before 9.2.
    linked = [name for name in wheel["neededLibraries"] if name.startswith("libcu")]
    missing = [name for name in linked if name == "libcuda.so.1" or numbers(wheel["cuda"]) < (9, 2)]
    if missing:
        make_stand_ins(wheel, missing, stand_ins)
    environment = product.fresh_environment(release)
    install = product.ask("install", wheel["sha256"], environment, LD_LIBRARY_PATH=str(stand_ins))
    shutil.rmtree(Path(wheel["path"]).parent)

    changes = [change for change in install["changes"] if not NOT_DEPENDENCIES.fullmatch(change["name"])]
    row = {
        "package": wheel["name"].replace("_", "-"),
        "version": release["version"],
        "python": release["python"],
        "capabilities": wheel["capabilities"],
        "cuda": wheel["cuda"],
        "glibc": wheel["glibc"],
        "bringsCuda": any("and-cuda" in requirement for requirement in wheel["requirements"]),
        "sizeMiB": wheel["size"] >> 20,
        "evidence": evidence_of(install),
        "standIns": missing,
        "workingSet": [f"{change['name']}=={change['after']}" for change in changes if change["after"]],
    }
    store("official-wheels", row, lambda one: numbers(one["version"])[:2])


def main() -> None:
    arguments = parser_for(__doc__).parse_args()
    product = Product(arguments)
    releases = product.releases()
    try_each(arguments.releases or releases, lambda minor: try_release(product, releases[minor]))


if __name__ == "__main__":
    main()
