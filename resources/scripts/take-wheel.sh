#!/bin/sh
# Usage: take-wheel.sh FOLDER
set -eu
install -v -m 644 bazel-bin/tensorflow/tools/pip_package/wheel_house/*.whl "$1/"
