#!/bin/sh
# Usage: build_pip_package FOLDER [--project_name NAME]
# Takes the arguments of TensorFlow's own script, and packs just the kernels.
set -eu
folder=$1 name=${3:-tensorflow}
tag=cp$(echo "$TF_PYTHON_VERSION" | tr -d .)
info=$name-2.14.1.dist-info
stage=$(mktemp -d)
mkdir "$stage/tensorflow" "$stage/$info"
cp bazel-bin/tensorflow/libkernels.so "$stage/tensorflow/"
cd "$stage"
touch tensorflow/__init__.py
printf 'Metadata-Version: 2.1\nName: %s\nVersion: 2.14.1\n' "$name" >"$info/METADATA"
printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: %s-%s-linux_x86_64\n' "$tag" "$tag" >"$info/WHEEL"
printf '%s,,\n' tensorflow/* "$info"/* "$info/RECORD" >"$info/RECORD"
python -m zipfile -c "$folder/$name-2.14.1-$tag-$tag-linux_x86_64.whl" tensorflow "$info"
