PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Material's notice about MkDocs 2 doesn't apply: MkDocs 1 is pinned.
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test lint bench

serve: $(VENV)/requirements.installed
	$(BIN)/mkdocs serve $(ARGS)

build: $(VENV)/requirements.installed
	$(BIN)/mkdocs build --strict $(ARGS)

test: $(VENV)/requirements-dev.installed
	$(BIN)/python -m tests.browser.support
	@# The accessibility tests take axe-core from npm, and are skipped without it.
	@if command -v npm >/dev/null; then $(MAKE) --silent node_modules/.package-lock.json; fi
	$(BIN)/pytest $(ARGS)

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
