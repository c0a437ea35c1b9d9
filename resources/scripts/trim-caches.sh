#!/bin/sh
# Usage: trim-caches.sh WORK LIMIT-MIB WORKSPACE
# Removes what was used longest ago until WORK's toolchains and Bazel's downloads fit in the limit: first
# workspaces, whose results are also in the cache, then whole toolchains, then single cached files.
# WORKSPACE stays. No link is followed.
set -eu
work=$1 limit=$2 workspace=$3
toolchain=$(dirname "$workspace")
mkdir -p "$workspace" "$toolchain/bazel-cache" "$work/bazel-downloads"
touch "$workspace" "$toolchain"

kibibytes() {
    du -sck "$@" | awk 'END { print $1 }'
}

oldest_first() {
    find "$work/toolchains" "$@" -printf '%T@ %p\n' | sort -n | cut -d ' ' -f 2-
}

excess=$(($(kibibytes "$work/toolchains" "$work/bazel-downloads") - limit * 1024))
while read -r folder && [ "$excess" -gt 0 ]; do
    case $folder in '' | "$workspace" | "$toolchain") continue ;; esac
    echo "Removing $folder"
    excess=$((excess - $(kibibytes "$folder")))
    find "$folder" -type d ! -perm -u+rwx -exec chmod u+rwx {} \;
    rm -rf --one-file-system "$folder"
done <<LIST
$(oldest_first -mindepth 2 -maxdepth 2 -type d \( -name 'tensorflow-*' -o -name rehearsal \))
$(oldest_first -mindepth 1 -maxdepth 1 -type d)
LIST

# Bazel touches what it takes from a cache, and may still count on what it took today.
[ "$excess" -le 0 ] ||
    find "$toolchain/bazel-cache" "$work/bazel-downloads" -type f -mtime +0 -printf '%T@ %k %p\n' | sort -n |
    awk -v excess="$excess" 'excess > 0 { excess -= $2; sub(/^[^ ]* [^ ]* /, ""); print }' | xargs -r -d '\n' rm -f
