name: Release

# A tag publishes the packages and the playground. A run by hand only builds the packages.
on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  RUST: '1.95'
  # Fails unless the addon loads and compiles.
  TRY_ADDON: VUEPEG_ENGINE=native node npm/vuepeg/cli.js compile examples/Counter.vue

defaults:
  run:
    shell: bash

jobs:
  addon:
    strategy:
      matrix:
        include:
          - { platform: linux-x64-gnu, os: ubuntu-24.04 }
          - { platform: linux-arm64-gnu, os: ubuntu-24.04-arm }
          - { platform: linux-x64-musl, os: ubuntu-24.04, musl: true }
          - { platform: linux-arm64-musl, os: ubuntu-24.04-arm, musl: true }
          - { platform: darwin-x64, os: macos-15-intel }
          - { platform: darwin-arm64, os: macos-15 }
          - { platform: win32-x64, os: windows-2025 }
          - { platform: win32-arm64, os: windows-11-arm }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - if: ${{ !matrix.musl }}
        uses: actions/setup-node@v4
        with:
          node-version: 20
      - if: ${{ !matrix.musl }}
        uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST }}
      - if: ${{ !matrix.musl }}
        run: node npm/vuepeg/build.js --portable && eval "$TRY_ADDON"
      # Actions can't run inside Alpine on Arm, so only this step does.
      - if: matrix.musl
        run: >-
          docker run --rm --volume "$PWD:/vuepeg" --workdir /vuepeg "rust:$RUST-alpine"
          sh -c "apk add nodejs musl-dev && node npm/vuepeg/build.js --portable && $TRY_ADDON"
      - uses: actions/upload-artifact@v4
        with:
          name: addon-${{ matrix.platform }}
          path: npm/vuepeg/native/vuepeg-${{ matrix.platform }}.node
          if-no-files-found: error

  packages:
    needs: addon
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST }}
      - if: github.ref_type == 'tag'
        name: The tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm test -- wasm
      - run: npm run playground -- --build
      - uses: actions/download-artifact@v4
        with:
          pattern: addon-*
          merge-multiple: true
          path: ${{ runner.temp }}/addons
      - run: node scripts/release.js "$RUNNER_TEMP/addons" "$RUNNER_TEMP/packages"
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: ${{ runner.temp }}/packages
      - uses: actions/upload-pages-artifact@v3
        with:
          path: playground/dist

  publish:
    if: github.event_name == 'push'
    needs: packages
    runs-on: ubuntu-latest
    environment: npm
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/download-artifact@v4
        with:
          name: packages
      # Each package comes after those that it asks for.
      - run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          for file in ./vuepeg-addon-*.tgz ./vuepeg-[0-9]*.tgz; do
            npm publish "$file" --access public
          done
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

  playground:
    if: github.event_name == 'push'
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
