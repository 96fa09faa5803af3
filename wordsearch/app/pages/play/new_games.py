"""Where a new game comes from: the day, a theme or a file."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Literal

from wordsearch.app.effects import Go, hand_over
from wordsearch.app.page import OFFENSIVE_WORDS, Action, Host, Step, Task
from wordsearch.app.pages.play.state import GameFile, PlayState
from wordsearch.content import Theme, themes
from wordsearch.core.errors import InputError
from wordsearch.core.recipe import Recipe
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, write_link
from wordsearch.play.game import puzzle_to_play

_WORDS_A_PUZZLE = 12
_DAY = 24 * 60 * 60  # seconds
_LONGEST_SLEEP = 30  # seconds; timers stand still while a computer sleeps, and time zones change


class NoWordsInFile(InputError):
    def __str__(self) -> str:
        return gettext("This file has a grid but no words. Add them on the Solve page.")


def new_game_tasks(state: PlayState) -> Iterator[Task]:
    if state.lobby and not state.is_hidden:
        yield Task(_follow_day)
    if state.lobby and state.lobby.wanted:
        yield Task(_make, (state.lobby.wanted, state.lobby.seed), bar="busy")
    if state.is_reading_file:
        yield Task(_read_file, (state.file,), bar="busy")


def theme_of(day: date) -> Theme:
    return themes()[day.toordinal() % len(themes())]


def title_of(day: date, is_short: bool = False) -> str:
    """Name the puzzle of a day. A short title is part of the puzzle, and fits a phone's heading."""
    theme, month = theme_of(day).name, day.month - 1
    if is_short:
        months = pgettext("short months", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec")
        return gettext(
            "{theme}, {day} {month}", theme=theme, day=day.day, month=months.split(",")[month]
        )
    months = pgettext(
        "months in a date",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    )
    return gettext(
        "{theme}, {day}\xa0{month}", theme=theme, day=day.day, month=months.split(",")[month]
    )


def _today(host: Host) -> date:
    return date(1970, 1, 1) + timedelta(days=(host.now() + host.utc_offset()) // _DAY)


async def _follow_day(host: Host) -> None:
    while True:
        host.send(partial(_show_day, day=_today(host)))
        until_midnight = _DAY - (host.now() + host.utc_offset()) % _DAY
        await host.sleep(min(until_midnight, _LONGEST_SLEEP))


def _show_day(state: PlayState, *, day: date) -> PlayState | None:
    if not state.lobby or state.lobby.today == day:
        return None
    return replace(state, lobby=replace(state.lobby, today=day))


async def _make(host: Host, wanted: Theme | Literal["today"], seed: int) -> Action[PlayState]:
    from wordsearch.engine.make.maker import make  # the lobby need not wait for this to show

    if isinstance(wanted, Theme):
        theme, title = wanted, wanted.name
    else:
        day = _today(host)
        theme, title, seed = theme_of(day), title_of(day, is_short=True), day.toordinal()
    recipe = Recipe(
        theme.words,
        title=title,
        message=theme.message,
        filler_after_message=True,
        pick=_WORDS_A_PUZZLE,
        seed=seed,
    )
    puzzle = await host.run(make(recipe, await host.fetch_text(OFFENSIVE_WORDS)))
    return lambda state: Step(state, hand_over("play", Link(puzzle)))


async def _read_file(host: Host, chosen: GameFile) -> Action[PlayState]:
    from wordsearch.app.opening import picture_refusal, read_opening  # most visits bring no file
    from wordsearch.documents.excerpt import Wanted

    if chosen.opening.file.is_picture:
        raise InputError(picture_refusal(chosen.opening.file))
    opening, link = await read_opening(host, chosen.opening, Wanted.PUZZLE, partial(_link_of, host))
    if isinstance(link, InputError):
        refused = GameFile(opening, is_refused=True)
        return lambda state: replace(state, file=refused, error=str(link))
    return lambda state: Step(replace(state, file=GameFile(opening, link)), Go(link))


async def _link_of(host: Host, text: str) -> str:
    from wordsearch.reader.puzzles import read_puzzle

    puzzle = (await host.run(read_puzzle(text), 0, 0.2)).puzzle
    if not puzzle.words:
        raise NoWordsInFile
    return write_link("play", Link(puzzle_to_play(await host.run(solve(puzzle), 0.2, 1))))
