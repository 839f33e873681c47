# shellcheck shell=bash
# Installs the tools that build the site. Sourced from the project's root, after prerequisites.sh.

TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-target}")
WASM=wasm32-unknown-unknown
# The oldest Rust that conda-forge builds the WebAssembly target for, and that Bevy accepts.
FALLBACK_RUST=1.96.0

# Puts conda-forge's Rust first on the PATH, given a name for it and the package that rustup lacks.
use_conda_rust() {
    PATH="$TOOLS/$1/bin:$PATH"
    [[ -x "$TOOLS/$1/bin/cargo" ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "error: rustup cannot add the target, and there is no micromamba to fall back on" >&2
        return 1
    fi
    echo "Installing Rust $FALLBACK_RUST and $2 from conda-forge"
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge \
        "rust=$FALLBACK_RUST" "$2=$FALLBACK_RUST"
}

# Finds or installs a Rust that has the WebAssembly target, and sets WASM_PATH to reach it.
ensure_wasm_rust() {
    WASM_PATH=$PATH
    [[ -d "$(rustc --print target-libdir --target "$WASM")" ]] && return
    if [[ ! -x "$TOOLS/wasm-rust/bin/cargo" ]]; then
        echo "Installing the $WASM target"
        rustup target add "$WASM" && return
        (use_conda_rust wasm-rust "rust-std-$WASM")
    fi
    WASM_PATH="$TOOLS/wasm-rust/bin:$PATH"
}

# Runs a cargo command for WebAssembly with SIMD, keeping this machine's paths out of what it builds.
cargo_wasm() {
    local flags=(
        -Ctarget-feature=+simd128
        "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
        "--remap-path-prefix=$TARGET_DIR=target"
        "--remap-path-prefix=$(PATH=$WASM_PATH rustc --print sysroot)=rust"
    )
    # A folder of its own, since the compiler may differ from the one that builds for desktop.
    PATH=$WASM_PATH CARGO_TARGET_DIR="$TARGET_DIR/wasm" \
        CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        cargo "$1" --locked --target "$WASM" "${@:2}"
}

# Puts the wasm-bindgen that matches Cargo.lock on the PATH, given whether it is for a development build.
ensure_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    if "$1"; then
        # The development build is so large that reading it is worth optimising.
        TOOLS="$TOOLS/optimised" ensure_crate wasm-bindgen wasm-bindgen-cli "$version" \
            --config=profile.dev.package.{walrus,wasmparser}.opt-level=1
    else
        ensure_crate wasm-bindgen wasm-bindgen-cli "$version"
    fi
}

# Puts a package of conda-forge first on the PATH, if there is a micromamba to install it with.
try_conda_forge() {
    PATH="$TOOLS/$1/bin:$PATH"
    if [[ ! -d "$TOOLS/$1/bin" ]] && command -v micromamba >/dev/null; then
        echo "Installing $1 from conda-forge"
        micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "$1"
    fi
}

# Puts a wasm-opt on the PATH: conda-forge's if it can be had, since npm's is far slower.
ensure_wasm_opt() {
    PATH="$PWD/web/node_modules/.bin:$PATH"
    try_conda_forge binaryen
}

# Puts Firefox's driver on the PATH. Debian has none.
ensure_geckodriver() {
    command -v geckodriver >/dev/null || try_conda_forge geckodriver
    command -v geckodriver >/dev/null || cargo install --locked --debug --root "$TOOLS/geckodriver" geckodriver
}

# Succeeds if the node on the PATH is new enough for the site's tools.
has_node() {
    command -v node >/dev/null && printf '%s\n' v20.19 "$(node --version)" | sort --check=quiet --version-sort
}

# Installs Node.js and the site's tools.
ensure_node_tools() {
    command -v npm >/dev/null || ensure_packages nodejs npm
    has_node || PATH="$TOOLS/node/node_modules/.bin:$PATH"
    if ! has_node; then
        echo "Installing a newer Node.js"
        npm install --prefix "$TOOLS/node" --no-audit --no-fund node@22
        hash -r
    fi
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        echo "Installing the site's tools"
        npm ci --prefix web --no-audit --no-fund
    fi
}
