#!/bin/sh
# Usage: once.sh STAMP KEY COMMAND...
# Runs the command unless it last succeeded with the same key.
set -eu
stamp=$1 key=$2
shift 2
if [ "$(cat "$stamp" 2>/dev/null)" = "$key" ]; then
    echo "Already done."
    exit 0
fi
rm -f "$stamp"
"$@"
mkdir -p "$(dirname "$stamp")"
echo "$key" >"$stamp"
