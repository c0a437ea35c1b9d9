#!/bin/sh
# Usage: pull-image.sh ENGINE-OPTION IMAGE
set -eu
docker ${1:+"$1"} image inspect --format '{{.Id}}' "$2" 2>/dev/null || exec docker ${1:+"$1"} pull "$2"
