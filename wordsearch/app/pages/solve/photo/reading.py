"""The tasks that read a photo, and how what they read joins what the user has typed."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import Reveal
from wordsearch.app.events import File
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.solve.draft import SolveDraft, fresh_start, is_example
from wordsearch.app.pages.solve.photo.actions import cropping_of, refuse, shot_of
from wordsearch.app.pages.solve.photo.shot import Shot
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.parts.board import NO_GRID
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, finish
from wordsearch.core.letters import fold
from wordsearch.core.rules import Rule
from wordsearch.engine.search import search
from wordsearch.reader.boxes import read_grid, write_grid, write_words
from wordsearch.reader.lists import read_words
from wordsearch.vision.adapters import WHOLE, Crop
from wordsearch.vision.alphabets import DEFAULT_LANGUAGE
from wordsearch.vision.corrections import carry_corrections, match_cells
from wordsearch.vision.grid_letters import PhotoGrid
from wordsearch.vision.reader import PhotoPage, read_list, read_page


def photo_tasks(state: SolveState, shot: Shot) -> Iterator[Task]:
    rule, language = fresh_start(state.draft).rule, shot.language or DEFAULT_LANGUAGE
    if shot.is_waiting:
        is_new_photo = not shot.earlier or shot.earlier.file is not shot.file
        grid = state.grid if is_new_photo else NO_GRID
        args = shot.file, shot.turns, shot.crop, rule, language, grid
        yield Task(_read_page, args, "photo-busy", refuse)
    elif shot.list_file:
        asked = shot.list_file, state.grid, state.draft.rule, language
        yield Task(_read_list, asked, "photo-busy", refuse)
    if (cropping := cropping_of(state)) and not cropping.preview:
        yield Task(_show_whole, (shot.file, shot.turns), refused=refuse)


async def _read_page(
    host: Host, file: File, turns: int, crop: Crop, rule: Rule, language: str, on_show: Grid
) -> Action[SolveState]:
    with closing(await host.open_photo(file)) as photo:
        preview = await photo.preview(turns, crop, host)
        host.send(
            lambda state: Step(
                editing.amend(state, photo=replace(shot_of(state), preview=preview)),
                Reveal("photo-status"),
            )
        )
        recogniser = host.recogniser()
        page = await read_page(photo, turns, crop, recogniser, host, rule=rule, language=language)
        read = page.photo_grid.grid if page.photo_grid else NO_GRID
        if await host.run(_lists_words_of(on_show, read, rule)):
            words = await read_list(
                photo, turns, crop, recogniser, host, grid=on_show, rule=rule, language=language
            )
            page = PhotoPage(None, words)
    if page.photo_grid:
        reading = page.photo_grid
        return lambda state: Step(with_page(state, reading, page.words), Reveal("photo"))
    return lambda state: with_list(state, page.words)


def _lists_words_of(grid: Grid, read: Grid, rule: Rule) -> Job[bool]:
    """Say whether what looks like a grid is a column of another's words, all of one length."""
    if not (grid.cells and read.cells) or match_cells(grid, read):
        return False
    rows = ["".join(row) for row in read.to_rows()]
    found = (yield from search(grid, rows, Rule.EIGHT if rule.bends else rule)).found
    return 2 * len(found) > len(rows)


async def _read_list(
    host: Host, file: File, grid: Grid, rule: Rule, language: str
) -> Action[SolveState]:
    with closing(await host.open_photo(file)) as photo:
        words = await read_list(
            photo, 0, WHOLE, host.recogniser(), host, grid=grid, rule=rule, language=language
        )
    return lambda state: with_list(state, words)


async def _show_whole(host: Host, file: File, turns: int) -> Action[SolveState]:
    with closing(await host.open_photo(file)) as photo:
        preview = await photo.preview(turns, WHOLE, host)

    def show(state: SolveState) -> SolveState:
        assert state.cropping
        return replace(state, cropping=replace(state.cropping, preview=preview))

    return show


def with_list(state: SolveState, words: Sequence[str]) -> SolveState:
    """Add the words of a photo that has no grid. The photo of the grid stays on show."""
    draft, shot = _without_misread_words(state, words)
    if is_example(draft.grid):
        draft = replace(fresh_start(draft), words=draft.words)
    if shot.is_waiting and shot.earlier:
        shot = shot.earlier
    elif shot.is_waiting:
        shot = replace(shot, own_words=tuple(words), misread_words=())
    text = _joined("" if is_example(draft.words) else draft.words, words, shot.words_read)
    read = (*shot.words_read, *words)
    shot = replace(shot, is_waiting=False, list_file=None, problem="", words_read=read)
    return _finished(state, replace(draft, words=text, language=shot.language, photo=shot))


def with_page(state: SolveState, reading: PhotoGrid, words: Sequence[str]) -> SolveState:
    """Take in a grid. If it is the same puzzle again, the user's corrections and words stay."""
    draft, shot = _without_misread_words(state, words)
    earlier = shot.earlier
    typed, known = _grid_in(draft.grid), earlier.words_read if earlier else ()
    shot = replace(
        shot,
        is_waiting=False,
        earlier=None,
        reading=reading,
        words_read=(*known, *words),
        own_words=tuple(words),
        misread_words=(),
    )
    is_same_photo = earlier is not None and earlier.file is shot.file
    is_new_language = earlier is not None and earlier.language != shot.language
    if earlier and is_new_language:  # a letter that passed for A may now be Ä
        earlier = replace(earlier, checked=frozenset())
    draft = replace(draft, language=shot.language)
    corrections = _corrections(typed, earlier)
    carried = carry_corrections(corrections, typed, reading.grid) if typed.cells else None
    if carried is not None:
        grid = reading.grid
        for cell, letter in carried.items():
            grid = grid.with_cell(cell, letter)
        draft = replace(
            draft,
            grid=write_grid(grid),
            words=_joined(draft.words, words, known),
            photo=replace(shot, checked=frozenset(carried)),
        )
        return _finished(state, draft)

    # Another grid keeps only words that were typed for it: before any grid, or for this photo.
    is_first_grid = not typed.cells or is_example(draft.grid)
    own = draft.words if (is_first_grid or is_same_photo) and not is_example(draft.words) else ""
    if is_same_photo:
        own = "\n".join(line for line in own.splitlines() if line not in known)
    draft = replace(
        fresh_start(draft),
        language=shot.language,
        first_language=draft.first_language,
        grid=write_grid(reading.grid),
        words=_joined(own, words, ()),
        photo=replace(shot, words_read=tuple(words)),
    )
    if is_same_photo and is_new_language:  # the misreading is not worth keeping as a puzzle
        return _finished(state, draft)
    return replace(state, history=state.history.begin_instead(draft))


def _without_misread_words(state: SolveState, words: Sequence[str]) -> tuple[SolveDraft, Shot]:
    """Drop what this photo gave in another language, unless it gives the same in this one."""
    shot, lines = shot_of(state), state.draft.words.split("\n")
    gone = set(shot.misread_words).intersection(lines) - set(words)
    if shot.earlier:
        # Still counted as read, they would seem to be removed by the user, and never come back.
        forgotten = set(map(fold, gone))
        read = tuple(word for word in shot.earlier.words_read if fold(word) not in forgotten)
        shot = replace(shot, earlier=replace(shot.earlier, words_read=read))
    return replace(state.draft, words="\n".join(line for line in lines if line not in gone)), shot


def _finished(state: SolveState, draft: SolveDraft) -> SolveState:
    if state.history.present.id:
        return editing.amend(state, **vars(draft))
    return replace(state, history=state.history.begin_instead(draft))


def _grid_in(text: str) -> Grid:
    with suppress(InputError):
        return finish(read_grid(text))
    return NO_GRID


def _corrections(typed: Grid, earlier: Shot | None) -> dict[int, str]:
    """Give the letters that are the user's: those typed or confirmed since the last reading."""
    read = earlier.reading.grid if earlier and earlier.reading else None
    if not earlier or not read:
        return dict(enumerate(typed.cells))
    if earlier.shows(typed):
        read_cell_of = {cell: cell for cell in range(len(typed.cells))}
    else:
        read_cell_of = match_cells(typed, read) or {}
    return {
        cell: letter
        for cell, letter in enumerate(typed.cells)
        if cell not in read_cell_of
        or read.cells[read_cell_of[cell]] != letter
        or read_cell_of[cell] in earlier.checked
    }


def _joined(text: str, words: Sequence[str], read_before: Sequence[str]) -> str:
    """Add new words to a list. One that was read before and is gone was removed on purpose."""
    known = set(map(fold, read_before))
    with suppress(InputError):
        known |= set(map(fold, finish(read_words(text)).words))
    new = [word for word in words if fold(word) not in known]
    return f"{text.rstrip()}\n{write_words(new)}".strip() if new else text
