# shellcheck shell=bash disable=SC2154
# Gets the real programs that the full tests run against, from Debian, PyPI and conda-forge.
# Needs setup.sh. They are kept outside the checkout, where an ordinary user can read but not change them.

if [ "$(id -u)" -eq 0 ]; then
    parts=${TFBUILDER_TEST_PARTS:-/var/cache/tfbuilder-tests}
else
    parts=${TFBUILDER_TEST_PARTS:-${XDG_CACHE_HOME:-$HOME/.cache}/tfbuilder-tests}
fi

# Runs make_$1 with the remaining arguments, unless the folder $parts/$1 was made by the same recipe.
provide() {
    local name=$1 recipe
    shift
    recipe=$({ declare -f "make_$name" && echo "$@"; } | sha256sum)
    [ "$(cat "$parts/$name.done" 2>/dev/null)" != "$recipe" ] || return 0
    say "Getting $name into $parts"
    rm -rf "${parts:?}/$name" "$parts/$name.done"
    mkdir -p "$parts"
    (umask 022 && "make_$name" "$parts/$name" "$@" >&2)
    echo "$recipe" >"$parts/$name.done"
}

# The system's Python, because a version manager's may sit in a home folder that others cannot read.
make_venv() {
    local folder=$1
    shift
    /usr/bin/python3 -m venv "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
}

make_linters() {
    make_venv "$1" ruff==0.12.12 mypy==1.17.1
}

make_uv() {
    make_venv "$1" uv
}

# py-rattler is the conda project's own library; it fetches micromamba where there is no conda client yet.
make_micromamba() {
    make_venv "$1/rattler" py-rattler==0.30.0
    "$1/rattler/bin/python" "$root/scripts/lib/get_micromamba.py" "$1"
}

# Only unpacked, because installing them would start them as services.
make_servers() {
    local package
    mkdir "$1"
    (cd "$1" && apt-get -qq -o "APT::Sandbox::User=$(id -un)" download docker-registry nginx)
    for package in "$1"/*.deb; do
        dpkg-deb --extract "$package" "$1"
    done
}

conda_create() {
    local folder=$1
    shift
    CONDA_OVERRIDE_CUDA=12.2 sh "$root/resources/scripts/conda-create.sh" "$parts/conda" \
        "$parts/micromamba/prefix/bin/micromamba" "$folder" --quiet "$@"
}

make_bazel() {
    conda_create "$1" bazel=6.5.0
}

make_cuda() {
    conda_create "$1" cuda-version=12.2 cuda-nvcc-impl cuda-cudart-dev cuda-cudart-static cuda-cupti-dev \
        cuda-driver-dev cuda-nvml-dev cuda-nvprune cuda-cuobjdump libcublas-dev libcufft-dev libcurand-dev \
        libcusolver-dev libcusparse-dev cudnn=8.9
}

# The first that know capability 12.0.
make_binary_tools() {
    conda_create "$1" cuda-version=12.8 cuda-cuobjdump cuda-nvdisasm cuda-nvcc-tools
}

# The headers that a whole build would generate or download before it came to the kernels.
make_headers() {
    conda_create "$1/packages" --no-deps 'tensorflow-base=2.14.0=cuda118py311*' libprotobuf=3.21.12 \
        libabseil=20230125
    local include=$1/packages/lib/python3.11/site-packages/tensorflow/include
    mkdir -p "$1/include"
    cp -R "$1"/packages/include/{absl,google} "$include"/{Eigen,tensorflow,unsupported} \
        "$include"/external/nsync/public/* "$include"/external/ml_dtypes/include "$1/include/"
    rm -rf "$1/packages"
}

# TensorFlow 2.14.1, cut down to what builds without a network: see tests/slice/README.md.
make_slice() {
    unpack_source_package tensorflow forky "$1"
    find "$1/tensorflow" -name BUILD -delete
    cp -R "$root/tests/slice/overlay/." "$1/"
    mkdir -p "$1/local"
    cp -RL /usr/share/bazel/tools/skylib /usr/share/bazel/rules/{cc,java} "$1/local/"
    # Of TensorFlow's own headers, only those that its source lacks.
    rsync --recursive --prune-empty-dirs --exclude-from=<(cd "$1" && find tensorflow -name '*.h' -printf '/%p\n') \
        "$parts/headers/include/" "$1/local/headers/"
    mv "$1/local/headers.BUILD" "$1/local/headers/BUILD"
    touch "$1/local/headers/WORKSPACE"
    chmod -R a+rX "$1"
}

# Arguments are a requirement and the version of Python, in turns.
make_wheels() {
    local folder=$1
    shift
    while [ $# -gt 0 ]; do
        "$parts/uv/bin/pip" download --quiet --disable-pip-version-check --no-deps --only-binary=:all: \
            --platform manylinux2014_x86_64 --python-version "$2" --dest "$folder" "$1"
        shift 2
    done
}

# No image can be pulled in a test, so one is made.
make_rootfs() {
    local address suite
    read -r address suite < <(system_archive)
    debootstrap --variant=minbase --include=ca-certificates "$suite" "$1/tree" "$address" >"$parts/debootstrap.log"
    # Whatever this machine trusts to reach its package mirrors, the container must trust too.
    cp -R /usr/local/share/ca-certificates "$1/tree/usr/local/share/"
    cp /etc/ssl/certs/ca-certificates.crt "$1/tree/etc/ssl/certs/"
    rm -f "$1"/tree/var/cache/apt/archives/*.deb
    tar -C "$1/tree" -cf "$1/image.tar" .
    rm -rf "$1/tree"
}

provide_test_parts() {
    install_packages bazel-rules-cc bazel-rules-java bazel-skylib patchelf unzip \
        apache2-utils dbus-bin faketime gnupg gnome-keyring
    update_package_lists
    provide micromamba
    provide uv
    provide wheels tensorflow-gpu==1.12.3 3.6 tensorflow==2.3.1 3.7 tensorflow-cpu==2.16.2 3.11
    provide servers
    provide bazel
    provide cuda
    provide binary_tools
    provide headers
    provide slice "$(cd "$root/tests/slice/overlay" && find . -type f | sort | xargs cat | sha256sum)"
    # Only root can start an engine; for others the Docker tests skip.
    if [ "$(id -u)" -eq 0 ]; then
        command -v dockerd >/dev/null || install_packages docker.io
        command -v docker >/dev/null || install_packages docker-cli
        install_packages debootstrap docker-compose socat
        provide rootfs
    fi
}
