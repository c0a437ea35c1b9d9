#!/bin/sh
# Usage: mend.sh FOLDER RECORD [ID "PATTERN..." SED-OPTION SED-SCRIPT]...
# RECORD remembers what was mended, since Bazel's downloads stay mended from one build to the next.
# A mend that matches nothing is reported, but is no error: forks and patch releases differ.
set -eu
cd "$1"
record=$2
shift 2
touch "$record"
while [ $# -gt 0 ]; do
    matched=
    for file in $2; do
        [ -f "$file" ] || continue
        if ! sed "$3" "$4" "$file" | cmp -s - "$file"; then
            sed -i "$3" "$4" "$file"
            echo "Mended $file"
            grep -qxF "$1 $(sha256sum <"$file")" "$record" || echo "$1 $(sha256sum <"$file")" >>"$record"
        fi
        if grep -qxF "$1 $(sha256sum <"$file")" "$record"; then matched=yes; fi
    done
    [ -n "$matched" ] || echo "WARNING: The mend $1 matches nothing in $2"
    shift 4
done
