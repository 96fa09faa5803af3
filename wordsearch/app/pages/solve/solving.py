"""The tasks that lead from the boxes to a solution on show."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app.page import Action, Host, Task
from wordsearch.app.pages.solve import intake
from wordsearch.app.pages.solve.dictionaries import load_dictionary
from wordsearch.app.pages.solve.display import MOST_ADVISED, Display, display_of
from wordsearch.app.pages.solve.long_lists import read_words_box
from wordsearch.app.pages.solve.questions import Finds, Outcome, Question
from wordsearch.app.pages.solve.state import WORDS_A_PAGE, SolveState, Spotlight, with_grid
from wordsearch.app.sorting_out import PASTE_PAUSE
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle, in_language
from wordsearch.engine.advice import advise
from wordsearch.engine.solution import Solution
from wordsearch.engine.solver import solve
from wordsearch.reader.boxes import read_grid


def solving_tasks(state: SolveState) -> Iterator[Task]:
    draft, outcome, display = state.draft, state.outcome, state.display
    if state.is_solving:
        failed = partial(_failed, question=state.question)
        if draft.is_unsorted:
            paste = draft.grid, "grid", intake.board_to_ask(state)
            yield Task(intake.take_paste, paste, bar="busy", refused=failed)
        elif state.are_words_unsorted:
            paste = draft.words, "words", intake.board_to_ask(state)
            yield Task(intake.take_paste, paste, bar="busy", refused=intake.refuse_pasted_words)
        else:
            is_typing = bool(state.history.typed_field)
            yield Task(_solve, (state.question, is_typing), bar="busy", refused=failed)
    elif outcome and (solution := outcome.solution):
        if (
            not display
            or display.solution is not solution
            or (display.hint_mode, display.revealed) != (draft.hint_mode, draft.revealed)
        ):
            yield Task(_display, (outcome, draft.hint_mode, draft.revealed))
        elif state.drawn < len(display.marks) or not state.listed:
            yield Task(_draw_more, (display, state.drawn))
        elif (of_list := display.of_list) and of_list.missing and state.advised is not of_list:
            doubtful = draft.photo.doubtful_cells(state.grid) if draft.photo else []
            yield Task(_advise, (of_list, doubtful))


def stop(state: SolveState) -> SolveState:
    """Drop the work that is under way. Results that are finished stay."""
    if state.is_solving:
        state = replace(state, outcome=Outcome(state.question, is_stopped=True), display=None)
    elif state.is_looking_up and state.look_up:
        state = replace(state, finds=Finds(state.look_up, is_stopped=True))
    return replace(state, opening=None, dictionary_file=None)


def start_again(state: SolveState) -> SolveState:
    return replace(state, outcome=None, finds=None)


async def _solve(host: Host, question: Question, is_typing: bool) -> Action[SolveState]:
    if is_typing:
        await host.sleep(PASTE_PAUSE)
    grid = await host.run(read_grid(question.grid), 0, 0.05)
    host.send(lambda state: with_grid(state, grid))
    await host.pause()
    puzzle = Puzzle(grid, rule=question.rule, spared=question.spared, language=question.language)
    listed = await host.run(read_words_box(question.words, question.choices, puzzle), 0.05, 0.2)
    puzzle = _with_original(
        replace(puzzle, words=listed.words, clues=listed.clues), question.original
    )
    outcome = Outcome(question, word_list=listed)
    if grid.cells and question.cover_from:
        # Most visits ask for no guess.
        from wordsearch.app.pages.solve.cover import guess_cover, load_glossary

        dictionary = await load_dictionary(host, question.cover_from)
        glossary = await load_glossary(host, dictionary)
        guessing = guess_cover(puzzle, dictionary, glossary, question.rejected, question.original)
        cover, solution = await host.run(guessing, 0.2, 1)
        of_kept = await host.run(solve(puzzle), 1, 1) if cover.unplaced else None
        outcome = replace(outcome, solution=solution, cover=cover, of_kept=of_kept)
    elif grid.cells and puzzle.words:
        outcome = replace(outcome, solution=await host.run(_solve_sparing(puzzle), 0.2, 1))
    await host.pause()
    return lambda state: replace(
        state, outcome=outcome, display=state.display if outcome.solution else None
    )


def _failed(state: SolveState, reason: str, *, question: Question) -> SolveState:
    return replace(state, outcome=Outcome(question, error=reason), display=None)


def _with_original(puzzle: Puzzle, original: Puzzle | None) -> Puzzle:
    """Add what the boxes do not show. It holds while the grid and the words are as they came."""
    if not original or (original.grid, original.words) != (puzzle.grid, puzzle.words):
        return puzzle
    if original.rule is not puzzle.rule:
        original = replace(original, rule=puzzle.rule, answers=(), recipe=None)
    original = in_language(original, puzzle.language)
    return replace(original, clues=puzzle.clues, spared=puzzle.spared)


def _solve_sparing(puzzle: Puzzle) -> Job[Solution]:
    """Spare only places that are still in doubt, since no other has a box to tick again."""
    solution = yield from solve(puzzle)
    if not puzzle.spared:
        return solution
    in_doubt = {path for paths in solution.leftovers.doubts.values() for path in paths}
    if puzzle.spared <= in_doubt:
        return solution
    return (yield from solve(replace(puzzle, spared=puzzle.spared & in_doubt)))


async def _display(
    host: Host, outcome: Outcome, hint_mode: bool, revealed: frozenset[str]
) -> Action[SolveState]:
    assert outcome.solution
    if outcome.cover:
        from wordsearch.app.pages.solve.cover import display_of_cover

        job = display_of_cover(outcome.cover, outcome.solution, hint_mode, revealed)
    else:
        job = display_of(outcome.solution, hint_mode, revealed)
    display = replace(await host.run(job), of_kept=outcome.of_kept)

    def show(state: SolveState) -> SolveState:
        if state.display and state.display.words == display.words:
            return replace(state, display=display, drawn=len(display.marks))
        # Many marks and their list come in later turns, or the page would stop answering.
        drawn, listed = (0, 0) if len(display.marks) > 1 else (1, WORDS_A_PAGE)
        return replace(state, display=display, drawn=drawn, listed=listed, spotlight=Spotlight())

    return show


async def _draw_more(host: Host, display: Display, drawn: int) -> Action[SolveState]:
    await host.pause()
    if drawn < len(display.marks):
        return lambda state: replace(state, drawn=drawn + 1)
    return lambda state: replace(state, listed=WORDS_A_PAGE)


async def _advise(host: Host, solution: Solution, doubtful: Collection[int]) -> Action[SolveState]:
    await host.pause()
    advice = await host.run(advise(solution, solution.missing[:MOST_ADVISED], doubtful))
    return lambda state: replace(state, advised=solution, advice=advice)
