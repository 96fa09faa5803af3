ifeq ($(OS),Windows_NT)
PYTHON ?= py
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

.PHONY: serve test test-exhaustive test-browsers check-dailies bench bench-make bench-reading bench-advice translations lint site browser

serve: site  ## Set up, build the site and serve it
	$(BIN)/wordsearch serve $(ARGS)

# A worker often waits for its browser, so it takes three to keep two cores busy.
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal

test: site browser  ## Set up and run the tests, but for the exhaustive ones
	$(PYTEST) -m "not exhaustive" $(ARGS)

test-exhaustive: site browser  ## The remaining seeds, cases and journeys
	$(PYTEST) -m exhaustive $(ARGS)

test-browsers: site  ## The core journeys in WebKit and Firefox; .ci/install-browsers gets them
	xvfb-run --auto-servernum $(BIN)/pytest --numprocesses 2 --dist loadgroup tests/other_browsers $(ARGS)

check-dailies: site  ## Make and check every daily until two years from now
	$(BIN)/python -m tests.check_dailies $(ARGS)

bench: site browser  ## Start-up, search, packing, response, game, book, memory and verdict figures
	$(BIN)/python -m bench $(ARGS)

bench-make: site  ## How often the maker refuses, and its guarantees
	$(BIN)/python -m bench.refusals
	$(BIN)/python -m tests.checker 1000

bench-reading: site  ## How often texts in random layouts are read right
	$(BIN)/python -m bench.reading

bench-advice: site  ## How often the advice on a missing word is true
	$(BIN)/python -m bench.advice

translations: .venv/installed  ## Bring translations/ up to date; ARGS=it starts Italian
	$(BIN)/python -m sitebuild.translations $(ARGS)

lint: .venv/installed  ## Style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

site: .venv/installed
	$(BIN)/python -m sitebuild

browser: .venv/installed
	$(BIN)/python -m tests.browser

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
