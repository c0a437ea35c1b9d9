"""Usage: run_pip.py PREFIX ARGUMENT... Runs pip so that it reads the environment and changes only PREFIX."""

import glob
import importlib
import os
import runpy
import sys

try:
    importlib.import_module("pip")
except ImportError:
    # Python comes with a pip to make environments with, which runs from its wheel.
    for folder in (
        os.path.join(os.path.dirname(os.__file__), "ensurepip/_bundled"),
        "/usr/share/python-wheels",
    ):
        sys.path.extend(glob.glob(os.path.join(folder, "*.whl")))

# In a virtual environment pip uninstalls nothing that is outside it.
vars(sys).setdefault("real_prefix", sys.prefix)
sys.prefix = sys.argv.pop(1)
runpy.run_module("pip", run_name="__main__", alter_sys=True)
