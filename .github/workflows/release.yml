name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, runs_here: true }
          - { os: ubuntu-24.04, target: aarch64-unknown-linux-gnu, runs_here: false }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, runs_here: true }
          - { os: macos-15, target: aarch64-apple-darwin, runs_here: true }
          - { os: macos-15, target: x86_64-apple-darwin, runs_here: false }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }}
      - run: cargo xtask dist --target ${{ matrix.target }}
      - name: Judge with the wheel
        if: matrix.runs_here
        shell: bash
        run: .ci/judge-with-wheel
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/dist/*
          if-no-files-found: error

  attach:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
