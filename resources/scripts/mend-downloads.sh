#!/bin/sh
# Usage: mend-downloads.sh FOLDER OUTPUT-BASE BAZEL build OPTION...
# Runs Bazel in the source. If the archive of a commit has another checksum at every address, it makes that archive
# from git, which checks the content against the commit, and runs Bazel again. The other bytes are never used.
# FOLDER keeps such archives, and the checksums that they have in place of the pinned ones.
set -eu
folder=$1 external=$2/external
shift 2
mkdir -p "$folder"
touch "$folder/sums"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The copy that shows the user's edits gets the same change, since this one is ours.
replace_sums() {
    while read -r pinned ours; do
        grep -rlF --include='*.bzl' --include='WORKSPACE*' "$pinned" . "$PWD.as-built" "$external" 2>/dev/null |
            xargs -r -d '\n' sed -i "s/$pinned/$ours/"
    done <"$folder/sums"
}

# Usage: make_archive REPOSITORY COMMIT ENDING PINNED
make_archive() {
    echo "The archive of $1 has changed. Taking commit $2 from git."
    export GIT_DIR="$scratch/$2" GIT_TERMINAL_PROMPT=0
    git init --quiet --bare
    git fetch --quiet --depth=1 -- "$1" "$2" || return 0
    git archive --format="${3%.gz}" --prefix="${1##*/}-$2/" --output="$scratch/archive" "$2^{commit}"
    [ "$3" = zip ] || { gzip -n "$scratch/archive" && mv "$scratch/archive.gz" "$scratch/archive"; }
    ours=$(sha256sum <"$scratch/archive" | cut -d' ' -f1)
    mv "$scratch/archive" "$folder/$2.$3"
    [ "$ours" = "$4" ] || echo "$4 $ours" >>"$folder/sums"
    echo "$2" >>"$scratch/made"
}

# A tag can be moved, so only a commit will do. A mirror's address names no repository.
changed_archives() {
    grep -oE 'Checksum was [0-9a-f]+ but wanted [0-9a-f]+|https?://[^/ ]+/[^/ ]+/[^/ ]+/archive/[0-9a-f]{40}\.(tar\.gz|zip)|^[A-Z]+:' "$scratch/log" |
        awk '/^[A-Z]+:$/ { address = "" } /^http/ { address = $0 } /^Checksum/ && address { print address, $NF }' |
        sed -E 's#/archive/([0-9a-f]+)\.# \1 #' | sort -u
}

touch "$scratch/made"
while :; do
    replace_sums
    { "$@" && status=0 || status=$?; echo "$status" >"$scratch/status"; } 2>&1 | tee "$scratch/log"
    status=$(cat "$scratch/status")
    [ "$status" -ne 0 ] || exit 0
    before=$(wc -l <"$scratch/made")
    changed_archives >"$scratch/changed"
    while read -r repository commit ending pinned; do
        grep -qx "$commit" "$scratch/made" || (make_archive "$repository" "$commit" "$ending" "$pinned") </dev/null
    done <"$scratch/changed"
    [ "$(wc -l <"$scratch/made")" -gt "$before" ] || exit "$status"
done
