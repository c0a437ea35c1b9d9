"""Gets what a trial compiles against: a release's headers, CUDA's toolkit and cuDNN's headers."""

from __future__ import annotations

import functools
import platform
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lib.product import ROOT

SCRIPTS = ROOT / "resources/scripts"
DEBIAN_SUITES = {"11.2": "bullseye", "11.8": "bookworm"}
ON_CONDA_FORGE = ["12.1", "12.2", "12.4", "12.6", "12.8", "12.9", "13.0"]
# No registry has their nvcc. Clang needs only their headers, ptxas and libdevice, which PyPI has.
NEIGHBOURS = {"12.3": "12.2", "12.5": "12.4"}
MATH_HEADERS = [
    "cuda-nvrtc-dev",
    "libcublas-dev",
    "libcufft-dev",
    "libcurand-dev",
    "libcusolver-dev",
    "libcusparse-dev",
]


def run(*command: str | Path, cwd: Path | None = None) -> str:
    outcome = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if outcome.returncode != 0:
        raise RuntimeError(f"{command} failed:\n{outcome.stderr[-2000:]}")
    return outcome.stdout


class Parts:
    """Each is made once, in a folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def once(self, name: str, make: Callable[[Path, Path], None]) -> Path:
        target, scratch = self.folder / name, self.folder / "scratch"
        if not (target / ".done").exists():
            for each in target, scratch:
                shutil.rmtree(each, ignore_errors=True)
                each.mkdir(parents=True)
            make(target, scratch)
            shutil.rmtree(scratch)
            (target / ".done").touch()
        return target

    def headers(self, release: Any) -> Path:
        def make(target: Path, scratch: Path) -> None:
            unpack_wheel(f"tensorflow=={release['version']}", release["python"][-1], scratch, "/include/")
            (scratch / "tensorflow/include").rename(target)

        return self.once(f"headers-{release['version']}", make)

    def cudnn(self, version: str, cuda: str) -> Path:
        def make(target: Path, scratch: Path) -> None:
            unpack_wheel(f"nvidia-cudnn-cu{cuda.split('.')[0]}=={version}.*", "3.12", scratch, "/include/")
            (scratch / "nvidia/cudnn/include").rename(target)

        return self.once(f"cudnn-{version}", make)

    def llvm(self) -> Path:
        """The headers of 2.19 include LLVM's containers, which its wheel lacks."""

        def make(target: Path, scratch: Path) -> None:
            (conda_create(scratch, "llvm", "--no-deps", "llvmdev=20") / "include").rename(target)

        return self.once("llvm", make)

    def toolkit(self, version: str) -> Path:
        if version in NEIGHBOURS:
            make = functools.partial(overlay_from_pypi, version, self.toolkit(NEIGHBOURS[version]))
            return self.once(f"cuda-{version}", make)
        source = self.from_debian if version in DEBIAN_SUITES else self.from_conda_forge
        return self.once(f"cuda-{version}", functools.partial(source, version))

    def from_conda_forge(self, version: str, target: Path, scratch: Path) -> None:
        tools = conda_create(scratch, "tools", f"cuda-version={version}", "cuda-nvcc-impl", "cuda-cudart-dev")
        math = conda_create(scratch, "math", f"cuda-version={version}", "--no-deps", *MATH_HEADERS)
        headers = [each / f"targets/{platform.machine()}-linux/include" for each in (tools, math)]
        gather(target, scratch, [tools / "bin", tools / "nvvm/bin"], tools / "nvvm/libdevice", headers)

    def from_debian(self, version: str, target: Path, scratch: Path) -> None:
        """With a private source list, which leaves the system's alone."""
        archive = run("bash", "-c", f". {ROOT}/scripts/lib/setup.sh && system_archive").split()[0]
        keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
        line = f"deb [signed-by={keyring}] {archive} {DEBIAN_SUITES[version]} main non-free"
        (scratch / "sources.list").write_text(line)
        (scratch / "lists/partial").mkdir(parents=True)
        settings = {
            "Dir::Etc::SourceList": scratch / "sources.list",
            "Dir::Etc::SourceParts": "/dev/null",
            "Dir::State::Lists": scratch / "lists",
            "Dir::State::Status": "/dev/null",
            "Dir::Cache": scratch,
            "Acquire::Check-Valid-Until": "false",
        }
        apt = ["apt-get", *(f"-o{name}={value}" for name, value in settings.items())]
        run(*apt, "update")
        packages = ["nvidia-cuda-toolkit", "nvidia-cuda-dev", "libcub-dev", "libthrust-dev"]
        run(*apt, "download", *packages, *(["libcu++-dev"] if version == "11.8" else []), cwd=scratch)
        for package in scratch.glob("*.deb"):
            run("dpkg-deb", "--extract", package, scratch)
        usr = scratch / "usr"
        own = usr / "lib/nvidia-cuda-toolkit"
        gather(target, scratch, [usr / "bin", own / "bin"], own / "libdevice", [usr / "include"])


def conda_create(scratch: Path, name: str, *words: str) -> Path:
    run("sh", SCRIPTS / "conda-create.sh", scratch / "home", "micromamba", scratch / name, *words)
    return scratch / name


def unpack_wheel(requirement: str, python: str, folder: Path, part_of_name: str = "") -> None:
    platforms = [f"--platform=manylinux{kind}_x86_64" for kind in ("1", "2010", "2014", "_2_27")]
    options = ["--no-deps", "--no-cache-dir", "--only-binary=:all:", f"--python-version={python}", *platforms]
    run(sys.executable, "-m", "pip", "download", *options, "--dest", folder, requirement)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder, [name for name in archive.namelist() if part_of_name in name])
    wheel.unlink()


def gather(target: Path, scratch: Path, programs: list[Path], libdevice: Path, headers: list[Path]) -> None:
    """Through the product's own toolkit view."""
    names = ["crt", "cudafe*", "fatbinary", "nvcc", "nvlink", "ptxas"]
    lines = [f"copy\t{folder}/{name}\tbin" for folder in programs for name in names]
    lines += [f"copy\t{folder}/cicc\tnvvm/bin" for folder in programs]
    lines += [f"copy\t{libdevice}/*\tnvvm/libdevice", *(f"copy\t{folder}/*\tinclude" for folder in headers)]
    (scratch / "list").write_text("\n".join(lines) + "\n")
    run("sh", SCRIPTS / "toolkit-view.sh", target, scratch / "list")


def overlay_from_pypi(version: str, neighbour: Path, target: Path, scratch: Path) -> None:
    shutil.copytree(
        neighbour, target, symlinks=True, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".done")
    )
    for part in "cccl", "nvcc", "runtime":
        unpack_wheel(f"nvidia-cuda-{part}-cu12=={version}.*", "3.12", scratch)
        shutil.copytree(scratch / f"nvidia/cuda_{part}", target, dirs_exist_ok=True)
    (target / "bin/ptxas").chmod(0o755)
