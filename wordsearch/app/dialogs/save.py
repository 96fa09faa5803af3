"""The Save dialog: a puzzle as a file, a picture or a table."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from wordsearch.app.dialogs.frame import dialog
from wordsearch.app.effects import CopyText, Download, OpenSave, ShowDialog
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Action, Host, Page, Step, Task
from wordsearch.app.paper_figures import figure_file
from wordsearch.app.parts.controls import button, row
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.solver import solve
from wordsearch.formats.fields import csv_lines
from wordsearch.formats.file_names import file_stem
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import write_csv, write_text
from wordsearch.render.board_table import board_table
from wordsearch.render.cover import guess_warning

_MOST_SHADED = 1_000  # words
_MEDIA_TYPES = {
    "txt": "text/plain",
    "csv": "text/csv",
    "json": "application/json",
    "svg": "image/svg+xml",
    "png": "image/png",
}


@dataclass(frozen=True)
class WantedFile:
    ending: str
    is_key: bool = False


@dataclass(frozen=True)
class SaveState:
    puzzle: Puzzle = field(default_factory=lambda: Puzzle(Grid(0, 0, ())))
    has_hidden_words: bool = False
    wanted: tuple[WantedFile, ...] = ()  # asked for, and still being written
    report: str = ""


def open_dialog(_: SaveState, *, request: OpenSave) -> Step[SaveState]:
    return Step(SaveState(request.puzzle, request.has_hidden_words), ShowDialog())


def ask_for(state: SaveState, *, file: WantedFile) -> SaveState:
    wanted = state.wanted if file in state.wanted else (*state.wanted, file)
    return replace(state, wanted=wanted, report="")


def copy_table(state: SaveState) -> Step[SaveState]:
    grid = state.puzzle.grid
    copying = CopyText(
        csv_lines(grid.to_rows(), delimiter="\t"),
        html=board_table(grid, state.puzzle.language),
        done=lambda state: _report(state, gettext("Copied. Paste it into your document.")),
        refused=lambda state: _report(
            state, gettext("The browser would not allow copying. Save as CSV instead.")
        ),
    )
    return Step(state, copying)


def _report(state: SaveState, report: str) -> SaveState:
    return replace(state, report=report)


def _refused(state: SaveState, reason: str) -> SaveState:
    return replace(state, wanted=state.wanted[1:], report=reason)


def _tasks(state: SaveState) -> Iterator[Task]:
    if state.wanted:
        yield Task(_write, (state.puzzle, state.wanted[0]))


async def _write(host: Host, puzzle: Puzzle, file: WantedFile) -> Action[SaveState]:
    stem = file_stem(puzzle.title)
    name = f"{stem}-key.{file.ending}" if file.is_key else f"{stem}.{file.ending}"
    download = Download(name, await _content(host, puzzle, file), _MEDIA_TYPES[file.ending])
    return lambda state: Step(replace(state, wanted=state.wanted[1:]), download)


async def _content(host: Host, puzzle: Puzzle, file: WantedFile) -> str | bytes:
    if file.ending == "txt":
        return write_text(puzzle)
    if file.ending == "csv":
        return write_csv(puzzle)
    if file.ending == "json":
        return write_json(await host.run(solve(puzzle)))
    key = await host.run(answer_key(puzzle)) if file.is_key else None
    shaded = replace(key, places=key.places[:_MOST_SHADED]) if key else None
    return await figure_file(host, puzzle, shaded, file.ending == "png")


def _view(state: SaveState) -> Node:
    def offer(label: str, ending: str, is_key: bool = False, name: str | None = None) -> Node:
        return button(label, partial(ask_for, file=WantedFile(ending, is_key)), aria_label=name)

    def line(heading: str, *buttons: Node) -> Node:
        return row(el("span", heading, class_="grow"), buttons, class_="wrap")

    spoiler = gettext("The puzzle and its key hold the words that are still hidden, too.")
    return dialog(
        "save",
        gettext("Save"),
        el("p", guess_warning(), id="save-guess", class_="note", hidden=not state.puzzle.guess),
        el("p", spoiler, id="save-spoils", class_="note", hidden=not state.has_hidden_words),
        line(
            gettext("The puzzle"),
            offer(pgettext("kind of file", "Text"), "txt"),
            offer("CSV", "csv"),
            offer("JSON", "json"),
        ),
        line(
            gettext("The board"),
            offer("SVG", "svg", name=gettext("Board as SVG")),
            offer("PNG", "png", name=gettext("Board as PNG")),
        ),
        line(
            gettext("Its answer key"),
            offer("SVG", "svg", is_key=True, name=gettext("Key as SVG")),
            offer("PNG", "png", is_key=True, name=gettext("Key as PNG")),
        ),
        line(gettext("For a document"), button(gettext("Copy as a table"), copy_table)),
        el("p", state.report, id="save-done", class_="note", role="status"),
    )


PAGE = Page(
    blank=SaveState(), view=_view, enter=lambda state, _: state, refused=_refused, tasks=_tasks
)
