#!/usr/bin/env python3
"""Adapts official wheels through tfbuilder-cli, has NVIDIA's tools read them, and installs and verifies them.

It writes resources/data/evidence.json. Each release takes about a quarter of a CPU-hour.
"""

from __future__ import annotations

import random
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from lib.product import Product, evidence_of, numbers, parser_for, store, try_each


def output_of(*command: str | Path, folder: str) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def read_with_nvidias_tools(library: Path, digits: str, tools: Path) -> int:
    """Returns how many pieces of new machine code cuobjdump finds. A sample of them is looked at closely."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([tools / "cuobjdump", "--extract-elf=all", library], cwd=folder, capture_output=True)
        cubins = sorted(Path(folder).glob(f"*.sm_{digits}.cubin"))
        content = library.read_bytes()
        for cubin in random.sample(cubins, min(20, len(cubins))):
            if f"sm_{digits}" not in output_of(tools / "nvdisasm", cubin, folder=folder).lower():
                raise RuntimeError(f"nvdisasm does not take {cubin.name} for sm_{digits}")
            options = ["-64", "--compress-all", "--compress-mode=speed", "--create=made"]
            output_of(
                tools / "fatbinary", *options, f"--image3=kind=elf,sm={digits},file={cubin}", folder=folder
            )
            if Path(folder, "made").read_bytes()[16:] not in content:
                raise RuntimeError(f"fatbinary packs {cubin.name} otherwise")
        return len(cubins)


def try_release(product: Product, release: Any, capability: str, tools: Path | None) -> None:
    wheel = product.make("adapt", release, capability)
    digits = capability.replace(".", "")
    if f"sm_{digits}" not in wheel["capabilities"]:
        raise RuntimeError(f"It holds only {wheel['capabilities']}")
    environment = product.fresh_environment(release)
    machine = product.write("machine.json", {"gpus": [{"capability": capability}]})
    install = product.ask("install", wheel["sha256"], environment, "--machine", machine)
    if tools:
        libraries = [
            path for path in environment.glob("lib/*/*/tensorflow/**/*.so*") if not path.is_symlink()
        ]
        large = [path for path in libraries if path.stat().st_size > 20 << 20]
        found = sum(read_with_nvidias_tools(library, digits, tools.resolve()) for library in large)
        if not found:
            raise RuntimeError("cuobjdump finds no new machine code")
        print(f"cuobjdump read {found} containers")
    shutil.rmtree(environment)

    row = {"method": "adapt", "release": release["version"], "capability": capability}
    row["evidence"] = evidence_of(install)
    store("evidence", row, lambda one: (one["method"], numbers(one["release"]), numbers(one["capability"])))


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--capability", default="12.0")
    parser.add_argument("--tools", type=Path, help="holds cuobjdump, nvdisasm and fatbinary of CUDA 12.8")
    arguments = parser.parse_args()
    product = Product(arguments)
    releases = product.releases()
    try_each(
        arguments.releases or ["2.10", "2.15", "2.19", "2.20", list(releases)[-1]],
        lambda minor: try_release(product, releases[minor], arguments.capability, arguments.tools),
    )


if __name__ == "__main__":
    main()
