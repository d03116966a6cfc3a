# Builds and tries the packages of each platform, and keeps them as artifacts of the run. It publishes nothing.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux images, since a binary needs the C library that it was built with, or a newer one.
        include:
          - {platform: linux-x64, runner: ubuntu-22.04}
          - {platform: linux-arm64, runner: ubuntu-22.04-arm}
          - {platform: darwin-x64, runner: macos-15-intel}
          - {platform: darwin-arm64, runner: macos-15}
    runs-on: ${{ matrix.runner }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/package.sh dist
      - run: .ci/packages dist
      - uses: actions/upload-artifact@v4
        with:
          name: hashlab-${{ matrix.platform }}
          path: dist
          if-no-files-found: error
