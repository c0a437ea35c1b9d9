#!/bin/sh
# Usage: package-library.sh FOLDER BUILT OUTPUT-BASE VERSION DEFINE NAME LIBRARY...
# Packs the libraries with their headers, and with CMake and pkg-config files that work wherever the
# archive is unpacked. BUILT is the folder that holds the libraries.
set -eu
dist=$1 built=$2 external=$3/external version=$4 define=$5 name=$6
shift 6
top=lib$name-$version
stage=$TMPDIR/$top
mkdir -p "$stage/include" "$stage/lib/pkgconfig" "$stage/lib/cmake/$name"

link_flags='' link_files=''
for library; do
    for file in "$built/lib$library".so*; do
        echo "$file" | grep -Eq '\.so(\.[0-9]+)*$' || continue
        case $(readlink "$file" || echo /) in
        */*) install "$file" "$stage/lib/" ;;
        *) cp -P "$file" "$stage/lib/" ;;
        esac
    done
    [ -e "$stage/lib/lib$library.so" ] || {
        echo "ERROR: Bazel made no lib$library.so."
        exit 1
    }
    link_flags="$link_flags -l$library"
    link_files="$link_files \"\${prefix}/lib/lib$library.so\""
done
# Where the C API has no library of its own, -ltensorflow still finds it.
[ -e "$stage/lib/lib$name.so" ] || ln -s "lib$1.so" "$stage/lib/lib$name.so"

take() {
    from=$1 to=$stage/include/$2
    shift 2
    [ ! -d "$from" ] || { mkdir -p "$to" && rsync -rLm --chmod=u+w "$@" "$from/" "$to/"; }
}
take_headers() {
    take "$1" "$2" --include='*/' --include='*.h' --include='*.inc' --exclude='*'
}
if [ -d "$built/include" ]; then
    take "$built/include" .
elif [ -d bazel-genfiles/tensorflow/include ]; then
    take bazel-genfiles/tensorflow/include .
else
    # Before 1.12 no target gathers the headers.
    take_headers tensorflow tensorflow
    take_headers bazel-genfiles/tensorflow tensorflow
    take third_party/eigen3 third_party/eigen3
    for folder in "$external"/eigen_archive "$external"/eigen_archive/eigen-eigen-*; do
        take "$folder/Eigen" Eigen
        take "$folder/unsupported" unsupported
    done
    take_headers "$external/protobuf/src" .
    take_headers "$external/protobuf_archive/src" .
    take_headers "$external/nsync/public" .
    take_headers "$external/com_google_absl/absl" absl
fi

cat >"$stage/lib/pkgconfig/$name.pc" <<END
prefix=\${pcfiledir}/../..

Name: $name
Description: TensorFlow
Version: $version
Cflags: -I\${prefix}/include ${define:+-D$define}
Libs: -L\${prefix}/lib$link_flags
END
cat >"$stage/lib/cmake/$name/$name-config.cmake" <<END
function(_import_$name prefix)
    add_library(TensorFlow::$name INTERFACE IMPORTED)
    target_include_directories(TensorFlow::$name INTERFACE "\${prefix}/include")
    target_compile_definitions(TensorFlow::$name INTERFACE $define)
    target_link_libraries(TensorFlow::$name INTERFACE$link_files)
endfunction()
if(NOT TARGET TensorFlow::$name)
    _import_$name("\${CMAKE_CURRENT_LIST_DIR}/../../..")
endif()
END
tar -czf "$dist/$top-linux-$(uname -m).tar.gz" -C "$TMPDIR" --owner=0 --group=0 "$top"
rm -rf "$stage"
