#!/bin/sh
# Usage: build_pip_package FOLDER
install -v -m 644 bazel-bin/tensorflow/tools/pip_package/wheel_house/*.whl "$1"
