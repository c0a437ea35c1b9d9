#!/bin/sh
# Usage: fragile-first.sh "FILE..." BAZEL build OPTION...
# Compiles the libraries that hold these files, just as the whole build would. Trees differ, so a file that is
# absent, or belongs to no library, is passed over.
set -eu
files=$1
shift
targets=
for file in $files; do
    [ -e "$file" ] || continue
    case $file in
    third_party/xla/*)
        # To Bazel that folder is a repository, which has had two names.
        package=$(dirname "${file#third_party/xla/}")
        if grep -qs 'name = "local_xla"' tensorflow/workspace*.bzl; then name=local_xla; else name=xla; fi
        file=@$name//$package:$(basename "$file")
        ;;
    esac
    if "$@" --nobuild --compile_one_dependency "$file" >/dev/null 2>&1; then
        targets="$targets $file"
    else
        echo "No library holds $file."
    fi
done
# shellcheck disable=SC2086
[ -z "$targets" ] || exec "$@" --compile_one_dependency --output_groups=compilation_outputs $targets
