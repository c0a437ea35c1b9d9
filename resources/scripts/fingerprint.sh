#!/bin/sh
# Usage: fingerprint.sh SEED VIEW-LIST [COMPILER [OPTION]]
# Prints a name for the toolchain. Bazel does not notice a changed compiler or CUDA, so its caches are kept
# under this name. Only headers that the standard libraries use count: installing another -dev package
# must not cost a night's build.
set -eu
seed=$1 list=$2
shift 2
tab=$(printf '\t')

describe_compiler() {
    for file in "$1" "$("$1" -print-prog-name=cc1plus)" "$("$1" -print-prog-name=as)" "$("$1" -print-prog-name=ld)" \
        "$("$1" -print-file-name=libstdc++.so)" "$("$1" -print-file-name=libc.so.6)"; do
        [ -f "$file" ] || file=$(command -v "$file") || continue
        sha256sum <"$file"
    done
    printf '#include <%s>\n' bits/stdc++.h pthread.h sys/socket.h sys/stat.h unistd.h |
        "$@" -x c++ -std=c++11 -E -dD -P -
}

describe_cuda() {
    while IFS=$tab read -r action pattern _; do
        case $action in copy | link) ;; *) continue ;; esac
        IFS=
        for path in $pattern; do
            [ ! -e "$path" ] || find -L "$path" -type f -printf '%p %s %T@\n'
        done
    done <"$list" | sort
}

compiler=
[ $# -eq 0 ] || compiler=$(describe_compiler "$@")
cuda=$(describe_cuda)
printf 'Toolchain %.16s\n' "$(printf '%s\n' "$seed" "$compiler" "$cuda" | sha256sum)"
