#!/bin/sh
# Usage: package-library.sh FOLDER OUTPUT-BASE VERSION DEFINE LIBRARY...
# Packs the libraries with their headers, and with CMake and pkg-config files that work wherever the
# archive is unpacked. The first library names the package.
set -eu
dist=$1 external=$2/external version=$3 define=$4
shift 4
name=$1
top=lib$name-$version
stage=$TMPDIR/$top
mkdir -p "$stage/include" "$stage/lib/pkgconfig" "$stage/lib/cmake/$name"

link_flags='' link_files=''
for library; do
    for file in bazel-bin/tensorflow/lib"$library".so*; do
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

take() {
    from=$1 to=$stage/include/$2
    shift 2
    [ ! -d "$from" ] || { mkdir -p "$to" && rsync -rLm --chmod=u+w "$@" "$from/" "$to/"; }
}
take_headers() {
    take "$1" "$2" --include='*/' --include='*.h' --include='*.inc' --exclude='*'
}
if [ -d bazel-bin/tensorflow/include ]; then
    take bazel-bin/tensorflow/include .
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
