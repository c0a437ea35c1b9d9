#!/bin/sh
# Usage: container-load.sh FOLDER
# Prints the folder's free MiB, the size of a page, and then two lines for each process.
set -eu
df -Pm "$1" | awk 'END { print $4 }'
getconf PAGESIZE
for process in /proc/[0-9]*; do
    if read -r status <"$process/stat" && read -r memory <"$process/statm"; then
        printf '%s\n%s\n' "$status" "$memory"
    fi
done 2>/dev/null
