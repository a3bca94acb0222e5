PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
IS_NEW_ENOUGH := import sys; sys.version_info >= (3, 11) or sys.exit(1)

.PHONY: run serve test test-browser lint bench

run: $(VENV)/has-base
	@$(BIN)/fulldeck poker

serve: $(VENV)/has-web
	@$(BIN)/fulldeck serve $(ARGS)

test: $(VENV)/has-test
	$(BIN)/python -m pytest -q -n auto --maxprocesses 4 --dist worksteal

test-browser: $(VENV)/has-test $(VENV)/has-browser node_modules/has-tools
	$(BIN)/python -m pytest -q -n 2 --dist loadfile tests/browser

lint: $(VENV)/has-lint node_modules/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYRIGHT_PYTHON_IGNORE_WARNINGS=1 $(BIN)/pyright
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

bench: $(VENV)/has-bench
	@for script in benchmarks/bench_*.py; do $(BIN)/python $$script || exit 1; done

node_modules/has-tools: package.json
	npm install --silent
	@touch $@

# A .venv that too old a Python made is replaced.
$(VENV)/has-python:
	@$(PYTHON) -c '$(IS_NEW_ENOUGH)' || { \
	  echo "fulldeck needs Python 3.11 or later, and '$(PYTHON)' is not that." >&2; \
	  echo "Install one, and name it: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }
	@$(BIN)/python -c '$(IS_NEW_ENOUGH); import pip' 2>/dev/null || $(PYTHON) -m venv --clear $(VENV)
	@touch $@

$(VENV)/has-base: pyproject.toml | $(VENV)/has-python
	$(BIN)/python -m pip install --quiet --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/has-web: pyproject.toml | $(VENV)/has-python
	$(BIN)/python -m pip install --quiet --editable ".[web]"
	@touch $@

$(VENV)/has-test $(VENV)/has-browser $(VENV)/has-lint $(VENV)/has-bench: $(VENV)/has-%: pyproject.toml | $(VENV)/has-python
	$(BIN)/python -m pip install --quiet --editable ".[learn,plot,web,$*]"
	@$(BIN)/python -m compileall -q src
	@touch $@
