#!/usr/bin/env python3
"""Times tfbuilder-cli on generated Bazel logs, beside wc, ripgrep and grep. Prints a Markdown table."""

from __future__ import annotations

import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

CLI = str(Path(__file__).resolve().parent.parent / "build/bin/tfbuilder-cli")
RUNS = 5
WORDS = ["conv", "ops", "gpu", "kernel", "tensor", "graph", "mlir", "status", "reduce", "sparse", "xla"]


def log_piece(chance: random.Random, action: int) -> str:
    path = "tensorflow/" + "/".join(chance.choices(WORDS, k=4)) + ".cc"
    roll = chance.random()
    if roll < 0.7:
        return f"[{action:,} / 30,000] Compiling {path}; {chance.randrange(200)}s local\n"
    if roll < 0.98:
        place = f"{path}:{chance.randrange(900)}:{chance.randrange(80)}"
        return f"{place}: warning: unused variable '{chance.choice(WORDS)}' [-Wunused-variable]\n"
    folders = (f"-iquote external/{word}" for word in chance.choices(WORDS, k=chance.randrange(400)))
    return f"  gcc {' '.join(folders)} -c {path}\n"


def write_log(path: Path, megabytes: int) -> None:
    chance = random.Random(megabytes)
    with path.open("w") as log:
        block = "".join(log_piece(chance, action) for action in range(30_000))
        for _ in range(max(1, round(megabytes * 1e6 / len(block)))):
            log.write(block)
        log.write("gcc: fatal error: Killed signal terminated program cc1plus\n")


def measure(command: list[str]) -> tuple[float, bytes]:
    """The median of the runs in milliseconds, and the first word of the output."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        output = subprocess.run(command, capture_output=True, check=False).stdout
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times), output.split()[0]


def compare(log: str, size: str, task: str, ours: list[str], peers: list[list[str]]) -> None:
    own_time, own_count = measure([CLI, "log", log, "--count", *ours])
    cells = []
    for peer in peers:
        peer_time, count = measure([*peer, log])
        if count != own_count:
            raise SystemExit(f"{peer[0]} counts {count!r}, and we count {own_count!r}")
        cells.append(f"`{peer[0]}` {peer_time:.0f} ms ({own_time / peer_time:.2f})")
    print(f"| {size} | {task} | {own_time:.0f} ms | {', '.join(cells)} |")


def main() -> None:
    print("| Log | Task | Ours | Others (our time over theirs) |\n|---|---|---|---|")
    for megabytes, size in ((30, "30 MB"), (1000, "1 GB")):
        with tempfile.TemporaryDirectory() as folder:
            log = f"{folder}/build.log"
            write_log(Path(log), megabytes)
            compare(log, size, "count lines", [], [["wc", "-l"]])
            for task, pattern in (
                ("rare word", "Killed signal"),
                ("common word", "warning"),
                ("regex", "(gpu|xla)[a-z/]*[.]cc:[0-9]+:7: "),
            ):
                compare(
                    log, size, task, ["--grep", pattern], [["rg", "-c", pattern], ["grep", "-cE", pattern]]
                )
            print(f"| {size} | diagnose | {measure([CLI, 'diagnose', log])[0]:.0f} ms | |")


if __name__ == "__main__":
    main()
