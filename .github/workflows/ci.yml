name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.groups }} (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        groups:
          - rust
          # Together, these two share most of their work.
          - node wasm
          - lint
          - browser
          - toolchains
          - packaging
          # A release sizes its stack by another measure than the tests' build does.
          - node --release
        include:
          - { os: ubuntu-latest, groups: setup }
          - { os: ubuntu-latest, groups: old-node workflows }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: '1.95'
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.groups }}
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - run: npm test -- ${{ matrix.groups }}

  benchmark:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # This is the pull request merged into its base, so the first parent is the base.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: '1.95'
      - run: sudo apt-get update && sudo apt-get install --yes valgrind
      - run: npm ci --ignore-scripts
      - run: benches/compare HEAD^1 >> "$GITHUB_STEP_SUMMARY"
