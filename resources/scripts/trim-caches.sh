#!/bin/sh
# Usage: trim-caches.sh WORK LIMIT-MIB WORKSPACE
# Removes what was used longest ago until WORK's toolchains and Bazel's downloads fit in the limit: first
# workspaces, whose results are also in the cache, then whole toolchains, then single cached files.
# WORKSPACE stays, and so does all that was used within a day. No link is followed.
set -eu
work=$1 limit=$2 workspace=$3
toolchain=$(dirname "$workspace")
downloads=$work/bazel-downloads/content_addressable
mkdir -p "$workspace" "$toolchain/bazel-cache" "$downloads"
touch "$workspace" "$toolchain"

# Measuring takes long, so it is done at most once an hour.
stamp=$workspace/trimmed
if [ -n "$(find "$stamp" -mmin -60 2>/dev/null)" ] && [ "$(cat "$stamp")" = "$limit" ]; then
    echo "Already done."
    exit 0
fi

toolchains() {
    for folder in "$work"/toolchains/*; do
        if echo "${folder##*/}" | grep -Eqx '[0-9a-f]{16}' && [ -d "$folder/bazel-cache" ]; then echo "$folder"; fi
    done
}

kibibytes() {
    xargs -d '\n' du -sck -- | awk 'END { print $1 }'
}

# Usage: oldest_first FIND-TEST...
oldest_first() {
    toolchains | while IFS= read -r folder; do find "$folder" "$@" -printf '%T@ %p\n'; done | sort -n | cut -d ' ' -f 2-
}

# A build writes Bazel's log and cache, at most four levels below its toolchain, until it ends.
was_used_today() {
    [ -n "$(find "$1" -maxdepth 4 -type f -mmin -1440 -print -quit)" ]
}

excess=$(($({ toolchains && echo "$downloads"; } | kibibytes) - limit * 1024))
while read -r folder && [ "$excess" -gt 0 ]; do
    case $folder in '' | "$workspace" | "$toolchain") continue ;; esac
    ! was_used_today "$folder" || continue
    echo "Removing $folder"
    excess=$((excess - $(echo "$folder" | kibibytes)))
    find "$folder" -type d ! -perm -u+rwx -exec chmod u+rwx {} \;
    rm -rf --one-file-system "$folder"
done <<LIST
$(oldest_first -mindepth 1 -maxdepth 1 -type d \( -name 'tensorflow-*' -o -name rehearsal \))
$(oldest_first -maxdepth 0)
LIST

# Bazel touches what it takes from a cache, and may still count on what it took today.
[ "$excess" -le 0 ] ||
    find "$toolchain/bazel-cache" "$downloads" -type f -mtime +0 -printf '%T@ %k %p\n' | sort -n |
    awk -v excess="$excess" 'excess > 0 { excess -= $2; sub(/^[^ ]* [^ ]* /, ""); print }' | xargs -r -d '\n' rm -f
echo "$limit" >"$stamp"
