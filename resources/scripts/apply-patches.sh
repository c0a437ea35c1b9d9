#!/bin/sh
# Usage: apply-patches.sh FOLDER PATCH...
set -eu
cd "$1"
shift
for file; do
    echo "Applying $file"
    patch --batch --forward --strip=1 --no-backup-if-mismatch --reject-file=- --input="$file"
done
