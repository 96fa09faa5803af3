"""Samples, pastes and files, as drafts."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from wordsearch.app import editing
from wordsearch.app.box_reading import text_for_box
from wordsearch.app.edits import is_pasted
from wordsearch.app.effects import Announce, Focus
from wordsearch.app.events import Paste
from wordsearch.app.opening import opening_tasks
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.code import checking
from wordsearch.app.pages.code.draft import CodeDraft
from wordsearch.app.pages.code.own_board import RULE, Boxes, read_own_board
from wordsearch.app.pages.code.state import CodeState
from wordsearch.app.parts.board import NO_GRID
from wordsearch.app.parts.grid_and_words import texts_for_boxes
from wordsearch.app.sorting_out import FileSorter, PastedGrid, sort_out_paste
from wordsearch.content import CodeSample, code_samples
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.reader.boxes import write_grid, write_words
from wordsearch.reader.opened import OpenedPuzzle, WordList
from wordsearch.render.student.marks import grid_of
from wordsearch.render.student.refusals import CodeTooLong
from wordsearch.student.limits import MAX_CODE_LENGTH

_NO_BOARD = Puzzle(NO_GRID, rule=RULE)
# A solution has a class or a method of that name, or a function at the margin with two parameters.
_SOLUTION = re.compile(
    r"^[ \t]*(?:class +Solution\b|def +(?:exist|findWords)\b)|^def +\w+\([^,()\n]*,", re.MULTILINE
)


def draft_of_sample(sample: CodeSample) -> CodeDraft:
    return CodeDraft(
        code=sample.code, grid=sample.grid, words=sample.words, sample=sample.english_name
    )


def choose_sample(state: CodeState, number: str) -> CodeState:
    if not number:
        return state
    return checking.forget(editing.show(state, draft_of_sample(code_samples()[int(number)])))


def start_from(state: CodeState, *, sample: CodeSample) -> Step[CodeState]:
    """Choose a sample by a button. That button goes, so the task takes the focus."""
    return Step(choose_sample(state, str(code_samples().index(sample))), Focus("task"))


def paste_code(state: CodeState, paste: Paste) -> Step[CodeState] | None:
    """Let a whole solution take the place of an untouched sample, wherever the caret is."""
    if paste.file or not _SOLUTION.search(paste.text):
        return None
    is_untouched = state.sample and state.sample.code == state.draft.code
    state = replace(state, pasted_solution=text_for_box(paste.text))
    return Step(state, Focus("code", select_all=True) if is_untouched else None)


def type_code(state: CodeState, text: str) -> CodeState:
    pasted, state = state.pasted_solution, replace(state, pasted_solution="")
    if pasted and text.split() == pasted.split() and text != state.draft.code:
        # However like the last one it is, that one stays in My puzzles.
        return _with_solution(state, text)
    # Code that is rubbed out, or typed over, is no longer the sample or the file that it was.
    is_gone = len(text.strip()) <= 1 or (state.sample and not _is_mostly(state.sample.code, text))
    origin = {"sample": "", "title": ""} if is_gone else {}
    return editing.with_history(state, state.history.type("code", text, **origin))


def type_into(state: CodeState, text: str, *, box: str) -> CodeState:
    is_unsorted = is_pasted(getattr(state.draft, box), text)
    state = editing.type_into(state, text, field=box)
    return replace(state, unsorted_paste=(box, text) if is_unsorted else None)


def adopt_failing_board(state: CodeState) -> Step[CodeState] | None:
    if not (failure := state.report and state.report.failure):
        return None
    case = failure.recording.case
    everything = case.letters + "".join(case.words)
    state = editing.change(
        state,
        grid=write_grid(grid_of(case)),
        words=write_words(case.words),
        keeps_capitals=state.draft.keeps_capitals or everything != everything.lower(),
    )
    return Step(state, Announce(gettext("This is now your board. Undo brings the last one back.")))


def intake_tasks(state: CodeState) -> Iterator[Task]:
    name = state.opening.file.name if state.opening else ""
    yield from opening_tasks(state, _FileReader(name))
    box, text = state.unsorted_paste or ("", "")
    if box and getattr(state.draft, box) == text:
        yield Task(_sort_out, (text, box), refused=_leave_as_typed)
    elif not state.own_board or state.own_board.boxes != state.boxes:
        yield Task(_read, (state.boxes,))


def _is_mostly(sample: str, text: str) -> bool:
    """Tell whether a text still has a good part of a sample's lines."""
    lines, kept = (set(map(str.strip, code.splitlines())) for code in (sample, text))
    return 3 * len(lines & kept) >= len(lines)


def _with_solution(state: CodeState, code: str, title: str = "") -> CodeState:
    draft = replace(state.draft, code=code, title=title, sample="")
    return checking.forget(editing.begin(state, draft))


async def _read(host: Host, boxes: Boxes) -> Action[CodeState]:
    own_board = await host.run(read_own_board(boxes))
    return lambda state: replace(state, own_board=own_board)


async def _sort_out(host: Host, text: str, box: str) -> Action[CodeState]:
    """Deal a whole puzzle out to both boxes."""
    pasted = await sort_out_paste(host, text, box, _NO_BOARD)

    def take(state: CodeState) -> CodeState:
        if isinstance(pasted, PastedGrid):
            state = editing.amend(state, grid=pasted.text)
        elif isinstance(pasted, OpenedPuzzle):
            state = editing.amend(state, **texts_for_boxes(pasted.puzzle, state.draft.words))
        # Run may have been pressed before the paste was dealt out.
        submission = state.submission and replace(state.submission, boxes=state.boxes)
        return replace(state, unsorted_paste=None, submission=submission)

    return take


def _leave_as_typed(state: CodeState, reason: str) -> CodeState:
    return editing.refused(replace(state, unsorted_paste=None), reason)


@dataclass(frozen=True)
class _FileReader:
    """Reads a file as the code if it is Python, and otherwise as the board."""

    name: str

    async def __call__(self, host: Host, text: str, box: str) -> Callable[[CodeState], CodeState]:
        if not (self.name.lower().endswith(".py") or _SOLUTION.search(text)):
            return await FileSorter(_take_board, _NO_BOARD)(host, text, box)
        if len(text) > MAX_CODE_LENGTH:
            raise CodeTooLong(len(text))
        return lambda state: _with_solution(state, text_for_box(text), self.name)


def _take_board(state: CodeState, _: str, read: OpenedPuzzle | WordList) -> CodeState:
    if isinstance(read, WordList):
        return editing.change(state, words=write_words(read.words))
    return editing.change(state, **texts_for_boxes(read.puzzle, state.draft.words))
