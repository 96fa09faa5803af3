"""The boxes of a book's draft: its lists, its sizes and its front pages."""

from wordsearch.app.markup import Node, el
from wordsearch.app.opening import file_note
from wordsearch.app.pages.print import actions
from wordsearch.app.pages.print.book_themes import open_book_themes
from wordsearch.app.pages.print.draft import EVERY_CELL, SPANNING
from wordsearch.app.pages.print.fitting import choose_type_size
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.parts import drafts
from wordsearch.app.parts.account import account_panel, kept_words_note
from wordsearch.app.parts.controls import Options, beside, button, file_button, labelled, row, stack
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import RISING
from wordsearch.core.sentences import gettext
from wordsearch.paper.page_setup import TYPE_SIZES, PageSetup

_LONGEST_LINE = 120
_LONGEST_PAGE = 1_500  # characters


def book_lists(state: PrintState) -> Node:
    title = gettext("Book title")
    lists = drafts.text_area(
        state,
        "lists",
        rows=6,
        on_input=actions.type_lists,
        on_paste=actions.paste_lists,
        on_drop=actions.open_file,
    )
    heading = row(
        el("label", gettext("Lists"), for_="lists"),
        el("span", gettext("A heading, then its list"), class_="note"),
        class_="spread",
    )
    hint = gettext(
        "To give one list its own level, shape or message, put a line such as “Level: hard”, "
        "“Shape: heart” or “Message: Well done” under its heading."
    )
    level = drafts.menu(state, "level", _levels(), aria_describedby="own-level")
    return stack(
        row(
            file_button(gettext("Open a file"), actions.open_file, "grow", id="file"),
            button(gettext("Clear"), actions.clear),
            drafts.undo_buttons(state),
        ),
        file_note(state),
        drafts.whereabouts(state),
        drafts.text_line(
            state,
            "title",
            id="book-title",
            maxlength=_LONGEST_LINE,
            aria_label=title,
            placeholder=state.read_title or title,
        ),
        button(gettext("Add themes…"), open_book_themes, id="theme", aria_haspopup="dialog"),
        el("div", heading, lists, class_="field-box"),
        _account(state),
        beside(gettext("Language"), drafts.language_menu(state)),
        beside(gettext("Level"), level),
        el("p", hint, id="own-level", class_="note"),
        button(
            gettext("Shuffle all the grids"),
            actions.shuffle,
            id="shuffle",
            disabled=state.draft.is_empty or state.is_as_kept,
        ),
        hidden=not state.is_book,
    )


def grid_sizes(state: PrintState) -> list[Node]:
    by_style = PageSetup(style=state.setup.style).book_points
    sizes = [("", gettext("As the style ({points} pt)", points=by_style))]
    sizes += [(str(points), gettext("{points} pt", points=points)) for points in TYPE_SIZES]
    side = drafts.text_line(
        state, "side", type="number", min=2, max=MAX_MADE_SIDE, placeholder=gettext("auto")
    )
    return [
        beside(
            gettext("Type size"), drafts.menu(state, "type_size", sizes, on_input=choose_type_size)
        ),
        beside(gettext("Letters a side"), side),
    ]


def front_pages(state: PrintState) -> list[Node]:
    def line(field: str, label: str) -> Node:
        return labelled(label, drafts.text_line(state, field, maxlength=_LONGEST_LINE))

    def page(field: str, label: str, placeholder: str) -> Node:
        box = drafts.text_area(
            state,
            field,
            rows=3,
            maxlength=_LONGEST_PAGE,
            placeholder=placeholder,
            spellcheck="true",
            autocapitalize=None,
            on_drop=None,
        )
        return el("div", el("label", label, for_=field), box, class_="field-box")

    this_year = state.this_year or None
    year = drafts.text_line(state, "year", type="number", min=1, max=9999, placeholder=this_year)
    return [
        line("subtitle", gettext("Subtitle")),
        line("author", gettext("Author")),
        beside(gettext("Copyright year"), year),
        page(
            "copyright",
            gettext("Copyright page"),
            gettext("Your own notice and ISBN, in place of the usual notice"),
        ),
        page(
            "instructions",
            gettext("How to play"),
            gettext("Your own words, in place of the usual ones"),
        ),
        drafts.tick_box(state, "contents", gettext("Table of contents")),
    ]


def _account(state: PrintState) -> Node:
    if not state.is_as_kept:
        return account_panel(state, state.book)
    sentence = gettext(
        "This book keeps the grids and the words that it was made with. "
        "If you change it, its lists will be read in another way."
    )
    return kept_words_note(sentence, actions.read_anew)


def _levels() -> Options:
    return [
        ("easy", gettext("Easy")),
        ("medium", gettext("Medium")),
        ("classic", gettext("Classic")),
        ("hard", gettext("Hard")),
        (RISING, gettext("Rising, easy to hard")),
        (EVERY_CELL, gettext("Every cell")),
        (SPANNING, gettext("Every cell, spanning")),
    ]
