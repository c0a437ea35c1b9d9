#!/bin/sh
# Usage: copy-source.sh CHECKOUT FOLDER
# Makes FOLDER a copy of the checkout, which is only read, and records how it differs from its commit.
set -eu
checkout=$1 folder=$2
mkdir -p "$folder"
rm -f "$folder.commit" "$folder.diff"
# A link that leaves the checkout is copied as a file, so that nothing is ever written through it.
rsync --recursive --links --copy-unsafe-links --perms --chmod=u+w --times --modify-window=-1 --delete \
    --exclude=/.git --exclude='/bazel-*' --exclude=/.tf_configure.bazelrc "$checkout/" "$folder/"

[ -e "$checkout/.git" ] || exit 0
cd "$checkout"
# Unlike `git diff`, these commands never refresh the index.
git -c core.fsmonitor=false rev-parse --quiet --verify HEAD >"$folder.commit" || exit 0
{
    git -c core.fsmonitor=false diff-index --patch --binary HEAD
    git -c core.fsmonitor=false ls-files -z --others --exclude-standard |
        xargs -0 -r -n 1 git --no-pager diff --no-index --no-color --no-ext-diff -- /dev/null || true
} >"$folder.diff"
