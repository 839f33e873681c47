# shellcheck shell=bash
# Installs what the other scripts need, saying so as it goes. Sourced from the project's root.

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/starboard"

# What Bevy links against, and what it loads when a window opens. The .deb names the latter again,
# in Cargo.toml.
BUILD_PACKAGES=(pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
WINDOW_PACKAGES=(libvulkan1 libwayland-client0 libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)
VULKAN_DRIVER=mesa-vulkan-drivers

# Installs those of the given Debian packages that are missing.
ensure_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get; assuming that it has the equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "error: sudo is not available. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Succeeds if the rustc in use is at least the given version.
has_rust() {
    local version
    version=$(rustc --version 2>/dev/null | cut -d' ' -f2) || return 1
    [[ -n "$version" ]] && printf '%s\n' "$1" "$version" | sort --check=quiet --version-sort
}

# Puts a new enough Rust on the PATH. The user's default toolchain is left as it is.
ensure_rust() {
    # Cargo needs these to link, and to fetch crates.
    ensure_packages build-essential ca-certificates
    local needed
    needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has_rust "$needed" && return
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has_rust "$needed" && return
    if ! command -v rustup >/dev/null; then
        ensure_packages curl
        echo "Installing rustup"
        curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none
    fi
    export RUSTUP_TOOLCHAIN="$needed"
    RUSTUP_AUTO_INSTALL=0 has_rust "$needed" && return
    echo "Installing Rust $needed"
    rustup toolchain install "$needed" --profile minimal --no-self-update
}

# Adds a rustup component, given the cargo command that it provides and its own name.
ensure_component() {
    cargo "$1" --version >/dev/null 2>&1 && return
    echo "Installing $2"
    rustup component add "$2"
}

# Puts a program from crates.io on the PATH, given its name, its crate, the version and any options
# for cargo. Optimising these would take far longer than they ever run.
ensure_crate() {
    local program=$1 crate=$2 version=$3
    PATH="$TOOLS/$program-$version/bin:$PATH"
    [[ "$("$program" --version 2>/dev/null)" == *" $version" ]] && return
    echo "Installing $program $version"
    CARGO_TARGET_DIR="$TOOLS/build" CARGO_INCREMENTAL=0 \
        cargo install "$crate@$version" --bin "$program" --root "$TOOLS/$program-$version" --debug \
        --config profile.dev.debug=false --config profile.dev.debug-assertions=false \
        --no-default-features "${@:4}"
}

ensure_cargo_about() {
    # These two compare each file with every licence that there is.
    ensure_crate cargo-about cargo-about 0.9.3 --locked --features cli \
        --config profile.dev.package.spdx.opt-level=2 --config profile.dev.package.regex-automata.opt-level=1
}

ensure_cargo_deb() {
    ensure_crate cargo-deb cargo-deb 3.8.0 --locked
}

# Everything needed to build and run the game.
ensure_game_prerequisites() {
    ensure_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" "$VULKAN_DRIVER"
    ensure_rust
}
