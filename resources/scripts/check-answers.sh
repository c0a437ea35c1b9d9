#!/bin/sh
# Usage: check-answers.sh NAME=VALUE...
# configure can drop an answer, or write nothing at all, and still report success.
set -eu
for answer; do
    if ! tr -d '"' <.tf_configure.bazelrc | awk '{ print $NF }' | grep -Fxq -- "$answer"; then
        echo "ERROR: configure did not take the answer $answer. It wrote:"
        cat .tf_configure.bazelrc
        exit 1
    fi
    echo "$answer"
done
