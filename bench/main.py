"""Runs the benchmarks that are named, each in a scratch folder that is also the user's home."""

from __future__ import annotations

import argparse
import importlib
import os
import random
import tempfile
from pathlib import Path

from measure import require, run

BENCHMARKS = ["logs", "wheels", "adapting", "pages", "builds"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("names", nargs="*", metavar="|".join(BENCHMARKS), default=BENCHMARKS)
    parser.add_argument("--seed", type=int, default=random.randrange(1000))
    arguments = parser.parse_args()
    require(set(arguments.names) <= set(BENCHMARKS), parser.format_usage())

    print(f"Seed {arguments.seed}")
    for name in arguments.names:
        with tempfile.TemporaryDirectory() as folder:
            for variable in ("TFBUILDER_WORK_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
                os.environ.pop(variable, None)
            os.environ.update(
                HOME=folder,
                XDG_RUNTIME_DIR=folder,
                TFBUILDER_HOME=f"{folder}/tfbuilder",
                DOCKER_HOST=f"unix://{folder}/none",
                DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder}/none",
                DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={folder}/none",
            )
            importlib.import_module(name).main(Path(folder), random.Random(arguments.seed))
            run("chmod", "-R", "u+rwX", folder)


if __name__ == "__main__":
    main()
