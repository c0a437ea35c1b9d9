#!/bin/sh
# Usage: fingerprint.sh SEED VIEW-LIST [COMPILER [OPTION]]
# Prints a name for each part of the toolchain, and last for the whole. Bazel does not notice a changed compiler
# or CUDA, so its caches are kept under that name. Only what can change an object counts: neither a new build
# of the C library, nor another -dev package, nor the same files with other dates may cost a night's build.
set -eu
seed=$1 list=$2
shift 2
tab=$(printf '\t')

describe_programs() {
    for file; do
        [ -f "$file" ] || file=$(command -v "$file") || continue
        sha256sum <"$file"
    done
}

# A shared library gives only its symbols to a link, so its real name and size are enough.
describe_cuda() {
    while IFS=$tab read -r action pattern place; do
        case $action in copy | link) ;; *) continue ;; esac
        IFS=
        for path in $pattern; do
            [ -e "$path" ] || continue
            case $action:$path in
            link:*.so | link:*.so.*) echo "$place ${path##*/} $(basename "$(readlink -f "$path")") $(stat -L -c %s "$path")" ;;
            *) printf '%s\0' "$path" >&3 ;;
            esac
        done
    done <"$list"
}

describe_copies() {
    describe_cuda 3>&1 >/dev/null | xargs -0 -r sh -c 'find -L "$@" -type f -exec sha256sum {} +' find |
        sed 's# .*/# #'
}

part() {
    printf '%s %.16s\n' "$1" "$(printf '%s\n' "$2" | sha256sum)"
}

parts=$(
    part setup "$seed"
    part cuda "$({ describe_cuda 3>/dev/null && describe_copies; } | sort)"
    [ $# -gt 0 ] || exit 0
    headers=$(printf '#include <%s>\n' bits/stdc++.h pthread.h sys/socket.h sys/stat.h unistd.h |
        "$@" -x c++ -std=c++11 -E -dD -P -)
    part headers "$headers"
    part compiler "$(describe_programs "$1" "$("$1" -print-prog-name=cc1plus)")"
    part binutils "$(describe_programs "$("$1" -print-prog-name=as)" "$("$1" -print-prog-name=ld)")"
)
echo "$parts"
part toolchain "$parts"
