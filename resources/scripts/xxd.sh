#!/bin/sh
# Usage: xxd -i FILE
# Prints a file as an array in C, which is all that TensorFlow asks of xxd.
set -eu
if [ $# -ne 2 ] || [ "$1" != -i ]; then
    echo "This stand-in for xxd knows only -i FILE." >&2
    exit 2
fi
name=$(printf %s "$2" | LC_ALL=C sed 's/[^A-Za-z0-9]/_/g; s/^[0-9]/__&/')
size=$(wc -c <"$2")
echo "unsigned char ${name}[] = {"
od -An -v -tx1 -w12 <"$2" | sed 's/ \(..\)/ 0x\1,/g; s/^/ /; $s/,$//'
echo '};'
echo "unsigned int ${name}_len = $size;"
