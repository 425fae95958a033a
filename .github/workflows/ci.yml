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
