"""What the benchmarks share: running, timing and printing."""

from __future__ import annotations

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CLI = ROOT / "build/bin/tfbuilder-cli"
WINDOW_BENCH = ROOT / "build/bin/tfbuilder-bench"

Word = str | Path


def run(
    *command: Word, cwd: Path | None = None, env: dict[str, str] | None = None, fine: Sequence[int] = (0,)
) -> str:
    """Returns the standard output. Any other exit status than those that are fine ends the benchmark."""
    done = subprocess.run(
        command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if done.returncode not in fine:
        raise SystemExit(f"{command} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def run_json(*command: Word) -> Any:
    return json.loads(run(*command))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_ms(*command: Word, runs: int = 5, fine: Sequence[int] = (0,)) -> float:
    return statistics.median(seconds(lambda: run(*command, fine=fine)) for _ in range(runs)) * 1000


def cpu_ticks(process: int) -> int:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12])


def status_of(process: int, name: str) -> int:
    """A number from the process's status in /proc; sizes are in KiB."""
    return int(Path(f"/proc/{process}/status").read_text().partition(f"\n{name}:")[2].split()[0])


def wake_ups_per_second(process: int) -> float:
    def count() -> int:
        return sum(
            status_of(int(task.name), "voluntary_ctxt_switches")
            for task in Path(f"/proc/{process}/task").iterdir()
        )

    before = count()
    time.sleep(10)
    return (count() - before) / 10


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise SystemExit(complaint)


def table(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
