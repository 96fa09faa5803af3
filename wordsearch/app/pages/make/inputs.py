"""The Make page's boxes and settings."""

from wordsearch.app import editing
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.opening import file_note
from wordsearch.app.pages.make import actions, making
from wordsearch.app.pages.make.counting import counter
from wordsearch.app.pages.make.kinds import kind_choice
from wordsearch.app.pages.make.picture_themes_view import picture_themes_button
from wordsearch.app.pages.make.settings import settings
from wordsearch.app.pages.make.starters import words_to_offer
from wordsearch.app.pages.make.state import MakeState
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.account import account_panel, kept_words_note
from wordsearch.app.parts.controls import button, file_button, row, stack
from wordsearch.app.parts.theme_dialog import open_themes
from wordsearch.core.sentences import gettext, ngettext, pgettext


def toolbar(state: MakeState) -> Node:
    return row(
        button(pgettext("puzzle", "New"), actions.start_new, id="new", class_="grow"),
        file_button(gettext("Open a file"), editing.open_file, "grow", id="file"),
        drafts.undo_buttons(state),
        class_="toolbar",
    )


def inputs(state: MakeState) -> Node:
    title = gettext("Title")
    read_title = state.listed.title if state.listed and not state.kept_recipe else ""
    words = drafts.text_area(
        state,
        "words",
        rows=7,
        placeholder=gettext("One to a line, or with commas"),
        aria_describedby="words-help letter-count" if state.draft.every_cell else "words-help",
        on_input=actions.type_words,
        on_paste=actions.paste_words,
    )
    caption = row(
        el("label", gettext("Words"), for_="words"),
        el("span", gettext("A line can be “word: clue”"), id="words-help", class_="note"),
        class_="spread",
    )
    return stack(
        controls.error(state.notice, id="file-error"),
        file_note(state),
        drafts.whereabouts(state),
        kind_choice(state.draft.every_cell),
        _themes(len(words_to_offer(state.draft))),
        drafts.text_line(
            state, "title", maxlength=200, aria_label=title, placeholder=read_title or title
        ),
        el("div", caption, words, counter(state), class_="field-box"),
        _account(state),
        settings(state),
        _book_link(),
        class_="inputs",
    )


def _account(state: MakeState) -> Node:
    if not state.kept_recipe:
        return account_panel(state, state.listed)
    sentence = gettext(
        "This puzzle keeps the words that it was made with. "
        "If you change its list, that will be read in another way."
    )
    return kept_words_note(sentence, making.read_anew)


@remembered
def _themes(spare_words: int) -> Node:
    more = ngettext("Add {count} more word", "Add {count} more words", spare_words)
    return row(
        button(
            gettext("Choose a theme…"),
            open_themes,
            id="theme",
            class_="grow",
            aria_haspopup="dialog",
        ),
        picture_themes_button(),
        button(more, actions.add_spare_words, id="spare-words", class_="link")
        if spare_words
        else None,
        class_="wrap",
    )


@remembered
def _book_link() -> Node:
    book = el("a", gettext("Make a puzzle book"), href="#/print")
    return el("p", gettext("Many lists?"), " ", book, class_="note")
