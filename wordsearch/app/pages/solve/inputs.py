"""The Solve page's boxes and settings."""

from functools import partial

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.opening import file_note
from wordsearch.app.pages.solve import intake, no_list
from wordsearch.app.pages.solve.dictionaries import choose_dictionary
from wordsearch.app.pages.solve.draft import WhichDictionary
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.account import account_panel
from wordsearch.app.parts.controls import Handler, button, file_button, labelled, row, stack
from wordsearch.content import examples
from wordsearch.core.sentences import current_language, gettext, ngettext, pgettext
from wordsearch.core.wording import shortened
from wordsearch.render.omissions import typed_twice
from wordsearch.render.solved import size_of


def inputs(state: SolveState) -> Node:
    draft = state.draft
    title = gettext("Title")
    has_title = draft.title or state.listed_title or state.history.typed_field == "title"
    rule = drafts.menu(state, "rule", controls.rule_choices(), on_input=intake.choose_rule)
    dictionary = drafts.menu(state, "dictionary", _dictionaries(), on_input=no_list.set_dictionary)
    return stack(
        row(_examples(current_language()), drafts.undo_buttons(state)),
        _ways_in(),
        el(
            "p",
            gettext("Photos stay on this device. Latin, Cyrillic or Greek letters."),
            id="photo-help",
            class_="note",
        ),
        file_note(state),
        drafts.whereabouts(state),
        drafts.text_line(
            state,
            "title",
            maxlength=200,
            aria_label=title,
            placeholder=state.listed_title or title,
            hidden=not has_title,
        ),
        _boxes(state),
        el("p", _understood(state), id="understood", class_="note", role="status"),
        _repeats(state),
        el("div", _accounts(state), class_="accounts"),
        no_list.unused_list(state),
        controls.error(state.notice or _error(state)),
        el(
            "div",
            labelled(gettext("Rule"), rule),
            labelled(gettext("Dictionary"), dictionary),
            class_="pair",
        ),
        _dictionary_options(state),
        controls.fold(
            gettext("More options"),
            controls.beside(gettext("Language"), drafts.language_menu(state)),
            id="more-options",
            hidden=bool(draft.photo and draft.photo.is_on_show),  # which has its own menu
        ),
        class_="inputs",
    )


@remembered
def _examples(language: str) -> Node:
    named = [(str(number), example.name) for number, example in enumerate(examples(language))]
    return controls.menu(
        [("", gettext("Try an example…")), *named],
        "",
        intake.load_example,
        id="example",
        class_="grow",
        aria_label=gettext("Load an example"),
    )


@remembered
def _ways_in() -> Node:
    return row(
        file_button(gettext("Open a file"), intake.open_file, "grow", id="file"),
        file_button(
            gettext("Read a photo"),
            intake.open_photo,
            "grow",
            id="picture",
            accept="image/*",
            aria_describedby="photo-help",
        ),
        button(gettext("Clear"), intake.clear),
        class_="intake",
    )


def _boxes(state: SolveState) -> Node:
    def box(field: str, label: str, action: Handler, **attributes: str) -> list[Node | None]:
        area = drafts.text_area(
            state,
            field,
            rows=8,
            on_input=action,
            on_paste=partial(intake.paste_into, box=field),
            on_drop=partial(intake.open_file, box=field),
            **attributes,
        )
        return [el("label", label, for_=field), *area]

    row_hint, list_hint = gettext("One row to a line"), gettext("One to a line, or with commas")
    grid = box(
        "grid",
        gettext("Grid"),
        intake.type_grid,
        class_="letters",
        wrap="off",
        placeholder=row_hint,
    )
    words = box("words", gettext("Words"), intake.type_words, placeholder=list_hint)
    return el(
        "div",
        el("div", grid, class_="field-box"),
        el("div", words, class_="field-box"),
        class_="boxes",
    )


def _accounts(state: SolveState) -> list[Node | None]:
    """Account for the text that was dealt out, and for the Words box unless it came from that."""
    draft, reading, outcome = state.draft, state.dealt_reading, state.outcome
    # While a choice or an Undo is worked out, the last reading stays, and so does the focus.
    dealt = draft.as_dealt
    opened = reading.opened if reading and dealt and reading.dealt.text == dealt.text else None
    has_own_list = not (opened and dealt and dealt.has_words)
    return [
        account_panel(state, opened, "dealt_choices") if opened else None,
        account_panel(state, outcome.word_list if outcome else None) if has_own_list else None,
    ]


def _dictionaries() -> controls.Options:
    return [
        (WhichDictionary.NONE, pgettext("dictionary", "None")),
        (WhichDictionary.ENGLISH, gettext("English")),
        (WhichDictionary.OWN, gettext("My own file")),
    ]


def _dictionary_options(state: SolveState) -> Node:
    draft, own = state.draft, state.dictionary
    length = drafts.text_line(state, "min_length", type="number", min=1, max=99)
    every_cell = gettext("The words use every cell once")
    in_hint_mode = partial(no_list.guess_words, hint_mode=True)
    return stack(
        row(
            file_button(gettext("Dictionary file"), choose_dictionary, id="own-dictionary"),
            el("bdi", shortened(own.name) if own else "", id="dictionary-name", class_="note"),
            hidden=draft.dictionary is not WhichDictionary.OWN,
        ),
        row(
            drafts.tick_box(state, "every_cell", every_cell, on_input=no_list.set_every_cell),
            button(
                gettext("with hints only"),
                in_hint_mode,
                class_="link",
                aria_label=gettext("The words use every cell once, with hints only"),
                hidden=draft.every_cell or draft.hint_mode,
            ),
            class_="wrap every-cell",
        ),
        labelled(gettext("Minimum length"), length, class_="row", hidden=not draft.lists_finds),
    )


def _error(state: SolveState) -> str:
    outcome, finds = state.outcome, state.finds
    if outcome and outcome.error:
        return outcome.error
    return finds.error if finds and finds.look_up == state.look_up else ""


def _repeats(state: SolveState) -> Node:
    listed = state.outcome.word_list if state.outcome else None
    sentence = typed_twice(listed.repeats) if listed else ""
    return el("p", sentence, id="repeats", class_="note", hidden=not sentence)


def _understood(state: SolveState) -> str:
    """Say what was made of the boxes."""
    listed, finds = state.outcome.word_list if state.outcome else None, state.finds_on_show
    if not listed:
        return ""
    count, size = len(listed.words), size_of(state.grid)
    if not state.grid.cells:
        return ngettext("{count:,} word", "{count:,} words", count)
    if finds:
        return ngettext(
            "{size}, {count:,} word, a dictionary of {entries:,}",
            "{size}, {count:,} words, a dictionary of {entries:,}",
            count,
            size=size,
            entries=finds.dictionary_size,
        )
    return ngettext("{size}, {count:,} word", "{size}, {count:,} words", count, size=size)
