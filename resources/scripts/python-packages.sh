#!/bin/sh
# Usage: python-packages.sh PYTHON FOLDER REQUIREMENTS REQUIREMENTS-WITHOUT-DEPENDENCIES
set -eu
python=$1 folder=$2
unset PYTHONHOME PYTHONPATH PIP_PREFIX PIP_REQUIRE_VIRTUALENV PIP_TARGET
export PYTHONNOUSERSITE=1 PIP_USER=no PIP_DISABLE_PIP_VERSION_CHECK=1
if [ "$python" != "$folder/bin/python" ]; then
    "$python" -m venv --clear "$folder"
    # The pip that comes with an old Python does not know today's wheels.
    "$folder/bin/python" -m pip install --upgrade pip
fi
"$folder/bin/python" -m pip install --requirement "$3"
if grep -q . "$4"; then
    "$folder/bin/python" -m pip install --no-deps --requirement "$4"
fi
