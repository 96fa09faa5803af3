"""The Make page: the controls, what can be done with the puzzle, and the puzzle itself."""

from dataclasses import replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.effects import Output
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.make import actions, by_hand, making
from wordsearch.app.pages.make.draft import NewGrid, Remarks
from wordsearch.app.pages.make.failures import failure_notice
from wordsearch.app.pages.make.inputs import inputs, toolbar
from wordsearch.app.pages.make.picture_themes_view import picture_dialog
from wordsearch.app.pages.make.preview import preview
from wordsearch.app.pages.make.state import NO_EDIT, MakeState
from wordsearch.app.parts import controls
from wordsearch.app.parts.controls import button, progress_bar, row, stack
from wordsearch.app.parts.theme_dialog import theme_dialog
from wordsearch.core.sentences import gettext
from wordsearch.render.account import is_plain, passed_over, summary
from wordsearch.render.made import guessed_language, inside_other_words, too_short_words
from wordsearch.render.omissions import lost_message, omitted_as_missing, typed_twice


def view(state: MakeState) -> Node:
    # Dragging a word changes none of the controls, so it need not redraw them.
    at_rest = replace(state, last_edit=NO_EDIT, edited_version=None, cursor=0)
    return el(
        "section",
        el("h1", gettext("Make a word search"), class_="unseen"),
        _toolbar(at_rest),
        _inputs(at_rest),
        _stage(state),
        theme_dialog(state.theme_dialog, gettext("Choose a theme"), choose=actions.choose_theme),
        picture_dialog(state.picture_dialog),
        class_="make",
        data_page="make",
        data_title=gettext("Make"),
        on_key=actions.press_key,
        on_drop=editing.open_file,
    )


_toolbar, _inputs = remembered(toolbar), remembered(inputs)


def _stage(state: MakeState) -> Node:
    draft = state.draft
    has_remarks = not (state.failure or draft.is_empty or state.awaits_letters)
    remarks = _worded(draft.remarks) if has_remarks else ""
    is_busy = (state.is_making and not state.awaits_letters) or bool(state.opening)
    return stack(
        progress_bar(gettext("Making"), is_busy, making.stop),
        failure_notice(state.failure),
        _buttons(bool(draft.made), draft.allows_hand_edits, state.is_editing, state.shows_answers),
        controls.notice(remarks, id="notice"),
        preview(state),
        class_="stage",
    )


@remembered
def _buttons(is_made: bool, can_edit: bool, is_editing: bool, shows_answers: bool) -> Node:
    def opener(label: str, page: str, class_: str | None = None) -> Node:
        action = partial(actions.open_in, page=page)
        return button(label, action, class_=class_, data_to=page, disabled=not is_made)

    handing_over = row(
        opener(gettext("Print"), "print", class_="primary"),
        button(
            "PDF",
            partial(actions.output_at_once, output=Output.PDF),
            id="pdf",
            title=gettext("Download the worksheet as a PDF"),
            disabled=not is_made,
        ),
        opener(gettext("Play"), "play"),
        button(gettext("Share"), actions.share, disabled=not is_made),
        opener(gettext("Solve"), "solve"),
        button(gettext("Save"), actions.save, disabled=not is_made),
        id="hand-over",
    )
    changing = row(
        button(gettext("Shuffle"), actions.shuffle, id="shuffle"),
        button(
            gettext("Edit"),
            by_hand.toggle_editing,
            id="edit",
            title=gettext("Move words and retype letters"),
            aria_pressed="true" if is_editing else "false",
            disabled=not (is_made or is_editing),
            hidden=not can_edit,
        ),
        controls.tick_box(
            gettext("Show answers"),
            shows_answers or is_editing,
            actions.show_answers,
            id="answers",
            disabled=is_editing,
        ),
    )
    return row(handing_over, changing, class_="wrap doings")


def _worded(remarks: Remarks) -> str:
    sentences = [_why_new(remarks.new_grid)] if remarks.new_grid else []
    if remarks.is_now_classic:
        sentences.append(
            gettext("Its words do not use every cell once, so this has opened as a classic puzzle.")
        )
    if remarks.left_out:
        sentences.append(omitted_as_missing(remarks.left_out))
    if remarks.has_lost_message:
        sentences.append(lost_message())
    if remarks.file and not remarks.file.names_rule and not is_plain(remarks.file):
        sentences.append(gettext("Read from the file: {summary}.", summary=summary(remarks.file)))
        sentences.append(passed_over(remarks.file.account))
    sentences.append(typed_twice(remarks.repeats))
    sentences.append(too_short_words(remarks.too_short))
    sentences.append(guessed_language(remarks.guessed_language))
    sentences.append(inside_other_words(remarks.inside_others))
    return " ".join(filter(None, sentences))


def _why_new(reason: NewGrid) -> str:
    match reason:
        case NewGrid.NO_ROOM:
            return gettext(
                "That did not fit in the grid as it was, so this is a new grid. "
                "Undo brings the old one back."
            )
        case NewGrid.NEVER_KEPT:
            return gettext(
                "This puzzle was kept without its grid, so it may differ from sheets that you "
                "printed before. From now on its grid is kept too."
            )
        case NewGrid.NOT_USABLE:
            return gettext(
                "These words are not in the grid that came with them, so this is a new grid."
            )
