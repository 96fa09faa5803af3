"""The Solve page: boxes, the board with its marks, and the results."""

from collections.abc import Mapping
from dataclasses import replace

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.solve import actions, hand_over, intake, no_list, solving
from wordsearch.app.pages.solve.board_view import lit_words, marked_board
from wordsearch.app.pages.solve.display import MOST_DRAWN, Display
from wordsearch.app.pages.solve.draft import WhichDictionary
from wordsearch.app.pages.solve.inputs import inputs
from wordsearch.app.pages.solve.message import leftovers
from wordsearch.app.pages.solve.question_marks import unknown_cells
from wordsearch.app.pages.solve.state import SolveState, Spotlight
from wordsearch.app.pages.solve.tools import tools_view
from wordsearch.app.pages.solve.word_list import word_list
from wordsearch.app.parts import drafts
from wordsearch.app.parts.controls import button, progress_bar, row, stack
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.engine.advice import Advice

_NO_ADVICE: Mapping[str, Advice] = {}


def view(state: SolveState) -> Node:
    is_advised = state.display and state.advised is state.display.of_list
    advice = state.advice if is_advised else _NO_ADVICE
    lit = lit_words(state)
    return el(
        "section",
        el("h1", gettext("Solve a word search"), class_="unseen"),
        # Pointing changes none of the inputs, so it need not redraw them.
        _inputs(replace(state, spotlight=Spotlight(), cursor=0)),
        _stage(state, advice, lit),
        _findings(state, advice, lit),
        tools_view(state.tools, state.grid, state.draft.rule),
        class_=classes("solve", guided=state.draft.dictionary is not WhichDictionary.NONE),
        data_page="solve",
        data_title=gettext("Solve"),
        on_key=hand_over.press_key,
        on_paste=intake.paste_file,
        on_drop=intake.open_file,
    )


_inputs = remembered(inputs)


def _stage(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> Node:
    is_busy = state.is_solving or state.is_looking_up or state.opening or state.dictionary_file
    shows_bar = state.history.has_begun and bool(is_busy)
    has_dictionary = state.draft.dictionary is not WhichDictionary.NONE
    return el(
        "div",
        progress_bar(gettext("Solving"), shows_bar, solving.stop, is_named=True),
        _photo(state),
        marked_board(state, advice, lit),
        unknown_cells(state.display),
        leftovers(state.display, state.draft.spared),
        el("p", _prompt(state), id="prompt", class_="prompt"),
        hand_over.hand_over_buttons(state, None if has_dictionary else _reveal_button(state)),
        class_="stage",
    )


def _photo(state: SolveState) -> Node | None:
    if not state.draft.photo:
        return None
    from wordsearch.app.pages.solve.photo.view import photo_panel  # most visits bring no photo

    return photo_panel(state, state.draft.photo)


def _prompt(state: SolveState) -> Content:
    outcome, display, finds = state.outcome, state.display, state.finds
    is_look_up_stopped = finds and finds.is_stopped and finds.look_up == state.look_up
    if (outcome and outcome.is_stopped) or is_look_up_stopped:
        return [gettext("Stopped."), " ", button(gettext("Start again"), solving.start_again)]
    if display and display.is_crowded:
        return gettext(
            "Only the first {count:,} places are drawn. Point at a word to see it.",
            count=MOST_DRAWN,
        )
    if outcome and not (outcome.error or state.grid.cells):
        return gettext("Paste or type a grid, one row to a line.")
    return None


def _findings(state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]) -> Node:
    """Show the finds or the cover, and then the list, which may grow without moving them."""
    display, finds = state.display, state.finds_on_show
    offer = no_list.offer(state)  # beside which any list is an example's, and not worth showing
    of_list = display if display and not (display.cover or offer) else None
    tally = finds.tally if finds else display.tally if display else ""
    is_english = state.draft.dictionary is WhichDictionary.ENGLISH
    unlisted = len(of_list.words) - state.listed if of_list else 0
    more = ngettext("Show more ({count:,} to go)", "Show more ({count:,} to go)", unlisted)
    return el(
        "div",
        offer,
        stack(
            _heading(state, tally),
            no_list.english_only(state, "english-only") if is_english else None,
            _from_dictionary(state, advice, lit),
            id="results-panel",
        ),
        stack(
            _list_heading(of_list) if finds and of_list else None,
            word_list(of_list, advice, state.listed, lit),
            button(more, actions.show_more, id="more") if unlisted > 0 and state.listed else None,
            id="list-panel",
            hidden=not of_list,
        ),
        class_="findings",
    )


def _heading(state: SolveState, tally: str) -> Node:
    heading = el(
        "h2",
        el("span", gettext("Results:"), " ", class_="unseen"),
        el("span", tally, id="tally", role="status"),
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
    return row(heading, hint_mode, class_="spread")


def _from_dictionary(
    state: SolveState, advice: Mapping[str, Advice], lit: tuple[int, ...]
) -> Content:
    """Show the finds or the cover. Most visits have neither, and need not load their views."""
    if finds := state.finds_on_show:
        from wordsearch.app.pages.solve.finds_view import finds_view

        return [_reveal_button(state), finds_view(state, finds)]
    if state.display and state.display.cover:
        from wordsearch.app.pages.solve.cover_view import cover_view

        return [_reveal_button(state), cover_view(state.display, state.draft.rejected, advice, lit)]
    return None


def _reveal_button(state: SolveState) -> Node | None:
    if not actions.next_hint(state):
        return None
    return button(gettext("Reveal the next word"), actions.reveal_next, class_="primary")


def _list_heading(display: Display) -> Node:
    return el(
        "h2",
        el("span", gettext("Your list"), " ", class_="kicker"),
        el("span", display.tally, id="list-tally"),
        class_="tally of-list",
    )
