# Helpers for the scripts in this folder.
# shellcheck shell=bash

cache=${XDG_CACHE_HOME:-$HOME/.cache}/dungeon
# A version for which conda-forge has other platforms' standard libraries.
# shellcheck disable=SC2034
cross_rust=1.94.0

step() { printf '\n== %s (after %d s)\n' "$1" $SECONDS; }

# Installs those of the named Debian packages that are missing.
need_debian() {
    local package missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Puts a Rust of this version first on the PATH, with the standard library for each further argument.
# It comes from conda-forge if there is micromamba, and else from rustup.
use_rust() {
    local version=$1 target packages=("rust=$1") root
    shift
    if command -v micromamba >/dev/null; then
        root=$cache/rust-$(IFS=+ && echo "$version${*:++$*}")
        for target in "$@"; do packages+=("rust-std-$target=$version"); done
        [ -x "$root/bin/rustc" ] || micromamba create -y -q -p "$root" -c conda-forge "${packages[@]}"
        export PATH=$root/bin:$PATH
    else
        rustup toolchain install "$version" --profile minimal --component clippy "${@/#/--target=}"
        export RUSTUP_TOOLCHAIN=$version
    fi
}

# Puts a Rust that has this target first on the PATH. One toolchain serves both of .ci/run's targets.
need_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] ||
        use_rust $cross_rust aarch64-unknown-linux-gnu wasm32-unknown-unknown
}
