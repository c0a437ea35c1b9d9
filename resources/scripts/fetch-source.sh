#!/bin/sh
# Usage: fetch-source.sh REPOSITORY REF STORE FOLDER
# Makes FOLDER hold exactly REF, with its submodules. STORE is one shallow repository that all builds share.
set -eu
repository=$1 ref=$2 folder=$4
export GIT_DIR="$3" GIT_TERMINAL_PROMPT=0
rm -f "$folder.watched" "$folder.diff" "$folder.origin" "$folder.unrecorded"
mkdir -p "$folder"
[ -e "$GIT_DIR/HEAD" ] || git init --quiet --bare
# Only one build runs at a time, so any lock was left by one that was killed.
rm -f "$GIT_DIR/shallow.lock" "$folder".index*.lock
name=$(basename "$folder")

# Usage: fetch REPOSITORY REF KEPT-AS
# Only a commit's id is sure to mean tomorrow what it means today, so anything else is asked for each time.
fetch() {
    if echo "$2" | grep -Eqx '[0-9a-f]{40}' && git rev-list --objects --quiet --max-count=1 "$2" -- 2>/dev/null; then
        git update-ref "$3" "$2"
        return
    fi
    echo "Fetching $2 from $1"
    git -c gc.auto=0 fetch --depth=1 --no-tags --no-recurse-submodules --progress -- "$1" "+$2:$3"
}

# Usage: address_of SUBMODULE-URL REPOSITORY
address_of() {
    url=$1 base=${2%/}
    case $url in ./* | ../*) ;; *) echo "$url" && return ;; esac
    while :; do
        case $url in
        ./*) url=${url#./} ;;
        ../*) url=${url#../} base=$(echo "$base" | sed -E 's#/[^/:]*$##; t; s#:[^/:]*$#:#') ;;
        *) break ;;
        esac
    done
    case $base in *:) echo "$base$url" ;; *) echo "$base/$url" ;; esac
}

# Usage: check_out REPOSITORY COMMIT FOLDER INDEX
check_out() (
    mkdir -p "$3"
    cd "$3"
    GIT_WORK_TREE=$3 GIT_INDEX_FILE=$4 git -c core.autocrlf=false read-tree --reset -u "$2"
    GIT_WORK_TREE=$3 GIT_INDEX_FILE=$4 git clean --quiet -ffdx

    git config --blob "$2:.gitmodules" --name-only --get-regexp '^submodule\..*\.path$' 2>/dev/null |
        while IFS= read -r key; do
            setting() { git config --blob "$1:.gitmodules" --default= "${key%.path}.$2"; }
            path=$(setting "$2" path)
            commit=$(git ls-tree "$2" -- "$path" | awk '$2 == "commit" { print $3 }')
            if [ -z "$commit" ] || [ "$(setting "$2" update)" = none ]; then continue; fi
            address=$(address_of "$(setting "$2" url)" "$1")
            [ ! -e "$1/$path/.git" ] || address=$1/$path
            # As for git itself, a repository from the network may not name a folder of this machine.
            case $1 in /* | file://*) ;; *) export GIT_PROTOCOL_FROM_USER=0 ;; esac
            suffix=$(printf '%.12s' "$(echo "$3/$path" | sha256sum)")
            fetch "$address" "$commit" "refs/submodules/$suffix" </dev/null
            check_out "$address" "$commit" "$3/$path" "$folder.index-$suffix"
        done
)

kept=refs/kept/$name known_tag=refs/known-tags/$name
rm -f "$GIT_DIR/FETCH_HEAD"
if fetch "$repository" "$ref" "$kept"; then
    if grep -qs "$(printf '\ttag ')" "$GIT_DIR/FETCH_HEAD"; then git update-ref "$known_tag" "$kept"; fi
elif ! echo "$ref" | grep -Eqx '[0-9a-f]{40}' && git update-ref "$kept" "$known_tag" 2>/dev/null; then
    echo "Going on with the tag $ref as it was last fetched."
else
    exit 1
fi
check_out "$repository" "$kept" "$folder" "$folder.index"
git rev-parse "$kept^{commit}" | tee "$folder.commit"
