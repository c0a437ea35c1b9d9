#!/bin/sh
# Usage: sync-source.sh FROM TO --times|--checksum CONFIGURE-STAMP KEY FILE...
# Copies edited and new files and removes deleted ones. The FILEs, which configure writes, are left alone
# for as long as its answers still hold.
set -eu
from=$1 to=$2 comparison=$3 stamp=$4 key=$5
shift 5
if [ "$(cat "$stamp" 2>/dev/null)" != "$key" ]; then
    rm -f "$stamp"
    set --
fi
printf '/%s\n' 'bazel-*' "$@" |
    rsync --recursive --links --executability "$comparison" --modify-window=-1 --delete --exclude-from=- \
        "$from/" "$to/"
chmod +x "$to/configure"
