"""The Learn page: the choice of lesson, the run on show, and the user's own board."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.opening import file_note
from wordsearch.app.pages.learn import intake, moving, predicting
from wordsearch.app.pages.learn.background import comparison, costs, glossary
from wordsearch.app.pages.learn.draft import Detail
from wordsearch.app.pages.learn.state import Exercise, LearnState
from wordsearch.app.pages.learn.theatre import theatre
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.controls import button, file_button, row, stack
from wordsearch.app.parts.grid_and_words import go_to_boxes, grid_and_words, paste_file
from wordsearch.app.parts.learn_bar import grouped_menu, learn_switch
from wordsearch.content import about_algorithm, lessons
from wordsearch.core.rules import Algorithm
from wordsearch.core.sentences import gettext
from wordsearch.render.learn.asking import order_of_tries


def view(state: LearnState) -> Node:
    playback = state.playback
    algorithm = playback.run.exercise.algorithm if playback else state.draft.algorithm
    efforts = playback.comparison if playback else ()
    # Stepping changes none of the inputs, so it need not redraw them.
    inputs = replace(state, playback=None)
    return el(
        "section",
        el("h1", gettext("Learn how a word search is solved"), class_="unseen"),
        _toolbar(inputs),
        drafts.whereabouts(state),
        _introduction(state),
        theatre(state),
        el(
            "div",
            _own_board(inputs),
            comparison(
                efforts, is_shown=algorithm.bends and not (state.trouble or state.is_predicting)
            ),
            glossary(),
            costs(),
            class_="below",
        ),
        class_=classes("learn", unfolded=state.is_unfolded, predicting=state.is_predicting),
        data_page="learn",
        data_title=gettext("Learn"),
        data_algorithm=algorithm,
        on_key=predicting.press_key if state.is_predicting else moving.press_key,
        on_paste=paste_file,
        on_drop=editing.open_file,
    )


@remembered
def _toolbar(state: LearnState) -> Node:
    algorithms = [
        (Algorithm.DFS, gettext("Word by word")),
        (Algorithm.TRIE, gettext("With a trie")),
        (Algorithm.SEARCH, gettext("Straight: search")),
        (Algorithm.SOLUTION, gettext("Straight: solution")),
    ]
    details = [(Detail.BRIEF, gettext("Step by cell")), (Detail.EVERY, gettext("Every neighbour"))]
    fold = button(
        gettext("Less") if state.is_unfolded else gettext("More"),
        _fold_or_unfold,
        id="unfold",
        aria_expanded="true" if state.is_unfolded else "false",
    )
    predict = controls.tick_box(
        gettext("Predict the next step"),
        state.draft.wants_to_predict,
        predicting.switch,
        id="predict",
        role="switch",
    )
    settings = el(
        "div",
        drafts.menu(
            state,
            "algorithm",
            algorithms,
            on_input=intake.choose_algorithm,
            aria_label=gettext("Algorithm"),
        ),
        drafts.menu(
            state, "detail", details, on_input=intake.choose_detail, aria_label=gettext("Detail")
        ),
        button(gettext("Your own board"), go_to_boxes, id="edit"),
        button(gettext("Share"), moving.share, id="share-step"),
        class_="settings",
    )
    return el(
        "div",
        learn_switch("learn"),
        _lesson_menu(intake.lesson_number(state.exercise)),
        predict,
        fold,
        settings,
        class_="learn-bar",
    )


def _fold_or_unfold(state: LearnState) -> LearnState:
    return replace(state, is_unfolded=not state.is_unfolded)


@remembered
def _lesson_menu(chosen: int | None) -> Node:
    return grouped_menu(
        gettext("Choose a lesson…"),
        lessons(),
        chosen,
        id="lesson",
        aria_label=gettext("Lesson"),
        on_input=intake.choose_lesson,
    )


def _introduction(state: LearnState) -> Node:
    """Say what to notice or, since the boxes may be out of view, what is wrong with them."""
    problem = state.notice or state.trouble
    if problem or not state.playback:
        text = problem
    elif state.is_predicting:
        text = order_of_tries(state.playback.run.story)
    elif state.draft.wants_to_predict:
        text = gettext(
            "Striking words leaves no cell to predict. Choose another lesson or algorithm."
        )
    else:
        text = _what_to_notice(state.exercise)
    return el("p", text, id="lesson-text", class_=classes(problem=problem))


@remembered
def _what_to_notice(exercise: Exercise) -> str:
    number = intake.lesson_number(exercise)
    if number is not None:
        lesson = lessons()[number]
        if lesson.compares or lesson.algorithm is exercise.algorithm:
            return lesson.text
    return about_algorithm(exercise.algorithm)


@remembered
def _own_board(state: LearnState) -> Node:
    diagonals = gettext("Diagonal steps too")
    return stack(
        row(el("h2", gettext("Your own board"), class_="grow"), drafts.undo_buttons(state)),
        grid_and_words(state, intake.type_into, rows=6),
        row(
            drafts.tick_box(state, "diagonals", diagonals, on_input=intake.allow_diagonals),
            file_button(gettext("Open a file"), editing.open_file, id="file"),
            class_="spread",
        ),
        file_note(state),
        controls.error(state.notice or state.trouble),
        id="own-board",
    )
