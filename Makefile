PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint site browser

serve: site  ## Set up, build the site and serve it
	$(BIN)/wordsearch serve $(ARGS)

test: site browser  ## Set up and run every test
	$(BIN)/pytest --numprocesses 2 $(ARGS)

lint: .venv/installed  ## Style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

site: .venv/installed
	$(BIN)/python -m sitebuild

browser: .venv/installed
	$(BIN)/python -m tests.browser

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
