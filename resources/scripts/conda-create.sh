#!/bin/sh
# Usage: conda-create.sh CLIENT FOLDER PACKAGE...
set -eu
client=$1 folder=$2
shift 2
rm -rf "$folder"
mkdir -p "$CONDA_PKGS_DIRS"
"$client" create --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
# Bazel takes its files for tampered with unless they are dated in the future.
if [ -d "$folder/share/bazel/install" ]; then
    find "$folder/share/bazel/install" -type f -exec touch -d '9 years' {} +
fi
