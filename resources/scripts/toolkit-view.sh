#!/bin/sh
# Usage: toolkit-view.sh VIEW LIST
# Each line of LIST is an action, a pattern and a place in the view. What a pattern does not match is skipped.
# Nothing is hard-linked, because a change to a hard link would change the user's file.
set -eu
view=$1 list=$2
tab=$(printf '\t')
rm -rf "$view"
mkdir -p "$view/bin" "$view/include" "$view/lib64/stubs" "$view/driver-stub" "$view/extras/CUPTI/include"
cd "$view"

IFS=
while IFS=$tab read -r action pattern place; do
    set --
    for path in $pattern; do
        [ ! -e "$path" ] || set -- "$@" "$path"
    done
    [ $# -gt 0 ] || continue
    case $action in
    copy)
        mkdir -p "$place"
        cp -RL --reflink=auto --remove-destination -- "$@" "$place/"
        chmod -R u+w "$place"
        ;;
    link) mkdir -p "$place" && ln -sf -- "$@" "$place/" ;;
    alias) ln -sf "$view/$1" "$place" ;;
    drop) rm -f -- "$@" ;;
    unsuffix)
        for path; do
            case $path in *"$place") cp -f "$path" "${path%"$place"}.h" ;; esac
        done
        ;;
    esac
done <"$list"

# Runtime packages lack the unversioned names that the linker asks for.
for library in lib64/*.so.*; do
    [ ! -e "$library" ] || [ -e "${library%%.so.*}.so" ] || ln -s "${library#lib64/}" "${library%%.so.*}.so"
done
ln -s lib64 lib
ln -s ../lib64/stubs/libcuda.so driver-stub/libcuda.so.1
ln -s ../../lib64 extras/CUPTI/lib64
find include -maxdepth 1 \( -name 'cupti*' -o -name 'generated_*' -o -name cuda_stdint.h \) \
    -exec cp -R {} extras/CUPTI/include/ \;

cat >bin/nvcc.profile <<'END'
TOP = $(_HERE_)/..
CICC_PATH = $(TOP)/nvvm/bin
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(CICC_PATH):$(_HERE_):
INCLUDES += "-I$(TOP)/include" $(_SPACE_)
SYSTEM_INCLUDES += "-isystem" "$(TOP)/include/cccl" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64/stubs" "-L$(TOP)/lib64"
END
