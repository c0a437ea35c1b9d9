"""Chooses the toolchains to try, judges the results, and writes the evidence."""

from __future__ import annotations

import json
import os
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from lib.product import DATA, Product, numbers, parser_for, store

from proving.parts import DEBIAN_SUITES, NEIGHBOURS, ON_CONDA_FORGE
from proving.trial import Trial, Wish

PROOFS = "profiles/upstream/proofs"
OLDEST_GCC = 7  # on conda-forge
# Each with what the compiler says when nothing mends it.
FAULTS = {
    Wish("2.18", "12.6", device="nvcc", without="lane-id"): "__nvvm_read_ptx_sreg_laneid",
    Wish("2.19", "12.6", device="nvcc", without="lane-id"): "__nvvm_read_ptx_sreg_laneid",
    Wish("2.18", "12.6", device="nvcc", without="shared-memory-alignment"): "alignment",
    Wish("2.20", "12.8", device="nvcc", without="shared-memory-alignment"): "alignment",
    Wish("2.19", "12.8", device="nvcc", without="cub-overloads"): "gpu_prim.h",
    Wish("2.20", "12.9", device="nvcc"): "gpu_prim.h",
    Wish("2.17", "12.1", kind="clang", device="nvcc"): "enable_if",
    Wish("2.15", "12.2", kind="clang", device="nvcc"): "__is_trivially_relocatable",
    Wish("2.20", "12.2", kind="clang", device="nvcc"): "btree.h",
    Wish("2.21", "13.0"): "counting_input_iterator",
    # Versions that no other trial uses, since the step changes the compiler's folder for good.
    Wish("2.16", kind="gcc", version="11.4", without="confine-compiler"): "search path",
    Wish("2.16", kind="clang", version="17.0", without="confine-compiler"): "GLIBCXX_3.4.30",
}


def table(name: str) -> Any:
    return json.loads((DATA / f"{name}.json").read_text())


def ends_of(span: str, available: list[str]) -> list[str]:
    low, _, high = span.partition("..")
    inside = [each for each in available if numbers(low) <= numbers(each) <= numbers(high or low)]
    return sorted({*inside[:1], *inside[-1:]}, key=numbers)


def wishes_for(release: Any) -> list[Wish]:
    """The default, both ends of each range as far as a registry has them, and the pairs for newer GPUs."""
    default = Wish(release["minor"])
    toolkits = ends_of(release["cudaRange"], [*DEBIAN_SUITES, *ON_CONDA_FORGE])
    gcc_limits = {row["version"]: int(row["maxGcc"]) for row in table("cuda")}
    wishes = [default, *(replace(default, cuda=cuda) for cuda in toolkits)]
    newest = toolkits[-1] if numbers(toolkits[-1]) < (13,) else "12.9"
    gccs = [str(major) for major in range(OLDEST_GCC, gcc_limits[newest] + 1)]
    wishes += [
        replace(default, cuda=newest, kind="gcc", version=each) for each in ends_of(release["gccRange"], gccs)
    ]
    if "clang" in release:
        clangs = ends_of(release["clangRange"], [str(major) for major in range(16, 23)])
        wishes += [replace(default, kind="clang", version=each) for each in clangs]
    if numbers(release["minor"]) >= (2, 16):
        wishes.append(replace(default, cuda="12.4", kind="clang", device="nvcc"))
    if numbers(release["minor"]) >= (2, 19):
        wishes.append(replace(default, capability="12.0"))
    if release["cudnnRange"] == "8.9..9":
        wishes += [replace(default, cudnn=each) for each in ("8.9", release["hermeticCudnn"][-1])]
    return wishes


def key_of(row: dict[str, str]) -> tuple[object, ...]:
    return *(numbers(row.get(name, "0")) for name in ("release", "cuda", "gcc", "clang", "cudnn")), row[
        "device"
    ]


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--faults", action="store_true")
    parser.add_argument("--few", type=int)
    parser.add_argument("--seed", type=int, default=int(os.environ.get("TFBUILDER_SEED", "1")))
    parser.add_argument("--only-new", action="store_true", help="pass over what has evidence already")
    arguments = parser.parse_args()
    product = Product(arguments)
    wheels = {row["version"].rpartition(".")[0]: row for row in table("official-wheels")}
    releases = [row for row in table("profiles/upstream/releases") if "gcc" in row]
    wishes = [wish for row in releases for wish in wishes_for(row)]
    wishes.sort(key=lambda wish: wish != Wish(wish.release))
    if arguments.faults:
        wishes = list(FAULTS)
    elif arguments.few:
        # Debian's toolkits are too large to fetch for a quick run.
        chance = random.Random(arguments.seed)
        quick = [wish for wish in wishes if numbers(wish.release) >= (2, 15)]
        wishes = [*chance.sample(quick, arguments.few), chance.choice(list(FAULTS))]
    wishes = [wish for wish in wishes if wish.release in (arguments.releases or [wish.release])]

    # Several wishes come to the same toolchain.
    trials = {}
    for wish in wishes:
        trial = Trial(product, wheels[wish.release], wish)
        row = {"release": wish.release, "cuda": trial.cuda, trial.kind: trial.version, "device": trial.device}
        known = [
            each
            for each in table(PROOFS)
            if row.items() <= each.items() and each.get("cudnn", trial.cudnn) == trial.cudnn
        ]
        if not (trial.cuda in NEIGHBOURS and trial.device == "nvcc") and not (arguments.only_new and known):
            trials[*row.values(), trial.cudnn, wish.without] = trial

    failures = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for trial, result in zip(trials.values(), pool.map(Trial.perform, trials.values()), strict=True):
            errors = "\n    ".join(result.errors)
            if trial.wish in FAULTS:
                verdict = "caught" if FAULTS[trial.wish] in errors else "FAILED to catch the fault"
            elif errors:
                verdict = "refused by check, rightly" if result.refusals else "FAILED"
            else:
                verdict = "compiles, though check refuses it" if result.refusals else "compiles"
            toolchain = (
                f"CUDA {trial.cuda}, cuDNN {trial.cudnn}, {trial.kind} {trial.version}, {trial.device}"
            )
            print(f"{trial.wish.release}: {toolchain}: {verdict} {trial.wish.without}", flush=True)
            if verdict.startswith("FAILED"):
                failures += 1
                print("   ", errors, flush=True)
            # Stronger evidence, which no script wrote, stays.
            stored = {key_of(each): each["evidence"] for each in table(PROOFS)}.get(key_of(result.row))
            if verdict == "compiles" and not arguments.few and stored in (None, "samplesCompiled"):
                store(PROOFS, result.row, key_of)
    return 1 if failures else 0


sys.exit(main())
