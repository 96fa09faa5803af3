"""The Play page, put together. A pupil with a link never needs the lobby, so it loads late."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wordsearch.app.effects import Effect, Go, Output, Reveal, Stay, hand_over_for
from wordsearch.app.events import Key, Opening
from wordsearch.app.keeping.store import Store
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.page import Action, Host, Page, Step, Task, Visit
from wordsearch.app.pages.play.opening.arrival import open_game
from wordsearch.app.pages.play.screen.game_view import game_view
from wordsearch.app.pages.play.settings import SETTINGS_KEY, load_settings, save_settings
from wordsearch.app.pages.play.sitting import moves, progress
from wordsearch.app.pages.play.sitting.menu_actions import puzzle_to_print
from wordsearch.app.pages.play.state import GameFile, PlayState, open_file
from wordsearch.app.parts.controls import error, notice, progress_bar
from wordsearch.core.archives import SHARED
from wordsearch.core.edition import GameKind
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.formats.daily_link import is_daily_link
from wordsearch.render.waiting import saved_by_later_release


def enter(state: PlayState, visit: Visit) -> PlayState:
    fresh = PlayState(
        visit.address, last_lobby=state.last_lobby, token=visit.token, is_hidden=visit.is_hidden
    )
    if visit.link:
        # The game that a file gave still offers its other pages and encodings.
        file = state.file if state.file and state.file.link == visit.address else None
        return replace(fresh, linked=visit.link.puzzle, file=file)
    from wordsearch.app.pages.play.lobby.state import new_lobby

    lobby = new_lobby(visit.store, state.last_lobby)
    return replace(fresh, lobby=lobby, is_opening_daily=is_daily_link(visit.address))


def leave(state: PlayState) -> PlayState:
    return PlayState(file=state.file, last_lobby=state.lobby or state.last_lobby)


def tasks(state: PlayState) -> Iterator[Task]:
    if state.linked:
        yield Task(open_game, (state.linked, state.address), bar="busy", refused=_unplayable)
    yield from progress.clock_tasks(state)
    if state.sitting and state.sitting.game.has_extras:
        from wordsearch.app.pages.play.hidden_list.dictionary import dictionary_tasks

        yield from dictionary_tasks(state.sitting)
    if state.sitting and (edition := state.sitting.game.puzzle.edition):
        from wordsearch.app.pages.play.finish.after_game import daily_and_result_tasks

        yield from daily_and_result_tasks(state.sitting, edition)
    if state.lobby and not state.is_opening_daily:
        from wordsearch.app.pages.play.lobby.loading import lobby_tasks

        yield from lobby_tasks(state.lobby, state.is_hidden)
    if state.is_opening_daily or state.wish:
        from wordsearch.app.pages.play.opening.new_games import new_game_tasks

        yield from new_game_tasks(state)
    if state.is_reading_file:
        yield Task(_read_file, (state.file,), bar="busy")


async def _read_file(host: Host, file: GameFile) -> Action[PlayState]:
    await host.load_archive(SHARED)
    from wordsearch.app.pages.play.opening.game_files import read_file

    return await read_file(host, file)


def save(before: PlayState, after: PlayState, store: Store) -> Iterable[Effect]:
    progress.save_changes(before, after, store)
    if before.sitting and after.sitting and after.sitting.settings != before.sitting.settings:
        save_settings(after.sitting.settings, store)
    if before.lobby and after.lobby:
        after.lobby.save_changes(before.lobby, store)
    return ()


def catch_up(state: PlayState, key: str, store: Store) -> PlayState | Step[PlayState]:
    if state.sitting and key == state.sitting.key:
        return progress.news_of(key, store)(state) or state
    if state.sitting and key == SETTINGS_KEY:
        return replace(state, sitting=replace(state.sitting, settings=load_settings(store)))
    if state.lobby:
        return replace(state, lobby=state.lobby.caught_up(key, store))
    return state


def set_hidden(state: PlayState, is_hidden: bool) -> PlayState:
    return replace(state, is_hidden=is_hidden)


def refused(state: PlayState, reason: str) -> Step[PlayState]:
    return Step(replace(_without_work(state), error=reason), _lobby_address(state), Reveal("error"))


def _unplayable(state: PlayState, reason: str) -> PlayState:
    return replace(state, linked=None, error=reason)


def _without_work(state: PlayState) -> PlayState:
    return replace(state, is_opening_daily=False, wish=None, file=None)


def _lobby_address(state: PlayState) -> Stay | None:
    """Give up the address of a daily that has not opened, so that a link to it works again."""
    return Stay("#/play", "") if state.is_opening_daily else None


def _cancel(state: PlayState) -> Step[PlayState]:
    going = Go("#/play") if state.linked else _lobby_address(state)
    return Step(replace(_without_work(state), linked=None), going)


def _printable(state: PlayState) -> Puzzle | None:
    return puzzle_to_print(state.sitting.game) if state.sitting else None


def _press_key(state: PlayState, key: Key) -> Step[PlayState] | None:
    if key.is_print and (puzzle := _printable(state)):
        return Step(state, *hand_over_for(Output.PAPER, puzzle))
    if not key.command or key.name.lower() != "z" or key.shift or key.alt:
        return None
    if state.lobby:
        from wordsearch.app.pages.play.lobby.actions import undo_removal

        return undo_removal(state)
    return moves.undo_restart(state)


def view(state: PlayState) -> Node:
    is_busy = bool(state.linked or state.is_reading_file or state.wish)
    is_unkept = bool(state.sitting and state.sitting.is_from_later_release)
    return el(
        "section",
        _notices(state.error, is_unkept, is_busy, state.file),
        _lobby(state),
        _waiting(state),
        game_view(state.sitting, _after_game(state)),
        class_="play",
        data_page="play",
        data_title=gettext("Play"),
        on_key=_press_key,
        on_drop=open_file,
    )


@remembered
def _notices(reason: str, is_unkept: bool, is_busy: bool, file: GameFile | None) -> Node:
    return el(
        "div",
        error(reason),
        notice(saved_by_later_release() if is_unkept else "", id="not-kept"),
        progress_bar(gettext("Opening"), is_busy, _cancel),
        _file_note(file),
        class_="notices",
    )


def _file_note(file: GameFile | None) -> Node | None:
    if not file or not (file.opening.document or file.opening.encoding):
        return None
    from wordsearch.app.parts.file_choices import file_choices  # which came with the file's reader

    return file_choices(file.opening, _reopen)


def _reopen(state: PlayState, opening: Opening) -> PlayState:
    return replace(state, file=GameFile(opening), error="")


def _lobby(state: PlayState) -> Node | None:
    if not state.lobby or not state.lobby.today:
        return None
    from wordsearch.app.pages.play.lobby.view import lobby_view

    return lobby_view(state.lobby, state.lobby.today)


def _waiting(state: PlayState) -> Node:
    """Fill the page while Python loads or a daily is made. CSS hides it once a board shows."""
    tiles = el("div", [el("i", class_=f"game-{game}") for game in GameKind], aria_hidden="true")
    is_over = bool(state.address) and not state.is_opening_daily
    said = el("p", gettext("Setting out the letters…"), role="status")
    return el("div", tiles, said, id="waiting", hidden=is_over)


def _after_game(state: PlayState) -> Node | None:
    if not (sitting := state.sitting) or not sitting.game.is_over:
        return None
    from wordsearch.app.pages.play.finish.after_game_view import after_game_view

    return after_game_view(sitting.game.puzzle.edition, state.outcome, sitting.settings.clock)


PAGE = Page(
    blank=PlayState(),
    view=view,
    enter=enter,
    refused=refused,
    tasks=tasks,
    save=save,
    catch_up=catch_up,
    set_hidden=set_hidden,
    leave=leave,
    printable=_printable,
)
