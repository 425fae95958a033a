name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # `.ci/run` installs Debian's packages.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      # With it, the tools for other platforms are fetched, and not compiled.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - name: Upload the golden report, and what a window showed
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: golden-report
          path: |
            target/golden
            target/tmp/*.png
          if-no-files-found: ignore

  ports:
    strategy:
      fail-fast: false
      matrix:
        parts: [windows windows-desktop, arm]
    runs-on: ubuntu-24.04
    container:
      image: rust:1.95-bookworm
      # `.ci/qemu-run` makes a namespace, and mounts in it.
      options: --privileged
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: for part in ${{ matrix.parts }}; do .ci/ports "$part"; done
      - name: Upload the golden report, and what a window showed
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: ports-${{ strategy.job-index }}
          path: |
            target/golden
            target/platforms/tmp/*.png
          if-no-files-found: ignore
