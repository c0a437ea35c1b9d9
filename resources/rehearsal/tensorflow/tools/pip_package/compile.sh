#!/bin/sh
# Usage: compile.sh ANSWERS SOURCE LIBRARY nvcc|clang|none [OPTION...]
set -eu
answers=$1 source=$2 library=$3 device_compiler=$4
shift 4
answer() {
    sed -n "s/.* $1=\"\(.*\)\"\$/\1/p" "$answers"
}
cuda=$(answer CUDA_TOOLKIT_PATH)
host_compiler=$(answer HOST_COMPILER_PATH)

if [ "$device_compiler" = none ]; then
    exec "$host_compiler" -shared -fPIC -O2 "$source" -lstdc++ -o "$library"
fi

for capability in $(answer TF_CUDA_COMPUTE_CAPABILITIES | tr , ' '); do
    number=$(echo "${capability#*_}" | tr -d .)
    case $device_compiler:$capability in
    nvcc:sm_*) set -- "$@" "-gencode=arch=compute_$number,code=sm_$number" ;;
    nvcc:*) set -- "$@" "-gencode=arch=compute_$number,code=[sm_$number,compute_$number]" ;;
    clang:sm_*) set -- "$@" "--cuda-gpu-arch=sm_$number" "--no-cuda-include-ptx=sm_$number" ;;
    clang:*) set -- "$@" "--cuda-gpu-arch=sm_$number" "--cuda-include-ptx=sm_$number" ;;
    esac
done

if [ "$device_compiler" = nvcc ]; then
    "$cuda/bin/nvcc" --compiler-bindir="$host_compiler" -Xcompiler -fPIC -O2 "$@" -c "$source" -o "$library.o"
else
    "$host_compiler" -std=c++17 --cuda-path="$cuda" -Wno-unknown-cuda-version -fPIC -O2 "$@" -c "$source" -o "$library.o"
fi
# With the runtime linked in, the wheel needs nothing of NVIDIA's but the driver.
"$host_compiler" -shared "$library.o" "$cuda/lib64/libcudart_static.a" -lstdc++ -ldl -lpthread -lrt -o "$library"
rm "$library.o"
