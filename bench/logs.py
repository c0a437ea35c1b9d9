"""The log viewer and `tfbuilder-cli log`, beside other viewers, wc and ripgrep, on generated Bazel logs."""

from __future__ import annotations

import random
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

from measure import CLI, WINDOW_BENCH, cpu_ticks, median_ms, require, row, run, run_json, status_of, table

WORDS = ["conv", "ops", "gpu", "kernel", "tensor", "graph", "mlir", "status", "reduce", "sparse", "xla"]
PATTERNS = {
    "rare word": "Killed signal",
    "common word": "warning",
    "regex": "(gpu|xla)[a-z/]*[.]cc:[0-9]+:7: ",
    "regex without a rare word": "[0-9]{3}s (local|remote)",
}


def log_piece(chance: random.Random, action: int) -> str:
    path = "tensorflow/" + "/".join(chance.choices(WORDS, k=4)) + ".cc"
    roll = chance.random()
    if roll < 0.7:
        return f"[{action:,} / 30,000] Compiling {path}; {chance.randrange(200)}s local\n"
    if roll < 0.98:
        place = f"{path}:{chance.randrange(900)}:{chance.randrange(80)}"
        return f"{place}: warning: unused variable '{chance.choice(WORDS)}' [-Wunused-variable]\n"
    count = 4000 if roll > 0.9999 else chance.randrange(400)
    folders = (f"-iquote external/{word}" for word in chance.choices(WORDS, k=count))
    return f"  gcc {' '.join(folders)} -c {path}\n"


def write_log(path: Path, megabytes: int, chance: random.Random) -> Path:
    block = "".join(log_piece(chance, action) for action in range(30_000))
    with path.open("w") as log:
        for _ in range(max(1, round(megabytes * 1e6 / len(block)))):
            log.write(block)
        log.write("gcc: fatal error: Killed signal terminated program cc1plus\n")
    return path


def ms_until_idle(process: int, start: float) -> float:
    """A window tells nobody when it has finished, but it stops using the CPU."""
    ticks, busy = cpu_ticks(process), time.perf_counter()
    while time.perf_counter() - busy < 1:
        time.sleep(0.005)
        if (now := cpu_ticks(process)) > ticks + 1:
            ticks, busy = now, time.perf_counter()
    return (busy - start) * 1000


def glogg(log: Path, patterns: list[str]) -> tuple[list[float], float]:
    """The milliseconds to open the log and for each search, and the megabytes used."""
    start = time.perf_counter()
    with subprocess.Popen(["glogg", "--multi", "--new-session", log], stderr=subprocess.DEVNULL) as viewer:
        times = [ms_until_idle(viewer.pid, start)]
        window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", log.name).split()[0]
        height = int(run("xdotool", "getwindowgeometry", window).split("x")[-1])
        for pattern in patterns:
            # Its search field is found by place, since it has no key.
            run(
                "xdotool",
                "windowfocus",
                window,
                "mousemove",
                "--window",
                window,
                "250",
                str(int(height * 0.793)),
                "click",
                "1",
            )
            run("xdotool", "key", "ctrl+a", "type", "--", pattern)
            time.sleep(0.5)
            start = time.perf_counter()
            run("xdotool", "key", "Return")
            times.append(ms_until_idle(viewer.pid, start))
        memory = status_of(viewer.pid, "RssAnon") / 1000
        viewer.terminate()
    return times, memory


def lnav(log: Path, patterns: list[str]) -> list[float]:
    opening = median_ms("lnav", "-nq", log, runs=1)
    return [opening] + [
        median_ms("lnav", "-nq", "-c", f":filter-in {pattern}", log, runs=1) - opening for pattern in patterns
    ]


def times_of(result: Any) -> list[float]:
    return [result["index"]] + [search["ms"] for search in result["searches"]]


def compare_viewers(log: Path, size: str, empty: Path) -> list[Any]:
    patterns = list(PATTERNS.values())
    runs = [run_json(WINDOW_BENCH, "view", log, *patterns) for _ in range(5)]
    counts = [int(run("rg", "-c", pattern, log)) for pattern in patterns]
    require(counts == [search["count"] for search in runs[0]["searches"]], "The viewer and ripgrep disagree.")

    # Their time to start is taken off.
    peers = {"glogg": glogg(log, patterns)[0], "lnav": lnav(log, patterns)}
    peers["glogg"][0] -= glogg(empty, [])[0][0]
    peers["lnav"][0] -= lnav(empty, [])[0]
    if log.stat().st_size < 1e8:
        peers["QPlainTextEdit"] = times_of(run_json(WINDOW_BENCH, "text-edit", log, *patterns))

    tools = [["wc", "-l"]] + [["rg", "-c", pattern] for pattern in patterns]
    options: list[list[str]] = [[], *(["--grep", pattern] for pattern in patterns)]
    for i, task in enumerate(["open and index", *PATTERNS]):
        ours = statistics.median(times_of(result)[i] for result in runs)
        command, tool = median_ms(CLI, "log", log, "--count", *options[i]), median_ms(*tools[i], log)
        others = [
            f"{peers[name][i]:,.0f}" if name in peers else "" for name in ("glogg", "lnav", "QPlainTextEdit")
        ]
        lead = min(times[i] for times in peers.values()) / ours
        row(
            size,
            task,
            f"{ours:,.0f}",
            *others,
            f"{lead:.1f}x",
            f"{command:,.0f}",
            f"{tool:,.0f}",
            f"{ours / tool:.1f}, {command / tool:.1f}",
        )
    return runs


def main(folder: Path, chance: random.Random) -> None:
    small, large = (write_log(folder / f"{megabytes}.log", megabytes, chance) for megabytes in (30, 1000))
    empty = folder / "short.log"
    empty.write_text("one line\n")

    table(
        "Log",
        "Task (ms)",
        "Window",
        "glogg",
        "lnav",
        "QPlainTextEdit",
        "Lead",
        "Command",
        "wc, rg",
        "Window, command over that",
    )
    compare_viewers(small, "30 MB", empty)
    runs = compare_viewers(large, "1 GB", empty)

    live = run_json(WINDOW_BENCH, "follow", small, folder / "live.log")
    table("Measure", "Result")
    row("First screen of 1 GB", f"{statistics.median(result['firstScreen'] for result in runs):.0f} ms")
    row(
        "Most memory above idle for 1 GB, searches included",
        f"{max(result['memory'] for result in runs):.0f} MB",
    )
    row("Longest pause of the window meanwhile", f"{max(result['pause'] for result in runs):.0f} ms")
    row(
        f"Live output at {live['megabytesPerSecond']:.0f} MB/s: longest pause; lag at the end",
        f"{live['pause']:.0f} ms; {live['lag']:.0f} ms",
    )
    row(
        "Writing those 400 MB, unwatched; watched",
        f"{live['writingAlone']:.0f} ms; {live['writingWatched']:.0f} ms",
    )
    for size, log in (("30 MB", small), ("1 GB", large)):
        row(f"Diagnosis of {size}", f"{median_ms(CLI, 'diagnose', log, fine=[1]):,.0f} ms")

    table("One thread on 1 GB (ms)", "Hyperscan", "PCRE2 with JIT", "RE2")
    harder = {"several words": "error|fatal|undefined|denied|missing", "backtracking": r"(\w+/)+\w+\.h:"}
    for task, pattern in (PATTERNS | harder).items():
        engines = run_json(WINDOW_BENCH, "engines", large, pattern).values()
        require(len({engine["count"] for engine in engines}) == 1, "The libraries disagree.")
        row(task, *(f"{engine['ms']:,.0f}" for engine in engines))
