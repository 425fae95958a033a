name: Release

on:
  push:
    tags: ["v*"]
  # Builds everything, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # What is built against Debian 12's C library runs on that release and on later ones.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/apt-install dpkg-dev pkg-config libasound2-dev libudev-dev lintian
      - run: cargo install --locked cargo-deb@3.8.0 cargo-bundle-licenses@5.0.0
      - run: packaging/build-archive
      - name: Hold the archive's program to the golden images
        run: $(ls target/dist/*/framecade) check
      - run: packaging/build-deb
      - run: lintian --fail-on error target/debian/*.deb
      - run: cp target/debian/*.deb target/dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.deb
          if-no-files-found: error

  windows-and-macos:
    strategy:
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo install --locked cargo-bundle-licenses@5.0.0
      - run: packaging/build-archive
      - name: Hold the archive's program to the golden images
        run: $(ls target/dist/*/framecade*) check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: ls "framecade-${GITHUB_REF_NAME#v}-x86_64-unknown-linux-gnu.tar.gz"
      - run: sha256sum framecade* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes framecade* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
