name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The package tests hide folders in a mount namespace, and the sanitizers turn off ASLR.
      options: --privileged
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
        with:
          # The release tests build 1.0 from git history.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE" && .ci/run

  packages:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: packaging
          create-args: rattler-build=0.63 nlohmann_json
      - name: Build the wheel, install it and load the library
        run: |
          python -m venv "$RUNNER_TEMP/venv"
          source "$RUNNER_TEMP/venv/bin/activate"
          pip install torch==2.14.1 scikit-build-core
          pip wheel --no-build-isolation --no-deps --wheel-dir "$RUNNER_TEMP/packages" \
            -Ccmake.define.nlohmann_json_DIR="$CONDA_PREFIX/share/cmake/nlohmann_json" \
            tools/packaging/wheel
          pip install "$RUNNER_TEMP"/packages/libatg-*.whl
          cc examples/softmax_dlopen.c -o "$RUNNER_TEMP/softmax"
          "$RUNNER_TEMP/softmax" "$(find "$(python -m libatg --libdir)" -name 'libatg*1*' -print -quit)"
      - name: Build the conda package
        run: >-
          rattler-build build --channel conda-forge --recipe tools/packaging/conda
          --output-dir "$RUNNER_TEMP/channel"
      - uses: actions/upload-artifact@v4
        with:
          name: libatg-${{ matrix.os }}
          path: |
            ${{ runner.temp }}/packages/*.whl
            ${{ runner.temp }}/channel/*/*.conda
