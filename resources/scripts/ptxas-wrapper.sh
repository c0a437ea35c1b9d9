#!/bin/sh
# Written by TF Builder. This TensorFlow labels what it compiles at run time as sm_90a, which ptxas refuses for
# any other GPU. NVIDIA's ptxas gets a copy without that letter.
set -eu
here=$(dirname "$0")

real_ptxas() {
    IFS=:
    # shellcheck disable=SC2086
    for folder in "$here/../libexec" "$here/../../nvidia/cuda_nvcc/bin" $PATH /usr/local/cuda/bin /opt/cuda/bin; do
        case $folder in */tfbuilder_cuda/bin) continue ;; esac
        [ ! -x "$folder/ptxas" ] || { echo "$folder/ptxas" && return; }
    done
    echo "No ptxas of NVIDIA's was found. Install the wheel with its extra and-cuda." >&2
    return 127
}

real=$(real_ptxas)
case "$*" in *sm_90a*) exec "$real" "$@" ;; esac

copy=$(mktemp)
trap 'rm -f "$copy"' EXIT
for argument; do
    shift
    if [ -f "$argument" ] && grep -qE '^\.target[[:space:]]+sm_90a' -- "$argument"; then
        sed -E 's/^(\.target[[:space:]]+sm_90)a/\1/' <"$argument" >"$copy"
        argument=$copy
    fi
    set -- "$@" "$argument"
done
"$real" "$@"
