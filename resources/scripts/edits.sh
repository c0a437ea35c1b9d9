#!/bin/sh
# Usage: edits.sh remember|show FOLDER [IGNORED-PATH...]
# `remember` keeps a copy of FOLDER as we left it, and `show` prints what has changed since, as a patch.
# Whoever is about to rewrite FOLDER removes FOLDER.watched, so that our own changes are not taken for a person's.
set -eu
action=$1 folder=$2
shift 2
export LC_ALL=C
copy=$folder.as-built remembered=$folder.remembered
ignored=$(printf '%s\n' 'bazel-[^/]*' "$@" | sed 's/\./\\./g; s#.*#^&(/|$)#')

# Usage: files_in FOLDER [TEST...]
files_in() (
    cd "$1"
    shift
    find . -name __pycache__ -prune -o -name .git -prune -o -type f "$@" -printf '%P\n' |
        grep -Ev -e "$ignored" -e '(\.(o|orig|pyc|rej|sw[a-p])|~)$' || true
)

# Added, deleted, or written to.
candidates() {
    { files_in "$folder" && files_in "$copy"; } | sort | uniq -u
    files_in "$folder" -cnewer "$remembered"
}

mode_of() {
    if [ -x "$1" ]; then echo 100755; else echo 100644; fi
}

# git's header tells what diff cannot: that an empty file has come or gone, or that one became a program.
header_of() {
    if [ ! -e "$copy/$1" ]; then
        change="new file mode $(mode_of "$folder/$1")"
    elif [ ! -e "$folder/$1" ]; then
        change="deleted file mode $(mode_of "$copy/$1")"
        [ -s "$copy/$1" ] || change=$(printf '%s\nindex e69de29..0000000' "$change")
    elif [ "$(mode_of "$copy/$1")" != "$(mode_of "$folder/$1")" ]; then
        change=$(printf 'old mode %s\nnew mode %s' "$(mode_of "$copy/$1")" "$(mode_of "$folder/$1")")
    elif cmp -s "$copy/$1" "$folder/$1"; then
        return
    else
        change=
    fi
    quoted=$(printf '%s' "$1" | sed 's/["\\]/\\&/g')
    printf '%s\n' "diff --git \"a/$quoted\" \"b/$quoted\"" ${change:+"$change"}
}

if [ "$action" = show ]; then
    [ -e "$folder.watched" ] && [ -d "$folder" ] || exit 0
    candidates | sort -u | while IFS= read -r file; do
        header_of "$file"
        old=a/$file new=b/$file
        [ -e "$copy/$file" ] || old=/dev/null
        [ -e "$folder/$file" ] || new=/dev/null
        # The tab ends a name that has spaces.
        diff --unified --text --new-file --label="$(printf '%s\t' "$old")" --label="$(printf '%s\t' "$new")" \
            "$copy/$file" "$folder/$file" || [ $? -eq 1 ]
    done
    exit
fi

mkdir -p "$copy"
[ -e "$remembered" ] || touch -d @0 "$remembered"
touch "$remembered.next"
candidates | sort -u >"$folder.changed"
(cd "$copy" && xargs -r -d '\n' rm -rf -- <"$folder.changed")
find "$copy" -mindepth 1 -type d -empty -delete
(cd "$folder" && files_in . | sort | comm -12 - "$folder.changed" |
    xargs -r -d '\n' cp --parents --reflink=auto --target-directory="$copy" --)
rm "$folder.changed"
mv "$remembered.next" "$remembered"
touch "$folder.watched"
