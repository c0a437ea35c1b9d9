#!/bin/sh
# Usage: copy-source.sh CHECKOUT FOLDER [OWN-FOLDER...]
# Makes FOLDER a copy of the checkout, which is only read. The OWN-FOLDERs are never copied, wherever they are.
set -eu
checkout=$(cd "$1" && pwd -P) folder=$2
shift 2
mkdir -p "$folder"
rm -f "$folder.watched" "$folder.commit" "$folder.diff" "$folder.origin" "$folder.unrecorded"
cd "$checkout"

# Whether following this link, which leads out of the checkout, could only do harm.
is_useless() {
    link=$1 target=$(readlink -f "$1") || return 0
    shift
    [ -e "$target" ] || return 0
    [ -d "$target" ] || return 1
    for inside in "$checkout" "$@"; do
        case $inside/ in "${target%/}"/*) return 0 ;; esac
    done
    [ -e .git ] && git -c core.fsmonitor=false check-ignore --quiet -- "$link" 2>/dev/null
}

left_out() {
    for own; do
        case $own in "$checkout"/*) echo "${own#"$checkout"}" ;; esac
    done
    find . \( -name .git -o -path './bazel-*' -o -name 'tfbuilder-cache-*' \) -prune -o -type l -print |
        while IFS= read -r link; do
            case $(readlink "$link"):$(realpath -ms "${link%/*}/$(readlink "$link")") in
            [!/]*:"$checkout"/*) ;;
            *) ! is_useless "$link" "$@" || echo "${link#.}" ;;
            esac
        done
}

# Other links that leave the checkout are copied as files, so that nothing is ever written through them.
# Files are compared by content, because an edit can keep both size and time.
left_out "$@" | sed 's/[[*?]/[&]/g' |
    rsync --recursive --links --copy-unsafe-links --perms --chmod=u+w --checksum --delete --delete-excluded \
        --exclude=.git --exclude='/bazel-*' --exclude=/.tf_configure.bazelrc --exclude-from=- ./ "$folder/"
