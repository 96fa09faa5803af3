"""The Solve page: boxes, the board with its marks, and the results."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, islice

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.solve import actions, intake, solving
from wordsearch.app.pages.solve.display import MOST_DRAWN, marks_of
from wordsearch.app.pages.solve.inputs import inputs
from wordsearch.app.pages.solve.message import leftovers
from wordsearch.app.pages.solve.state import Display, SolveState, Spotlight
from wordsearch.app.pages.solve.tools import tool_marks, tools_view
from wordsearch.app.pages.solve.word_list import word_list
from wordsearch.app.parts import drafts
from wordsearch.app.parts.board import Cells, board
from wordsearch.app.parts.controls import button, progress_bar, row
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.engine.advice import Advice
from wordsearch.render.advice import suspect_marks
from wordsearch.render.board import Mark, capsules
from wordsearch.render.html import Html

_MOST_LIT = 200
_NO_ADVICE: Mapping[str, Advice] = {}


def view(state: SolveState) -> Node:
    is_advised = state.display and state.advised is state.display.solution
    advice = state.advice if is_advised else _NO_ADVICE
    lit = _lit_words(state)
    return el(
        "section",
        el("h1", gettext("Solve a word search"), class_="unseen"),
        # Pointing changes none of the inputs, so it need not redraw them.
        _inputs(replace(state, spotlight=Spotlight(), cursor=0)),
        _stage(state, advice, lit),
        _findings(state, advice, lit),
        tools_view(state.tools, state.grid, state.draft.rule),
        class_="solve",
        data_page="solve",
        data_title=gettext("Solve"),
        on_key=actions.press_key,
        on_paste=intake.paste_file,
        on_drop=intake.open_file,
    )


_inputs = remembered(inputs)


def _stage(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> Node:
    is_busy = state.is_solving or state.opening or state.dictionary_file
    has_begun = bool(state.history.token)
    return el(
        "div",
        progress_bar(gettext("Solving"), has_begun and bool(is_busy), solving.stop),
        _photo(state),
        _board(state, advice, lit),
        leftovers(state.display, state.draft.spared),
        el("p", _prompt(state), id="prompt", class_="prompt"),
        _hand_over(state.display),
        class_="stage",
    )


def _photo(state: SolveState) -> Node | None:
    if not state.draft.photo:
        return None
    from wordsearch.app.pages.solve.photo.view import photo_panel  # most visits bring no picture

    return photo_panel(state, state.draft.photo)


def _board(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> Node:
    grid, display, photo = state.grid, state.display, state.draft.photo
    doubtful = photo.doubtful_cells(grid) if photo else []
    layers: dict[str, Content] = {
        "under": capsules(grid, [Mark((cell,), "near wrong") for cell in doubtful]),
        "words": _word_marks(display, state.drawn, advice) if display else None,
        "probe": tool_marks(state.tools, grid, state.draft.rule),
        "lit": capsules(grid, _lit_marks(state, advice, lit)),
    }
    return board(
        "board",
        gettext("Puzzle board"),
        Cells(grid, display.cell_styles if display else {}, state.cursor, numbered_from=1),
        layers,
        field_settings={"on_pointer": actions.point_on_board, "on_leave": actions.point_away},
        grid_settings={"on_key": actions.press_on_board},
        class_=classes(stale=state.outcome and state.outcome.error),
    )


def _word_marks(display: Display, drawn: int, advice: Mapping[str, Advice]) -> list[Html]:
    suspects = _first_suspects(display, advice)
    return [*display.marks[:drawn], suspects] if suspects else list(display.marks[:drawn])


@remembered
def _first_suspects(display: Display, advice: Mapping[str, Advice]) -> Html:
    """Mark the suspects of one word only, since the numbers of several would mingle."""
    solution = display.solution
    if len(solution.found) > len(solution.missing):  # otherwise a typo is not what is wrong
        for word, about_word in advice.items():
            if about_word.suspects and not display.hides(word):
                return capsules(solution.puzzle.grid, suspect_marks(about_word))
    return Html()


def _lit_words(state: SolveState) -> tuple[int, ...]:
    if state.spotlight.words or not (state.display and state.chosen):
        return state.spotlight.words[:_MOST_LIT]
    return _position_of(state.display, state.chosen)


@remembered
def _position_of(display: Display, word: str) -> tuple[int, ...]:
    return (display.words.index(word),) if word in display.words else ()


def _lit_marks(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> list[Mark]:
    display, spotlight = state.display, state.spotlight
    if spotlight.path:
        return [Mark(spotlight.path, "probe")]
    if not display:
        return []

    def marks(index: int) -> list[Mark]:
        word = display.words[index]
        if display.hides(word):
            return []
        if word in advice:
            return suspect_marks(advice[word], only=spotlight.suspect)
        return marks_of(display.solution, word, index)

    return list(islice(chain.from_iterable(map(marks, lit)), _MOST_LIT))


def _prompt(state: SolveState) -> Content:
    outcome, display = state.outcome, state.display
    if display and display.is_discovery and display.solution.found:
        return gettext("Point at a word to see it on the board.")
    if display and display.is_crowded:
        return gettext(
            "Only the first {count:,} places are drawn. Point at a word to see it.",
            count=MOST_DRAWN,
        )
    if not outcome or outcome.error or outcome.solution:
        return None
    if outcome.is_stopped:
        return [gettext("Stopped."), " ", button(gettext("Start again"), solving.start_again)]
    if not state.grid.cells:
        return gettext("Paste or type a grid, one row to a line.")
    offer = button(gettext("Find every English word"), actions.use_english)
    return [gettext("No word list?"), " ", offer]


@remembered
def _hand_over(display: Display | None) -> Node:
    found = display.solution.found if display else {}
    has_hidden = display and display.hint_mode and not display.revealed.issuperset(found)
    reveal = gettext("Reveal the next word")
    return row(
        button(reveal, actions.reveal_next, class_="primary", hidden=not has_hidden),
        button(gettext("Play it"), actions.play, disabled=not found),
        button(gettext("Share"), actions.share, id="share-puzzle"),
        button(gettext("Print"), actions.print_out),
        button(gettext("Save"), actions.save),
        id="hand-over",
        class_="wrap hand-over",
        hidden=not display,
    )


def _findings(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> Node:
    display = state.display
    unlisted = len(display.words) - state.listed if display else 0
    more = ngettext("Show more ({count:,} to go)", "Show more ({count:,} to go)", unlisted)
    heading = el(
        "h2",
        el("span", gettext("Results:"), " ", class_="unseen"),
        el("span", display.tally if display else "", id="tally", role="status"),
        id="results",
        class_="tally",
        tabindex=-1,
    )
    hint_mode = drafts.tick_box(
        state,
        "hint_mode",
        gettext("Hint mode"),
        title=gettext("Reveal one word at a time"),
        on_input=actions.set_hint_mode,
    )
    return el(
        "div",
        row(heading, hint_mode, class_="spread"),
        word_list(display, advice, state.listed, lit),
        button(more, actions.show_more, id="more") if unlisted > 0 and state.listed else None,
        class_="findings",
    )
