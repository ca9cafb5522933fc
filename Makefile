PYTHON ?= python3
BIN := .venv/bin
# The tests start `python -m ...` and Jupyter kernels, which must find this environment first.
export PATH := $(CURDIR)/$(BIN):$(PATH):$(CURDIR)/_build/tools/bin
MAY_INSTALL := [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release

.PHONY: serve test test-all lint browser engines bench lock

serve: .venv/installed
	$(BIN)/ballistic serve

test: lint browser
	$(BIN)/ballistic build . --out _build/site
	BALLISTIC_SITE=_build/site $(BIN)/pytest -n 2 --dist loadfile -m "not slow" --nbval book tests

test-all: test engines
	BALLISTIC_SITE=_build/site $(BIN)/pytest -m slow

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Chromium from PATH, else from the system's packages where that needs no password, else Playwright's own.
browser: .venv/installed
	@command -v chromium || command -v chromium-browser \
	|| { $(MAY_INSTALL) && apt-get update -qq && apt-get install -y -qq chromium; } \
	|| $(BIN)/playwright install chromium

# What the slow tests drive, where it can be had unasked. A test that still lacks a program fails, and names it.
engines:
	@command -v WebKitWebDriver && command -v firefox-esr && command -v Xvfb && command -v pdftotext || ! { $(MAY_INSTALL); } \
	|| { apt-get update -qq && apt-get install -y -qq firefox-esr webkit2gtk-driver xvfb poppler-utils; }
	@command -v geckodriver && command -v actionlint || ! command -v micromamba \
	|| micromamba create -qy -p $(CURDIR)/_build/tools -c conda-forge geckodriver actionlint

bench: browser
	$(BIN)/ballistic build . --out _build/site
	test -d _build/voici/site || benchmarks/voici/build _build/voici
	$(BIN)/python -m benchmarks _build/site _build/voici/site

lock:
	$(PYTHON) -m venv --clear _build/lock
	_build/lock/bin/pip install -e '.[lab,test]'
	{ head -n 1 constraints.txt; _build/lock/bin/pip freeze --exclude-editable; } > _build/constraints.txt
	mv _build/constraints.txt constraints.txt

.venv/installed: pyproject.toml requirements.txt constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Ballistic needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@echo "Installing the Python packages into .venv (a minute or two, once)..."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -r requirements.txt
	@touch $@
