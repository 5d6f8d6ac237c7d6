name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  LINUX_PACKAGES: >-
    libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxcb-cursor0
    libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libpulse0 fonts-noto-cjk

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update && xargs sudo apt-get install --yes <<< "$LINUX_PACKAGES"
      - run: python run.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        include:
          # The Linux app needs a glibc as new as its builder's, and Debian 12's is the older.
          - runner: ubuntu-24.04
            container: python:3.13-slim-bookworm
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      # Credentials are used for tags alone, and only if they have been supplied.
      SIGNING: >-
        ${{ startsWith(matrix.runner, 'macos') && github.ref_type == 'tag'
        && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" tablegui/__init__.py
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: apt-get update && xargs apt-get install --yes binutils <<< "$LINUX_PACKAGES"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Unlock the signing certificate
        if: env.SIGNING == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          key="$(uuidgen)"
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain"
          rm "$RUNNER_TEMP/signing.p12"
      - name: Build the release and run its selftest
        env:
          MACOS_SIGNING_IDENTITY: ${{ env.SIGNING == 'true' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          MACOS_APPLE_ID: ${{ env.SIGNING == 'true' && secrets.MACOS_APPLE_ID || '' }}
          MACOS_TEAM_ID: ${{ env.SIGNING == 'true' && secrets.MACOS_TEAM_ID || '' }}
          MACOS_APP_PASSWORD: ${{ env.SIGNING == 'true' && secrets.MACOS_APP_PASSWORD || '' }}
        run: python packaging/build.py
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/TableGUI-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd dist
          sha256sum TableGUI-* > SHA256SUMS.txt
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" TableGUI-* SHA256SUMS.txt --clobber
