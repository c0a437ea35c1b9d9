#!/bin/sh
# Usage: only-variables.sh "NAME..." COMMAND...
# Runs the command with only the named variables, because configure copies an image's own into the build.
keep=" $1 "
shift
for name in $(env | sed -n 's/^\([A-Za-z_][A-Za-z0-9_]*\)=.*/\1/p'); do
    case $keep in
    *" $name "*) ;;
    *) unset "$name" ;;
    esac
done
exec "$@"
