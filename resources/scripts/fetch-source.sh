#!/bin/sh
# Usage: fetch-source.sh REPOSITORY REF STORE FOLDER
# Makes FOLDER hold exactly REF. STORE is one shallow repository that all builds share.
set -eu
repository=$1 ref=$2 folder=$4
export GIT_DIR="$3" GIT_INDEX_FILE="$folder.index" GIT_TERMINAL_PROMPT=0
mkdir -p "$folder"
[ -e "$GIT_DIR/HEAD" ] || git init --quiet --bare
# Only one build runs at a time, so any lock was left by one that was killed.
rm -f "$GIT_DIR/shallow.lock" "$GIT_INDEX_FILE.lock"
kept=refs/kept/$(basename "$folder")

# A release's tag and a commit never move, so they are fetched once. A branch is fetched every time.
if ! { echo "$ref" | grep -Eq '^(v?[0-9]+\.[0-9]+\.[0-9].*|[0-9a-f]{40})$' && git rev-parse --quiet --verify "$kept" >/dev/null; }; then
    echo "Fetching $ref from $repository"
    git -c gc.auto=0 fetch --depth=1 --no-tags --progress -- "$repository" "+$ref:$kept"
fi

cd "$folder"
export GIT_WORK_TREE="$folder"
git -c core.autocrlf=false read-tree --reset -u "$kept"
git clean --quiet -ffdx
git rev-parse "$kept^{commit}" | tee "$folder.commit"
