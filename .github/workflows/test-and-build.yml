# Checked with actionlint. It has never been run.
name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.x"]  # the oldest that Prophet runs on, and the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python packaging/start.py test
        env:
          # "true" adds OpenSpiel and Playwright, which are large downloads and need to run on one system only.
          CI: ${{ runner.os == 'Linux' && matrix.python == '3.11' }}
      - run: python packaging/start.py lint
        if: runner.os == 'Linux' && matrix.python == '3.11'
      - run: python -m tests.installation.check_install

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux app needs a glibc no older than that of the system that builds it, so that is Debian 12.
          - { os: ubuntu-24.04, container: "python:3.14-bookworm" }
          - { os: windows-2025, container: "" }
          - { os: macos-15, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.14"  # it goes into the app, and 3.11 has had no builds for these systems since 3.11.9
      - run: choco install nsis --no-progress --yes
        if: runner.os == 'Windows'
      - run: python packaging/bundle.py
      - run: python -m tests.installation.try_installer
        if: runner.os == 'Windows'
      - run: python -m tests.installation.phone_page dist/prophet-qt/prophet-qt
        if: runner.os != 'Windows'
      - uses: actions/upload-artifact@v4
        with:
          name: prophet-${{ runner.os }}
          path: dist/prophet-qt-*
          if-no-files-found: error
