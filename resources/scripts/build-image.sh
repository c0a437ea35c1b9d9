#!/bin/sh
# Usage: build-image.sh ENGINE-OPTION TAG "BASE..." BUILD-ARGUMENT...
# Builds on the first base that can be had: NVIDIA deletes its old tags.
set -eu
engine=$1 tag=$2 bases=$3
shift 3
docker ${engine:+"$engine"} image inspect --format '{{.Id}}' "$tag" 2>/dev/null && exit 0
for base in $bases; do
    if docker ${engine:+"$engine"} image inspect "$base" >/dev/null 2>&1 || docker ${engine:+"$engine"} pull "$base"; then
        exec docker ${engine:+"$engine"} build --force-rm --tag "$tag" --build-arg "BASE=$base" "$@"
    fi
done
exit 1
