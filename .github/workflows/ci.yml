name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's Chromium is a snap.
    container: python:${{ matrix.python }}-bookworm
    timeout-minutes: 60
    strategy:
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  # These two have never run. The pages, and what needs Debian's packages, are left to `check`.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install --requirement requirements-dev.txt --editable .
      - run: boggle-vision score samples/tray.jpg samples/Sam.txt samples/Mara.txt
      - run: python -m tests.prepare_models build/ocr-models
      # Without CI, a test that lacks Tesseract or a word list skips.
      - run: env -u CI python -m pytest -n auto --ignore tests/browser
        shell: bash
