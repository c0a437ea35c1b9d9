#!/bin/sh
# Usage: unpack-libraries.sh FOLDER
# Takes the C and C++ libraries and their headers out of the wheel, and lays them out as Bazel once did.
set -eu
rm -rf "$1" "$1.wheel"
python -m zipfile -e bazel-bin/tensorflow/tools/pip_package/wheel_house/*.whl "$1.wheel"
mkdir "$1"
mv "$1.wheel"/tensorflow/include "$1.wheel"/tensorflow/libtensorflow*.so.* "$1/"
rm -rf "$1.wheel"
cd "$1"
for library in libtensorflow*.so.*; do
    ln -s "$library" "${library%%.so.*}.so"
done
