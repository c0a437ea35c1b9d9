#!/bin/sh
# Usage: keep-runtime.sh VIEW FOLDER PATTERN...
# Copies what matches the patterns in the toolkit view into one folder, with each file once.
set -eu
view=$1 folder=$2
shift 2
rm -rf "$folder"
mkdir -p "$folder"
cd "$view"
for pattern; do
    for path in $pattern; do
        [ -f "$path" ] || continue
        real=$(readlink -f "$path")
        [ -e "$folder/${real##*/}" ] || cp --reflink=auto "$real" "$folder/"
        [ -e "$folder/${path##*/}" ] || ln -s "${real##*/}" "$folder/${path##*/}"
    done
done
