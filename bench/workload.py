"""The TensorFlow slice with more kernels, a Python extension and a generator; and two ways to build it."""

from __future__ import annotations

import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from measure import CLI, ROOT, run, run_json

PARTS = Path(os.environ["TFBUILDER_TEST_PARTS"])
LIGHT = [
    "cwise_op_gpu_erfc",
    "cwise_op_gpu_exp",
    "cwise_op_gpu_sqrt",
    "cwise_op_gpu_tanh",
    "cross_op_gpu",
    "softplus_op_gpu",
    "batch_norm_op_gpu",
]
HEAVY = ["avgpooling_op_gpu", "l2loss_op_gpu", "cast_op_gpu", "argmax_op_gpu"]
TARGET = "//tensorflow/tools/pip_package:build_pip_package"


def conda_create(folder: Path, package: str) -> None:
    run(
        "sh",
        ROOT / "resources/scripts/conda-create.sh",
        folder.parent / "conda",
        PARTS / "micromamba/prefix/bin/micromamba",
        folder,
        package,
    )


def make_tree(folder: Path, chance: random.Random) -> list[Path]:
    """Makes folder/tree, and returns its kernels, the light ones first."""
    tree = folder / "tree"
    kernels = [f"core/kernels/{name}.cu.cc" for name in chance.sample(LIGHT, 5) + chance.sample(HEAVY, 3)]
    run("cp", "-R", PARTS / "slice", tree)
    shutil.copytree(ROOT / "bench/workload", tree, dirs_exist_ok=True)
    build = tree / "tensorflow/BUILD"
    build.write_text(build.read_text().replace("KERNELS", json.dumps(kernels)))
    for version in ("3.10", "3.11"):
        conda_create(folder / "pythons" / version, f"python={version}")
    with (tree / "WORKSPACE").open("a") as workspace:
        workspace.write('load("//tensorflow:generator.bzl", "python_headers")\n')
        workspace.write(f'python_headers(name = "python", folder = "{folder}/pythons")\n')
    return [tree / "tensorflow" / kernel for kernel in kernels]


class Ours:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.log = folder / "execution.json"

    def config(self, logged: bool = False, **changes: object) -> Path:
        config = {
            "tensorflow": {"path": f"{self.folder}/tree"},
            "python": {"version": "3.11"},
            "compiler": {"cpu": "portable"},  # as the guide builds it
            "cuda": {"path": f"{PARTS}/cuda", "capabilities": "8.6"},
            "bazel": {
                "path": f"{PARTS}/bazel/bin/bazel",
                "args": [f"--execution_log_json_file={self.log}"] if logged else [],
            },
        }
        (self.folder / "config.json").write_text(json.dumps(config | changes))
        return self.folder / "config.json"

    def build(self, logged: bool = False, **changes: object) -> Any:
        return run_json(CLI, "build", self.config(logged, **changes), "--force", "--json")

    def compiled(self) -> list[str]:
        """The sources that the last logged build really compiled, by Bazel's execution log."""
        actions = self.log.read_text().split("\n}{")
        ran = [
            action
            for action in actions
            if '"mnemonic": "CppCompile"' in action and '"remoteCacheHit": true' not in action
        ]
        return sorted(re.findall(r'"progressMessage": "Compiling \S*?([^/\s"]+)[ "]', "".join(ran)))


def own_copy_of_helpers(folder: Path, env: dict[str, str]) -> dict[str, str]:
    """The variables that lead into our workspace, led to a copy that no clean-up removes."""
    workspace, copy = Path(env["HOME"]).parent, folder / "helpers"
    if not copy.exists():
        copy.mkdir()
        run("cp", "-a", *(workspace / name for name in ("bin", "home", "tmp", "site-packages")), copy)
    return {name: value.replace(str(workspace), str(copy)) for name, value in env.items()}


class ByHand:
    """TensorFlow's guide, in a copy of the tree, with the toolkit and answers of one of our builds."""

    def __init__(self, folder: Path, name: str, capabilities: str, bazel: Path = PARTS / "bazel") -> None:
        plan = json.loads((folder / "plan.json").read_text())
        self.origin, self.tree = folder / "tree", folder / name
        self.env = next(step["env"] for step in plan["steps"] if step["id"] == "configure")
        self.env |= own_copy_of_helpers(folder, self.env)
        self.env |= {"TF_CUDA_COMPUTE_CAPABILITIES": capabilities, "JAVA_HOME": f"{bazel}/lib/jvm"}
        install_base = next(bazel.glob("share/bazel/install/*/install_base_key")).parent
        self.bazel = [
            f"{bazel}/bin/bazel-real",
            f"--install_base={install_base}",
            f"--output_user_root={self.tree}.output",
        ]

    def configure(self) -> None:
        run("cp", "-R", self.origin, self.tree)
        run("./configure", cwd=self.tree, env=self.env)

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [*self.bazel, "build", "--config=cuda", *arguments],
            cwd=self.tree,
            env=self.env,
            stderr=subprocess.DEVNULL,
        )

    def compile(self, *arguments: str) -> None:
        run(*self.bazel, "build", "--config=cuda", *arguments, cwd=self.tree, env=self.env)

    def build(self) -> None:
        self.compile(TARGET)
        run(
            "bazel-bin/tensorflow/tools/pip_package/build_pip_package",
            self.tree.parent,
            cwd=self.tree,
            env=self.env,
        )

    def stop(self, command: str = "shutdown") -> None:
        run(*self.bazel, command, cwd=self.tree, env=self.env)
