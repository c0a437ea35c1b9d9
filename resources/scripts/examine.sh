#!/bin/sh
# Answers one batch of questions about an image: an item on each line of input, records ended by NUL.
export LC_ALL=C BAZELISK_HOME=/dev/null/none
IFS=
while read -r item; do
    case $1 in
    variables)
        env -0
        ;;
    list)
        for path in $item; do
            [ ! -e "$path" ] || printf '%s\0%s\0' "$path" "$(readlink -f "$path")"
        done
        ;;
    read)
        head -c 262144 "$item" 2>/dev/null | tr -d '\0'
        printf '\0'
        ;;
    run)
        timeout 10 sh -c "$item" </dev/null 2>&1
        printf '\0%s\0' $?
        ;;
    esac
done
