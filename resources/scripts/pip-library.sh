#!/bin/sh
# Usage: pip-library.sh PYTHON FOLDER REQUIREMENT
# Unpacks one of NVIDIA's packages into FOLDER.
set -eu
unset PYTHONHOME PYTHONPATH PIP_PREFIX PIP_REQUIRE_VIRTUALENV PIP_TARGET
export PYTHONNOUSERSITE=1 PIP_USER=no PIP_DISABLE_PIP_VERSION_CHECK=1
rm -rf "$2"
"$1" -m venv "$2/installer"
"$2/installer/bin/python" -m pip install --no-deps --no-cache-dir --only-binary=:all: --target "$2" "$3"
rm -rf "$2/installer"
