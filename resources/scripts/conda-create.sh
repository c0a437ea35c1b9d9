#!/bin/sh
# Usage: conda-create.sh HOME CLIENT FOLDER PACKAGE...
# conda keeps caches and a list of environments in the home folder, so it gets one of its own. Only the
# user's settings, with their mirrors and logins, are linked into it.
set -eu
home=$1 client=$2 folder=$3
shift 3
rm -rf "$folder"
mkdir -p "$home/packages"
for settings in .conda/.condarc .config/conda/.condarc .condarc .mambarc .netrc; do
    [ ! -e "$HOME/$settings" ] || ln -sf "$HOME/$settings" "$home/"
done
export HOME="$home" CONDA_PKGS_DIRS="$home/packages" MAMBA_ROOT_PREFIX="$home/mamba" XDG_CACHE_HOME="$home/cache"
"$client" create --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
# Bazel takes its files for tampered with unless they are dated nine years ahead, at every run.
if [ -d "$folder/share/bazel/install" ]; then
    find "$folder/share/bazel/install" -type f -exec touch -d '30 years' {} +
fi
