#!/bin/sh
# Builds “CONFIGURATION_NAME” without TF Builder, which wrote this script.
# WORK holds the sources, tools and caches, so a second run goes on from the first. The results land in OUT.
# shellcheck disable=SC2034
set -eu
mkdir -p "${WORK:=tensorflow-work}" "${OUT:=dist}"
work=$(cd "$WORK" && pwd -P) out=$(cd "$OUT" && pwd -P) toolchain=unknown source=
case $work in *[!A-Za-z0-9_./+@-]*)
    echo "TensorFlow's build scripts cannot work in $work. Set WORK to a folder with a plain name." >&2
    exit 2
    ;;
esac
trap '[ -z "$source" ] || (cd "$source" && ../bin/bazel shutdown) >/dev/null 2>&1 || true' EXIT

put() {
    mkdir -p "$(dirname "$1")"
    printf %s "$2" >"$1"
}

# Usage: download URL FILE [--checksum-optional]
download() {
    [ ! -e "$2" ] || return 0
    mkdir -p "$(dirname "$2")"
    case $1 in */micromamba-*) ! command -v micromamba || { cp "$(command -v micromamba)" "$2" && return; } ;; esac
    sum=$(curl --fail --silent --show-error --location "$1.sha256") || [ $# -gt 2 ]
    curl --fail --location --continue-at - --output "$2.part" "$1"
    [ -z "$sum" ] || printf '%.64s  %s\n' "$sum" "$2.part" | sha256sum --check || { rm "$2.part" && exit 1; }
    mv "$2.part" "$2"
}

# In a container we are root, and the results should belong to whoever owns the folder.
deliver() {
    for file in "$1"/*; do
        cp "$file" "$out/"
        [ "$(id -u)" -ne 0 ] || chown --reference="$out" "$out/${file##*/}"
        echo "==> Made ${file##*/}"
    done
}
