#!/bin/sh
# Starts the program of this name with the archive's own libraries, the C library among them. No variable
# carries them, so the compilers and other programs that it starts use the system's.
self=$(readlink -f "$0")
bin=$(dirname "$self")
exec "$bin/ld.so" --library-path "$bin/../lib" --argv0 "$self" "$bin/../libexec/$(basename "$self")" "$@"
