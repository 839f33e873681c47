# Builds the game for Linux, Windows and macOS, and publishes the site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # The packages run on the Debian that built them, and on anything newer.
    container: debian:12
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/package
        env:
          STARBOARD_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v4
        with:
          name: starboard-linux-and-site
          path: dist
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, game: starboard.exe }
          - { system: macos, runner: macos-latest, game: starboard }
    runs-on: ${{ matrix.runner }}
    env:
      SYSTEM: ${{ matrix.system }}
      GAME: ${{ matrix.game }}
      # So that Windows needs no C runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rust=$(sed -n 's/^rust-version = "\([0-9.]*\)".*/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal --no-self-update
          rustup default "$rust"
      - run: cargo build --release --locked
      - name: Pack the game with its licences
        run: |
          version=$("target/release/$GAME" --version | cut -d' ' -f2)
          name="starboard-$version-$SYSTEM-$(uname -m)"
          scripts/licences "$(rustc --print host-tuple)" "dist/$name"
          if [[ "$SYSTEM" == windows ]]; then
            cp "target/release/$GAME" "dist/$name"
          else
            app="dist/$name/Starboard.app"
            mkdir -p "$app"/Contents/{MacOS,Resources}
            cp "target/release/$GAME" "$app/Contents/MacOS"
            sed "s/%VERSION%/$version/" packaging/Info.plist >"$app/Contents/Info.plist"
            sips --setProperty format icns assets/icon.png --out "$app/Contents/Resources/starboard.icns"
            codesign --force --sign - "$app"
            # An artifact is a zip without file modes, so the game goes inside a tar.
            tar -czf "dist/$name.tar.gz" -C dist "$name"
            rm -r "dist/$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: starboard-${{ matrix.system }}
          path: dist
          if-no-files-found: error

  site:
    needs: linux
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
