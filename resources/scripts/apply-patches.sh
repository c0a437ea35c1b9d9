#!/bin/sh
# Usage: apply-patches.sh FOLDER PATCH...
set -eu
cd "$1"
shift
for file; do
    echo "Applying $file"
    if grep -q '^GIT binary patch' "$file"; then
        # A repository further up would make git pass over every file without a word.
        GIT_CEILING_DIRECTORIES=$(dirname "$PWD") git apply --verbose "$file"
        continue
    fi
    # patch is content with a file that is empty or has only headers.
    if ! grep -Eq '^(@@ |[*]{15}|[0-9,]+[acd][0-9]|(new|deleted) (file )?mode |(rename|copy) from )' "$file"; then
        echo "ERROR: The patch $file changes nothing."
        exit 1
    fi
    patch --batch --forward --strip=1 --no-backup-if-mismatch --reject-file=- --input="$file"
done
