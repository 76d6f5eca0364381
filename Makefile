PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Processes that run tests side by side. JOBS=0 runs them in pytest's own, as a debugger needs.
JOBS ?= auto
# A file's tests stay together, to share its fixtures. The slow files come first, so they don't finish alone.
PYTEST := $(BIN)/pytest -n $(JOBS) --maxprocesses 4 --dist loadfile --no-loadscope-reorder
# These need a browser, a site or a download.
SLOW_FOLDERS := tests/browser tests/plugin tests/runtime
# Material's notice about MkDocs 2 doesn't apply: MkDocs 1 is pinned.
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build quick test test-ci test-long lint bench

serve: $(VENV)/requirements.installed
	$(BIN)/mkdocs serve $(ARGS)

build: $(VENV)/requirements.installed
	$(BIN)/mkdocs build --strict $(ARGS)

# The tests that catch most mistakes in rules_py.
quick: $(VENV)/requirements-dev.installed
	$(PYTEST) $(addprefix --ignore=,$(SLOW_FOLDERS)) -m 'not slow and not long' $(ARGS)

test: WHICH := -m 'not long' --ignore=tests/browser/delivery
# Adds installs, bad hosts, offline copies, Firefox and WebKit.
test-ci: WHICH := -m 'not long'
test-long: WHICH := -m long
test test-ci test-long: $(VENV)/requirements-dev.installed
	$(BIN)/python -m tests.browser.support
	@# The accessibility tests take axe-core from npm, and are skipped without it.
	@if command -v npm >/dev/null; then $(MAKE) --silent node_modules/.package-lock.json; fi
	$(PYTEST) $(WHICH) $(ARGS)

bench: $(VENV)/requirements-dev.installed
	@$(BIN)/python -m tests.browser.support > /dev/null
	@$(BIN)/python -m benchmarks $(ARGS)

lint: $(VENV)/requirements-dev.installed node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent check

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.installed: %.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r $< -e .
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
