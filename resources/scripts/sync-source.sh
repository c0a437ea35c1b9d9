#!/bin/sh
# Usage: sync-source.sh FROM TO CONFIGURE-STAMP KEY FILE...
# Copies edited and new files and removes deleted ones. The FILEs, which configure writes, are left alone
# for as long as its answers still hold.
set -eu
from=$1 to=$2 stamp=$3 key=$4
shift 4
rm -f "$to.watched"
if [ "$(cat "$stamp" 2>/dev/null)" != "$key" ]; then
    rm -f "$stamp"
    set --
fi
printf '/%s\n' 'bazel-*' "$@" |
    rsync --recursive --links --executability --checksum --delete --exclude-from=- "$from/" "$to/"
chmod +x "$to/configure"
