"""Usage: get_micromamba.py FOLDER. Installs micromamba from conda-forge into FOLDER/prefix."""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def main(folder: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        ["micromamba=2"],
        gateway=rattler.Gateway(cache_dir=folder / "cache"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, folder / "prefix", cache_dir=folder / "cache", show_progress=False)


asyncio.run(main(Path(sys.argv[1])))
# rattler's threads can crash while the interpreter shuts down.
os._exit(0)
