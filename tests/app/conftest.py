import asyncio
from dataclasses import replace

import pytest

from tests.app.tab import Tab
from wordsearch.app.pages.solve import dictionaries
from wordsearch.engine.make import books, sets
from wordsearch.engine.make.maker import make


@pytest.fixture(autouse=True)
def close_tabs():
    """Ends the tasks that never end by themselves, such as a game's clock."""
    yield
    for task in asyncio.all_tasks(Tab.loop):
        task.cancel()
    Tab.loop.run_until_complete(asyncio.sleep(0))


@pytest.fixture(autouse=True)
def no_dictionary_read(monkeypatch):
    """Keeps one test's dictionary from the next."""
    monkeypatch.setattr(dictionaries, "_read", {})


@pytest.fixture
def change_maker(monkeypatch):
    """Puts in a maker that gives other grids, and returns the list of what it is asked for."""

    def change():
        asked = []

        def later_make(recipe, *args, **options):
            asked.append(recipe)
            puzzle = yield from make(replace(recipe, seed=recipe.seed + 9_000), *args, **options)
            return replace(puzzle, recipe=recipe)

        monkeypatch.setattr(sets, "make", later_make)
        monkeypatch.setattr(books, "make", later_make)
        return asked

    return change
