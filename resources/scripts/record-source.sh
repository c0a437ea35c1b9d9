#!/bin/sh
# Usage: record-source.sh CHECKOUT FOLDER [CONFIGURE'S-FILE...]
# Writes, beside FOLDER, what it takes to make this copy of the checkout again: the commit, where that was
# published, a patch, and a list of what no patch holds. Nothing is written into the checkout.
set -eu
checkout=$1 folder=$2
shift 2
[ -e "$checkout/.git" ] || exit 0
cd "$checkout"
git() {
    command git -c core.fsmonitor=false -c core.splitIndex=false -c core.quotePath=false "$@"
}
commit=$(git rev-parse --quiet --verify HEAD) || exit 0
echo "$commit" >"$folder.commit"
if [ -n "$(git for-each-ref --count=1 --contains HEAD refs/remotes/origin refs/tags)" ]; then
    git config remote.origin.url | sed -E 's#^(https?://).*@#\1#' >"$folder.origin"
fi
GIT_OPTIONAL_LOCKS=0 git diff-index --patch --no-color HEAD -G'^Subproject commit ' 2>/dev/null |
    sed -n 's#^+++ b/\(.*\)#\1#p' >"$folder.unrecorded"
sparse=$(git ls-files -t | sed -n 's/^S //p')

# The copy is what gets built, so it is the copy that is compared, through an index of its own.
GIT_DIR=$(git rev-parse --absolute-git-dir)
export GIT_DIR GIT_WORK_TREE="$folder" GIT_INDEX_FILE="$folder.index-of-checkout"
cd "$folder"
rm -f "$GIT_INDEX_FILE.lock"
git read-tree --reset HEAD 2>/dev/null || { rm -f "$GIT_INDEX_FILE" && git read-tree HEAD; }
git ls-files -t | sed -n 's/^S //p' | git update-index --no-skip-worktree --stdin
echo "$sparse" | while IFS= read -r file; do [ -z "$file" ] || [ -e "$file" ] || echo "$file"; done |
    git update-index --skip-worktree --stdin
git update-index -q --refresh || true
git diff-index --patch --binary --ignore-submodules HEAD >"$folder.diff" ||
    echo "edits that git could not describe" >>"$folder.unrecorded"
# An exported record ends at this line.
[ -z "$(git ls-files --others --exclude-standard)" ] || echo 'Files that git does not track:' >>"$folder.diff"
git ls-files -z --others --exclude-standard |
    xargs -0 -r -n 1 git --no-pager diff --no-index --binary --no-color --no-ext-diff --src-prefix=a/ \
        --dst-prefix=b/ -- /dev/null >>"$folder.diff" || true

# Ignored files may hold secrets, so they are only named; those of editors and of configure not even that.
git ls-files --others --ignored --exclude-standard --directory --no-empty-directory |
    grep -Ev '(^|/)(__pycache__|\.idea|\.vscode|\.cache|\.ipynb_checkpoints)/|(\.pyc|\.swp|~|\.DS_Store)$' |
    grep -Fvx "$(printf '%s\n' "$@" "$(printf '%s/\n' "$@")")" >>"$folder.unrecorded" || true
