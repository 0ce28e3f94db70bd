name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: ./run test

  windows:
    runs-on: windows-latest
    timeout-minutes: 90
    env:
      OPENCV_LINK_LIBS: opencv_world4110
      OPENCV_LINK_PATHS: C:\tools\opencv\build\x64\vc16\lib
      OPENCV_INCLUDE_PATHS: C:\tools\opencv\build\include
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal; rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: |
          choco install -y ffmpeg
          choco install -y opencv --version 4.11.0
          Add-Content $env:GITHUB_PATH C:\tools\opencv\build\x64\vc16\bin
      - run: cargo test --release --locked
