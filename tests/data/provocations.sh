#!/bin/bash
# Usage: provocations.sh KIND CLOSED-PORT
# Makes a real tool fail in that way. Runs in the shell of a finished rehearsal.

fetch() {
    echo "load('@bazel_tools//tools/build_defs/repo:http.bzl', 'http_archive')
http_archive(name = 'x', type = 'zip', sha256 = '0' * 64, url = '$1')" >WORKSPACE
    bazel build @x//:all
}

action() {
    echo "genrule(name = 'x', outs = ['x.out'], local = 1, cmd = '$1')" >BUILD
    bazel build :x
}

exec 2>&1
: >WORKSPACE
: >BUILD
case $1 in
gpu-arch-unsupported) touch a.cu && "$TF_CUDA_PATHS/bin/nvcc" -c -arch=sm_35 a.cu ;;
compiler-out-of-memory) echo '#include <bits/stdc++.h>' >a.cc && ulimit -v 90000 && g++ -c a.cc ;;
disk-full) echo '#include <vector>' | g++ -xc++ -E - >/dev/full ;;
cc1plus-missing) touch a.cc && cp -L /usr/bin/gcc "$TMPDIR" && "$TMPDIR/gcc" -c a.cc ;;
std-include-missing) echo 'int i = std::numeric_limits<int>::max();' >a.cc && g++ -c a.cc ;;
python-headers-missing) echo '#include <Python.h>' >a.c && gcc -c a.c ;;
download-network-failure) fetch "http://127.0.0.1:$2/x.zip" ;;
download-checksum-mismatch) fetch "file://$PWD/configure" ;;
bazel-incompatible-workspace) echo 'new_http_archive(name = "x")' >WORKSPACE && bazel build //... ;;
python-module-missing) action 'python -c "import keras_preprocessing"' ;;
python-command-missing) action 'PATH=/none /usr/bin/env python' ;;
patchelf-missing) action 'PATH=/none; patchelf' ;;
bazel-server-died) action "kill -9 $(bazel info server_pid 2>/dev/null)" ;;
wheel-platform-mismatch)
    touch a-1-cp27-cp27mu-linux_x86_64.whl && python -m venv v && v/bin/pip install --no-index a-1-*.whl
    ;;
docker-daemon-not-running) docker --host="unix:///proc/none" ps ;;
esac
