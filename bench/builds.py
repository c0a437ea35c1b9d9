"""Builds of the slice, beside what published scripts do and what an expert does by hand."""

from __future__ import annotations

import os
import random
import shutil
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from measure import CLI, cpu_ticks, require, row, run, run_json, seconds, status_of, table
from workload import TARGET, ByHand, Ours, conda_create, make_tree

RELEASES_LIST = "sm_50,sm_60,sm_70,sm_75,compute_80"  # less sm_35, which CUDA 12 dropped


def processes_in(folder: Path) -> dict[int, int]:
    """The private KiB of each process that works below the folder."""
    sizes = {}
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            if str((process / "cwd").readlink()).startswith(str(folder)):
                sizes[int(process.name)] = status_of(int(process.name), "RssAnon")
    return sizes


def watch_memory(folder: Path, is_over: Callable[[], bool], limit_mib: int = 0) -> int:
    """Returns the peak in MiB. Over the limit it kills the largest process, as the kernel would."""
    peak = 0
    while not is_over():
        sizes = processes_in(folder)
        peak = max(peak, sum(sizes.values()) // 1024)
        if 0 < limit_mib < sum(sizes.values()) // 1024:
            with suppress(ProcessLookupError):
                os.kill(max(sizes, key=sizes.__getitem__), signal.SIGKILL)
        time.sleep(0.25)
    return peak


def state_of(build: str) -> str:
    return str(run_json(CLI, "builds", build, "--json")["state"])


def is_finished(build: str) -> bool:
    return state_of(build) not in ("queued", "running")


def forget_compiled(folder: Path) -> None:
    run(CLI, "clean")
    for cache in folder.glob("tfbuilder/cache/work/toolchains/*/bazel-cache"):
        shutil.rmtree(cache)


def first_builds(folder: Path, ours: Ours) -> tuple[float, ByHand]:
    own = seconds(ours.build)
    shutil.copy(folder / "tfbuilder/data/builds/1/plan.json", folder)
    script, expert = ByHand(folder, "script", RELEASES_LIST), ByHand(folder, "expert", "8.6")
    script_time = seconds(script.configure) + seconds(script.build)
    script.stop()
    expert_time = seconds(expert.configure) + seconds(expert.build)
    row(
        "First build",
        f"{own:.0f} s",
        f"Script {script_time:.0f} s ({script_time / own:.2f}x); "
        f"Expert {expert_time:.0f} s ({expert_time / own:.2f}x)",
    )
    return script_time, expert


def rebuilds(ours: Ours, script_time: float) -> None:
    run(CLI, "clean")
    for task, changes in (
        ("After a clean-up", {}),
        ("With another wheel name", {"wheelName": "other"}),
        ("For another Python", {"python": {"version": "3.10"}}),
    ):
        own = seconds(partial(ours.build, True, **changes))
        row(
            task,
            f"{own:.1f} s",
            f"{script_time / own:.0f}x Script; compiled: {', '.join(ours.compiled()) or 'nothing'}",
        )
    ours.build()


def edits(ours: Ours, expert: ByHand, kernel: Path) -> None:
    def edit(number: int) -> None:
        for path in (kernel, expert.tree / kernel.relative_to(expert.origin)):
            path.write_text(f"{path.read_text()}\nint edit_{number};\n")

    edit(1)
    warm, own = seconds(expert.build), seconds(ours.build)
    edit(2)
    expert.stop()
    cold = seconds(expert.build)
    expert.stop()
    ours.build(True)
    require(ours.compiled() == [kernel.name], f"An edit compiled {ours.compiled()}.")
    row(
        "After an edit; only that kernel is compiled",
        f"{own:.1f} s",
        f"Bazel {warm:.1f} s with its server up, {cold:.1f} s without",
    )


def cancel_and_resume(folder: Path, ours: Ours) -> None:
    config = ours.config(True)
    forget_compiled(folder)
    build = run_json(CLI, "build", config, "--detach", "--json")["id"]
    start = time.perf_counter()

    def finished() -> set[str]:
        objects = folder.glob(
            "tfbuilder/cache/work/toolchains/*/*/source/bazel-bin/tensorflow/_objs/gpu_kernels/*.pic.o"
        )
        return {
            path.name.replace(".pic.o", ".cc") for path in objects if time.time() - path.stat().st_mtime > 2
        }

    while len(done := finished()) < 4:
        time.sleep(0.5)
    ours_now = [int(process) for process in run("pgrep", "--full", f"{CLI} supervise {build}$").split()]
    share = sum(map(cpu_ticks, ours_now)) / (time.perf_counter() - start) / (os.cpu_count() or 1)
    megabytes = max(status_of(process, "VmHWM") for process in ours_now) / 1000
    run(CLI, "cancel", build)
    run(CLI, "resume", build)
    row(
        "Resume after a cancel",
        "",
        f"{len(done & set(ours.compiled()))} of {len(done)} finished kernels compiled again",
    )
    row("The supervisor", f"{share:.1f}% of the CPU, {megabytes:.0f} MB", "")


def short_of_memory(folder: Path, ours: Ours, expert: ByHand) -> None:
    def by_hand(limit_mib: int, *options: str) -> tuple[bool, float, int]:
        expert.stop("clean")
        expert.stop()
        start, bazel = time.perf_counter(), expert.start(TARGET, *options)
        peak = watch_memory(folder, lambda: bazel.poll() is not None, limit_mib)
        return bazel.returncode == 0, time.perf_counter() - start, peak

    _, best, peak = by_hand(0, "--jobs=1")
    limit = peak * 11 // 10
    fate = "survives" if by_hand(limit)[0] else "is killed"
    expert.stop()
    for task, jobs in (("automatic jobs", {}), ("too many jobs", {"jobs": os.cpu_count()})):
        forget_compiled(folder)
        start = time.perf_counter()
        build = run_json(
            CLI, "build", ours.config(resources={"memoryMiB": limit, **jobs}), "--force", "--detach", "--json"
        )["id"]
        watch_memory(folder, partial(is_finished, build), limit)
        own = time.perf_counter() - start
        row(
            f"Within {limit:,} MiB, {task}",
            f"{state_of(build)} in {own:.0f} s",
            f"Expert {fate}; with one job {best:.0f} s ({own / best:.2f})",
        )


def host_configuration(folder: Path) -> None:
    conda_create(folder / "bazel5", "bazel=5.4.1")
    times = []
    for name, options in (("twice", []), ("once", ["--distinct_host_configuration=false"])):
        old = ByHand(folder, name, "8.6", folder / "bazel5")
        old.configure()
        times.append(
            seconds(
                partial(old.compile, "//tensorflow:api_by_genrule", "//tensorflow:libkernels.so", *options)
            )
        )
        old.stop()
    row(
        "The generator as 1.8 to 2.5 declare it, on Bazel 5.4",
        f"{times[1]:.0f} s with our flag",
        f"Expert {times[0]:.0f} s ({times[0] / times[1]:.2f}x)",
    )


def main(folder: Path, chance: random.Random) -> None:
    kernels = make_tree(folder, chance)
    print("\nKernels:", ", ".join(kernel.name.removesuffix(".cu.cc") for kernel in kernels))
    ours = Ours(folder)
    table("Build", "Ours", "Beside it")
    script_time, expert = first_builds(folder, ours)
    edits(ours, expert, kernels[0])
    rebuilds(ours, script_time)
    host_configuration(folder)
    cancel_and_resume(folder, ours)
    short_of_memory(folder, ours, expert)
