"""Compiles the samples with one toolchain, as the product plans it."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import tempfile
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lib.product import Product, numbers

from proving.parts import DEBIAN_SUITES, NEIGHBOURS, Parts, run

SAMPLES = Path(__file__).parent / "samples"
COMPILER_STEPS = {"get-gcc", "get-clang", "get-libstdcxx", "confine-compiler"}
# What Bazel's rules for Eigen and CUDA define, beside a release's .bazelrc.
DEFINES = ["-DGOOGLE_CUDA=1", "-DNDEBUG", "-DEIGEN_MAX_ALIGN_BYTES=64", "-DEIGEN_HAS_TYPE_TRAITS=0"]
# Folders that Bazel puts on the path of headers, where a release has them.
INCLUDES = [
    "external/cudnn_frontend_archive/_virtual_includes/cudnn_frontend",
    "external/nsync/public",
    "external/ml_dtypes",
    "external/ml_dtypes/include",
    "external/ml_dtypes_py",
    "external/farmhash_archive/src",
    "external/highwayhash",
]
PREPARING = threading.Lock()


@dataclass(frozen=True)
class Wish:
    """What a configuration says. The rest is the product's choice."""

    release: str
    cuda: str | None = None
    cudnn: str | None = None
    kind: str | None = None
    version: str | None = None
    device: str | None = None
    capability: str = "7.5"
    without: str = ""  # the id of a mend or step that is taken out

    def config(self) -> object:
        return {
            "tensorflow": {"version": self.release},
            "backend": "native",
            "cuda": {"version": self.cuda, "cudnn": self.cudnn, "capabilities": [self.capability]},
            "compiler": {"kind": self.kind, "version": self.version, "device": self.device},
        }


@dataclass
class Result:
    row: dict[str, str]
    errors: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)  # by the product's check


class Trial:
    def __init__(self, product: Product, release: Any, wish: Wish) -> None:
        self.product, self.release, self.wish = product, release, wish
        self.parts = Parts(product.folder)
        with PREPARING:
            self.plan = self.ask("plan", wish)
            findings = self.ask("check", wish)["findings"]
        self.refusals = [each["message"] for each in findings if each["severity"] == "error"]
        self.kind, self.version = self.chosen("compiler.kind").split()
        self.device = self.chosen("compiler.device")
        self.cuda = self.chosen("cuda.version", 2)
        self.cudnn = self.chosen("cuda.cudnn", 2)
        self.stand_ins: list[str] = []

    def ask(self, command: str, wish: Wish) -> Any:
        """On a machine with nothing but the toolkits that conda-forge lacks."""
        toolkits = [{"path": f"/cuda-{each}", "version": each, "canBuild": True} for each in DEBIAN_SUITES]
        programs = {"micromamba": shutil.which("micromamba"), "ar": "/usr/bin/ar", "git": "/usr/bin/git"}
        machine = {"compilers": [], "cudnn": [], "toolkits": toolkits, "programs": programs}
        files = self.product.write("config.json", wish.config()), self.product.write("machine.json", machine)
        words: list[str | Path] = [self.product.program, command, files[0], "--machine", files[1], "--json"]
        return json.loads(subprocess.run(words, env=self.product.variables, capture_output=True).stdout)

    def chosen(self, key: str, parts: int = 9) -> str:
        return ".".join(self.plan["choices"][key]["value"].split(".")[:parts])

    def step(self, name: str) -> Any:
        return next((step for step in self.plan["steps"] if step["id"] == name), None)

    def options(self, *names: str) -> list[str]:
        pairs = (word.partition("=") for word in self.step("build")["argv"])
        return [value for name, _, value in pairs if name.removeprefix("--") in names]

    def set_up_compiler(self) -> str:
        plan = self.plan
        if not self.step("confine-compiler"):
            self.stand_ins.append("conda-forge's Clang")
            plan = self.ask("plan", Wish("2.19", kind="clang", version=self.version))
        for name, text in plan["files"].items():
            path = Path(plan["filesFolder"], name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        for step in plan["steps"]:
            if step["id"] in COMPILER_STEPS - {self.wish.without}:
                stamp = step["stamp"]
                once = ["sh", f"{plan['filesFolder']}/once.sh", stamp["file"], stamp["key"]] if stamp else []
                run(*once, *step["argv"])
        answers = next(step["env"] for step in plan["steps"] if step["id"] == "build")
        return str(answers["CLANG_CUDA_COMPILER_PATH" if self.kind == "clang" else "GCC_HOST_COMPILER_PATH"])

    def set_up_tree(self, tree: Path) -> bool:
        """The release's headers, mended, with this toolchain's CUDA. Returns whether they use cuDNN."""
        run("cp", "--archive", "--link", self.parts.headers(self.release), tree)
        shutil.rmtree(tree / "third_party/gpus", ignore_errors=True)
        gpus = tree / "third_party/gpus"
        (gpus / "cuda").mkdir(parents=True)
        (gpus / "cuda/include").symlink_to(self.parts.toolkit(self.cuda) / "include")
        shutil.copy(tree / "external/local_config_cuda/cuda/cuda/cuda_config.h", gpus / "cuda")
        (tree / "third_party/xla").symlink_to(tree)
        if mend := self.step("mend"):
            edits = [mend["argv"][start : start + 4] for start in range(4, len(mend["argv"]), 4)]
            kept = [word for edit in edits if edit[0] != self.wish.without for word in edit]
            run("sh", "-c", self.plan["files"]["mend.sh"], "mend", tree, tree / "mended", *kept)
        if not (tree / "external/cudnn_frontend_archive").exists():
            return False
        # A bare major version is its last release.
        self.cudnn = "8.9" if self.cudnn == "8" else self.cudnn
        (gpus / "cudnn").symlink_to(self.parts.cudnn(self.cudnn, self.cuda))
        return True

    def commands(self, tree: Path, compiler: str, with_cudnn: bool) -> list[list[str]]:
        toolkit, release = self.parts.toolkit(self.cuda), numbers(self.wish.release)
        folders = [tree, *(tree / each for each in INCLUDES), toolkit / "include/cccl", self.parts.llvm()]
        common = [*DEFINES, "-std=c++17" if release >= (2, 10) else "-std=c++14"]
        common += [f"-I{folder}" for folder in folders if folder.exists()]
        own = ["-Werror=switch", "-Werror=unused-result"] if release >= (2, 8) else []
        flags = [*common, "-fPIC", "-O2", *own, *self.options("copt", "cxxopt")]
        digits = self.wish.capability.replace(".", "")
        if self.device == "clang":
            device = [
                compiler,
                *flags,
                "-x",
                "cuda",
                f"--cuda-path={toolkit}",
                f"--cuda-gpu-arch=sm_{digits}",
            ]
        else:
            # What TensorFlow's wrapper passes on to nvcc.
            device = [f"{toolkit}/bin/nvcc", *common, "-x", "cu", "-O2", f"--compiler-bindir={compiler}"]
            device += [flag for flag in self.options("copt", "cxxopt") if flag.startswith("-D")]
            device += ["-D_FORCE_INLINES", "--expt-relaxed-constexpr", "--ftz=true", f"-arch=sm_{digits}"]
            if self.kind == "clang":
                device += ["-allow-unsupported-compiler", "--expt-extended-lambda"]
        host = [compiler, *flags, "-O0", f"-I{toolkit}/include", f"-I{tree}/third_party/gpus/cudnn"]
        return [
            [*device, "-c", f"{SAMPLES}/device.cu.cc"],
            [*host, *(["-DWITH_CUDNN_FRONTEND"] if with_cudnn else []), "-c", f"{SAMPLES}/host.cc"],
            [compiler, f"{SAMPLES}/linked.cc", "-lstdc++", "-pthread", *self.options("linkopt")],
        ]

    def faults_of_program(self, program: Path) -> list[str]:
        description = run("readelf", "--dynamic", "--version-info", program)
        faults = (
            ["error: it has a search path of the builder"] if re.search("R(UN)?PATH", description) else []
        )
        if "GLIBCXX_3.4.30" in description and (self.kind == "clang" or numbers(self.version) < (12,)):
            faults.append("error: it needs GLIBCXX_3.4.30")
        return faults

    def perform(self) -> Result:
        try:
            return self.compile_samples()
        except RuntimeError as problem:
            return Result({"release": self.wish.release, "device": self.device}, [str(problem)])

    def compile_samples(self) -> Result:
        with tempfile.TemporaryDirectory(dir=self.product.folder) as scratch:
            tree = Path(scratch, "tree")
            with PREPARING:
                compiler, with_cudnn = self.set_up_compiler(), self.set_up_tree(tree)
                commands = self.commands(tree, compiler, with_cudnn)
            errors: list[str] = []
            for command in commands:
                outcome = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
                if outcome.returncode != 0:
                    lines = outcome.stderr.replace(f"{tree}/", "").splitlines()
                    errors += (
                        list({line: 0 for line in lines if re.search(r"error\W*:", line)})[:4]
                        or lines[-3:]
                        or ["no output"]
                    )
            errors = errors or self.faults_of_program(Path(scratch, "a.out"))
        if self.cuda in NEIGHBOURS:
            self.stand_ins.append(
                f"fatbinary and the math libraries' headers of CUDA {NEIGHBOURS[self.cuda]}"
            )
        row = {"release": self.wish.release, "cuda": self.cuda, "cudnn": self.cudnn if with_cudnn else ""}
        row |= {self.kind: self.version, "device": self.device, "evidence": "samplesCompiled"}
        row |= {"standIns": "; ".join(self.stand_ins)}
        return Result({name: value for name, value in row.items() if value}, errors, self.refusals)
