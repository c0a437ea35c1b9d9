#!/bin/sh
# Usage: unpack-files.sh FOLDER FILE...
# Gathers the headers and libraries of NVIDIA's archives and packages in FOLDER/include and FOLDER/lib.
# Nothing is installed, and no script of a package runs.
set -eu
folder=$1
shift
rm -rf "$folder"
mkdir -p "$folder/include" "$folder/lib" "$folder/tree"

unpack() {
    echo "Unpacking $(basename "$1")"
    if [ "$(head -c 7 "$1")" = '!<arch>' ]; then
        mkdir "$folder/package"
        (cd "$folder/package" && ar x "$1")
        tar -xf "$folder"/package/data.tar* -C "$folder/tree" --no-same-owner
        rm -rf "$folder/package"
    else
        tar -xf "$1" -C "$folder/tree" --no-same-owner
    fi
}

for file; do
    unpack "$file"
done
# A "local repository" package holds the real packages.
find "$folder/tree" -name 'libcudnn*.deb' -o -name 'libnvinfer*.deb' -o -name 'libnccl*.deb' >"$folder/inner"
while read -r file; do
    unpack "$file"
done <"$folder/inner"

find "$folder/tree" -path '*/include/*' -type f \( -name 'cudnn*.h' -o -name 'Nv*.h' -o -name 'nccl*.h' \) \
    -exec mv -f {} "$folder/include/" \;
find "$folder/tree" -name stubs -prune -o \( -name 'libcudnn*.so*' -o -name 'libnvinfer*.so*' -o -name 'libnccl.so*' \) \
    -exec mv -f {} "$folder/lib/" \;
rm -rf "$folder/tree" "$folder/inner"
ls "$folder/lib"
