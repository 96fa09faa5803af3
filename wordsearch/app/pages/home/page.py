"""The front door, put together."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from wordsearch.app.days import follow_days
from wordsearch.app.effects import ReturnToBookmark
from wordsearch.app.fetching import get_ready
from wordsearch.app.keeping.dailies import statuses_on, streak_saver
from wordsearch.app.keeping.results import load_standing
from wordsearch.app.page import Host, Page, Step, Task
from wordsearch.app.pages.home.state import HomeState
from wordsearch.app.pages.home.view import view
from wordsearch.catalogue import theme_language


def tasks(state: HomeState) -> Iterator[Task]:
    if not state.is_hidden:
        yield Task(_show_progress, (state.news,))
    yield Task(get_ready, (theme_language(),))


async def _show_progress(host: Host, _news: int) -> None:
    standing = await host.run(load_standing(host.store))

    def show(today: date) -> None:
        show_day = partial(
            replace,
            statuses=statuses_on(today, theme_language(), standing, host.store),
            streak=standing.streak(today),
            streak_saver=streak_saver(today, standing, host.store),
        )
        host.send(show_day)

    await follow_days(host, show)


PAGE = Page(
    blank=HomeState(),
    view=view,
    enter=lambda state, visit: Step(replace(state, is_hidden=visit.is_hidden), ReturnToBookmark()),
    refused=lambda state, _: state,
    tasks=tasks,
    catch_up=lambda state, _key, _store: replace(state, news=state.news + 1),
    set_hidden=lambda state, is_hidden: replace(state, is_hidden=is_hidden),
)
