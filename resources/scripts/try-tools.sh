#!/bin/sh
# Usage: try-tools.sh PROGRAM...
# Tries now what the build would first call after hours.
set -eu
scratch=$(mktemp -d)
cd "$scratch"
for program; do
    case $program in
    bdist_wheel) python -c 'import setuptools; setuptools.setup(name="trial")' --quiet bdist_wheel ;;
    patchelf) cp /bin/true trial && patchelf --set-rpath /trial trial && ./trial ;;
    *) command -v "$program" >/dev/null || {
        echo "ERROR: $program: command not found"
        exit 1
    } ;;
    esac
    echo "$program works"
done
rm -rf "$scratch"
