# shellcheck shell=bash
# Installs what the project needs and builds it. Sourced by scripts/run, scripts/test and scripts/lint.
# Everything goes to standard error, so that standard output belongs to the program that runs afterwards.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
build=$root/build

say() {
    printf '==> %s\n' "$*" >&2
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

update_package_lists() {
    if [ -z "${lists_updated:-}" ]; then
        as_root apt-get update -qq >&2
        lists_updated=1
    fi
}

install_packages() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "Installing system packages with apt-get: ${missing[*]}"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# The address and suite of the archive that this system takes its own packages from.
system_archive() {
    local suite
    # shellcheck disable=SC1091
    suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
        awk -v suite="$suite" '$2 == suite && !found { print; found = 1 }'
}

# Unpacks the upstream source of package $1, from suite $2 of the system's archive, into folder $3.
# A private source list leaves the system's apt set-up alone.
unpack_source_package() {
    local package=$1 suite=$2 folder=$3 address scratch options keyring components=main
    read -r address _ < <(system_archive)
    keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    if grep -qx 'ID=ubuntu' /etc/os-release; then
        keyring=/usr/share/keyrings/ubuntu-archive-keyring.gpg
        components=universe
    fi
    scratch=$folder.download
    rm -rf "$scratch" "$folder"
    mkdir -p "$scratch/lists/partial" "$folder"
    echo "deb-src [signed-by=$keyring] $address $suite $components" >"$scratch/sources.list"
    options=(-qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update >&2
    (cd "$scratch" && apt-get "${options[@]}" source --download-only --tar-only "$package" >&2)
    tar -xf "$scratch"/*.orig.tar.?z -C "$folder" --strip-components=1
    rm -rf "$scratch"
}

# Debian 12 and Ubuntu 24.04 package KSyntaxHighlighting for Qt 5 only, but its source builds for Qt 6.
provide_highlighter() {
    local package=libkf6syntaxhighlighting-dev prefix=$build/highlighter suite
    if is_installed "$package" || [ -e "$prefix/done" ]; then return 0; fi
    update_package_lists
    if apt-cache show "$package" >/dev/null 2>&1; then
        install_packages "$package"
        return
    fi
    install_packages extra-cmake-modules perl xz-utils
    say "Building KSyntaxHighlighting for Qt 6 into $prefix"
    read -r _ suite < <(system_archive)
    unpack_source_package ksyntax-highlighting "$suite" "$prefix/source"
    {
        cmake -S "$prefix/source" -B "$prefix/objects" -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_WITH_QT6=ON -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF &&
            cmake --build "$prefix/objects" --target install
    } >"$prefix/log" 2>&1 || {
        tail -n 40 "$prefix/log" >&2
        return 1
    }
    rm -rf "$prefix/source" "$prefix/objects"
    touch "$prefix/done"
}

install_build_dependencies() {
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt-get: install the dependencies in docs/development.md yourself"
        return 0
    fi
    install_packages g++ cmake ninja-build pkg-config qt6-base-dev qt6-qpa-plugins qt6-tools-dev \
        qt6-l10n-tools libqt6svg6 libgl-dev libcurl4-openssl-dev libelf-dev libhyperscan-dev \
        libarchive-dev liblz4-dev libssl-dev libtomlplusplus-dev libzip-dev libzstd-dev zlib1g-dev \
        libpcre2-dev libre2-dev qtkeychain-qt6-dev libsecret-1-0 ca-certificates git patch rsync shfmt \
        python3 python3-venv
    # The plugins that draw the icons have a package of their own in newer releases.
    if dpkg --compare-versions "$(dpkg-query --show --showformat='${Version}' libqt6svg6)" ge 6.6; then
        install_packages qt6-svg-plugins
    fi
    provide_highlighter
}

# Builds the targets that are named.
build_project() {
    if [ ! -e "$build/build.ninja" ]; then
        say "Building TF Builder in $build"
        cmake -S "$root" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DTFBUILDER_WERROR=ON \
            -DCMAKE_PREFIX_PATH="$build/highlighter" >&2
    fi
    ninja -C "$build" -j "$(nproc)" "$@" >&2
}
