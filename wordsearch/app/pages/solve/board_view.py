"""Solve's board, with the words that are drawn on it and those that are pointed at."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from wordsearch.app.markup import Content, Node, classes, remembered
from wordsearch.app.pages.solve import actions
from wordsearch.app.pages.solve.display import Display
from wordsearch.app.pages.solve.question_marks import with_letters_filled_in
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.pages.solve.tools import tool_marks
from wordsearch.app.parts.board import Cells, board
from wordsearch.core.sentences import gettext
from wordsearch.engine.advice import Advice
from wordsearch.render.advice import suspect_marks
from wordsearch.render.board import Mark, capsules
from wordsearch.render.html import Html

_MOST_LIT = 200


def marked_board(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> Node:
    grid, display, photo = state.grid, state.display, state.draft.photo
    doubtful = photo.doubtful_cells(grid) if photo else []
    revealed = _find_marks(state, sorted(state.draft.revealed), "near")
    styles, labels = (display.cell_styles, display.cell_labels) if display else ({}, {})
    cells = Cells(grid, styles, state.cursor, numbered_from=1, labels=labels)
    layers: dict[str, Content] = {
        "under": capsules(grid, [Mark((cell,), "near wrong") for cell in doubtful] + revealed),
        "words": _word_marks(display, state.drawn, advice) if display else None,
        "probe": tool_marks(state.tools, grid, state.draft.rule),
        "lit": capsules(grid, _lit_marks(state, advice, lit)),
    }
    return board(
        "board",
        gettext("Puzzle board"),
        with_letters_filled_in(cells, display),
        layers,
        field_settings={"on_pointer": actions.point_on_board, "on_leave": actions.point_away},
        grid_settings={"on_key": actions.press_on_board},
        language=state.draft.language,
        class_=classes(stale=state.outcome and state.outcome.error),
    )


def _word_marks(display: Display, drawn: int, advice: Mapping[str, Advice]) -> list[Html]:
    suspects = _first_suspects(display, advice)
    return [*display.marks[:drawn], suspects] if suspects else list(display.marks[:drawn])


@remembered
def _first_suspects(display: Display, advice: Mapping[str, Advice]) -> Html:
    """Mark the suspects of one word only, since the numbers of several would mingle."""
    if display.cover:  # its words fill the board, so a suspect is drawn only when pointed at
        return Html()
    solution = display.solution
    if len(solution.found) > len(solution.missing):  # otherwise a typo is not what is wrong
        for word, about_word in advice.items():
            if about_word.suspects and not display.hides(word):
                return capsules(solution.puzzle.grid, suspect_marks(about_word))
    return Html()


def lit_words(state: SolveState) -> tuple[int, ...]:
    """Give the positions in the list of the words that are pointed at, or else the chosen one."""
    word = state.spotlight.find or state.chosen
    if state.spotlight.words or not (state.display and word):
        return state.spotlight.words[:_MOST_LIT]
    return _position_of(state.display, word)


@remembered
def _position_of(display: Display, word: str) -> tuple[int, ...]:
    return (display.words.index(word),) if word in display.words else ()


def _lit_marks(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> list[Mark]:
    display, spotlight = state.display, state.spotlight
    if spotlight.path:
        return [Mark(spotlight.path, "probe")]
    if not (display and lit):
        return _find_marks(state, [spotlight.find or state.chosen], "probe")

    def marks(index: int) -> list[Mark]:
        word = display.words[index]
        if display.hides(word):
            return []
        if word in advice:
            return suspect_marks(advice[word], only=spotlight.suspect)
        return display.marks_of(index)

    return list(islice(chain.from_iterable(map(marks, lit)), _MOST_LIT))


def _find_marks(state: SolveState, words: Sequence[str], style: str) -> list[Mark]:
    """Mark the places of those words that are finds, unless hint mode hides them."""
    draft, finds = state.draft, state.finds_on_show
    if not finds:
        return []
    shown = [word for word in words if not draft.hint_mode or word in draft.revealed]
    paths = islice(chain.from_iterable(map(finds.paths_of, shown)), _MOST_LIT)
    return [Mark(path, style, finds.look_up.rule.bends) for path in paths]
