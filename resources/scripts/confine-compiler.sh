#!/bin/sh
# Usage: confine-compiler.sh FOLDER LIBRARY-FOLDER
# conda-forge's compilers make programs for conda: they link the newest C++ library, and write their own folder
# into them. This has them link the library of their own age, so that what they make runs on older systems too.
set -eu
for gcc in "$1"/lib/gcc/*/*; do
    ln -sf "$2/lib/libstdc++.so.6" "$gcc/libstdc++.so"
    [ ! -e "$gcc/specs" ] || sed -i -E 's/-rpath +[^ }]+//g' "$gcc/specs"
done
for link in "$1"/*-conda-*/lib/libstdc++.so; do
    [ ! -L "$link" ] || ln -sf "$2/lib/libstdc++.so.6" "$link"
done
for settings in "$1"/bin/*-conda-*.cfg; do
    [ ! -e "$settings" ] || sed -i -E '/-Wl,-(rpath|L),/d' "$settings"
done
