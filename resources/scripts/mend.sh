#!/bin/sh
# Usage: mend.sh FOLDER ["PATTERN..." SED-OPTION SED-SCRIPT]...
# A file that is absent, or mended already, is no error: forks and patch releases differ.
set -eu
cd "$1"
shift
while [ $# -gt 0 ]; do
    for file in $1; do
        [ -f "$file" ] || continue
        if ! sed "$2" "$3" "$file" | cmp -s - "$file"; then
            sed -i "$2" "$3" "$file"
            echo "Mended $file"
        fi
    done
    shift 3
done
