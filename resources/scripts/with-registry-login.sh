#!/bin/sh
# Usage: with-registry-login.sh FOLDER COMMAND...
# Runs the command with FOLDER's config.json and credential helper, since `docker login` would store the
# password. The user's contexts, certificates and plug-ins are linked in.
set -eu
folder=$1
shift
DOCKER_CONTEXT=$(docker context inspect --format '{{.Name}}')
for item in "${DOCKER_CONFIG:-$HOME/.docker}"/*; do
    [ ! -e "$item" ] || [ -e "$folder/${item##*/}" ] || ln -s "$item" "$folder/"
done
export DOCKER_CONTEXT DOCKER_CONFIG="$folder" PATH="$folder:$PATH"
exec "$@"
