#!/bin/sh
# Usage: unpack-bazel.sh UNZIP INSTALLER PROGRAM
set -eu
folder=$(dirname "$3")
mkdir -p "$folder"
# Status 1 is only the warning about the script in front of the archive.
"$1" -q -o "$2" 'bazel-real' -d "$folder" || [ $? -eq 1 ]
mv "$folder/bazel-real" "$3"
chmod +x "$3"
