#!/bin/sh
# Usage: store-state.sh RELEASED-CLI ARCHIVE
# Has a released version fill a state folder and an environment, and packs both for StoredStateTest.
# Run it as an ordinary user, with TFBUILDER_TEST_PARTS set.
set -eu
cli=$1 archive=$2 parts=$TFBUILDER_TEST_PARTS
root=/tmp/tfbuilder-stored-state
mkdir "$root"
trap 'chmod -R u+w "$root"; rm -rf "$root"' EXIT
cd "$root"
export HOME="$root/user" TFBUILDER_HOME="$root/home" DOCKER_HOST="unix://$root/no-engine" LANGUAGE=en
export PATH="$parts/uv/bin:/usr/bin:/bin"

# The archive must hold only our own code, so the kernel links NVIDIA's runtime instead of containing it.
cp --archive --symbolic-link "$parts/cuda" cuda
find cuda -name libcudart_static.a | while read -r library; do
    rm "$library"
    echo "INPUT($parts/cuda/lib/libcudart.so)" >"$library"
done

echo '{"gpus": [{"name": "NVIDIA GeForce RTX 3090", "capability": "8.6"}]}' >desk.json
"$cli" machine add desk desk.json
"$cli" cache limit 50
"$cli" config copy preset:tf-2.3-cuda-10.2 'Старый 2.3'
"$cli" config copy preset:rehearsal mine
"$cli" config set mine cuda.path "$root/cuda"
"$cli" config set mine bazel.path "$parts/bazel/bin/bazel"

/usr/bin/python3.11 -m venv --without-pip venv
rm venv/bin/?ctivate*
"$cli" envs add venv
for capability in 8.6 7.5; do
    "$cli" config set mine cuda.capabilities "$capability"
    wheel=$("$cli" build mine --json | sed -n 's/.*"sha256": *"\([0-9a-f]*\)".*/\1/p')
    "$cli" wheel note "$wheel" "For $capability"
    "$cli" install "$wheel" venv --no-verify
done

"$cli" config set mine bazel.args '["--no-such-option"]'
if "$cli" build mine; then exit 1; fi
"$cli" config set mine bazel.args null
"$cli" build mine --detach
"$cli" cancel 4

# What the released version says of all this is what later ones must say.
mkdir said
for command in 'builds 1' 'builds 2' 'builds 3' 'builds 4' 'config list' 'config show mine' 'machine list' 'wheel list'; do
    # shellcheck disable=SC2086 # its words are the arguments
    "$cli" $command --json >"said/$command"
done
# Undo compares times to the millisecond, which only this format keeps.
tar --create --format=posix --owner=0 --group=0 --exclude=home/cache --xz --file "$archive" home venv said
