"""The Solve page's boxes and settings."""

from functools import partial

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.opening import file_note
from wordsearch.app.pages.solve import intake
from wordsearch.app.pages.solve.dictionaries import choose_dictionary
from wordsearch.app.pages.solve.draft import Source
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.account import account_panel
from wordsearch.app.parts.controls import Handler, button, file_button, labelled, row, stack
from wordsearch.content import examples
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import shortened
from wordsearch.render import phrases


def inputs(state: SolveState) -> Node:
    draft, outcome = state.draft, state.outcome
    title = gettext("Title")
    has_title = draft.title or state.listed_title or state.history.present.typing.endswith("title")
    rule = drafts.menu(state, "rule", controls.rule_choices(), on_input=intake.choose_rule)
    return stack(
        row(_examples(), drafts.undo_buttons(state)),
        _ways_in(),
        el(
            "p",
            gettext("Photos stay on this device. Latin letters only."),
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
        _accounts(state),
        controls.error(state.notice or (outcome.error if outcome else "")),
        el(
            "div",
            labelled(gettext("Rule"), rule),
            labelled(gettext("Look for"), drafts.menu(state, "source", _sources())),
            class_="pair",
        ),
        _dictionary_options(state),
        class_="inputs",
    )


@remembered
def _examples() -> Node:
    named = [(str(number), example.name) for number, example in enumerate(examples())]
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
            intake.open_picture,
            "grow",
            id="picture",
            accept="image/*",
            aria_describedby="photo-help",
        ),
        button(gettext("Clear"), intake.clear),
        class_="ways-in",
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
        el("div", words, class_="field-box", hidden=state.draft.source is not Source.LIST),
        class_="boxes",
    )


def _accounts(state: SolveState) -> list[Node | None]:
    """Account for the text that was dealt out, and for the Words box unless it came from that."""
    draft, reading, outcome = state.draft, state.dealt_reading, state.outcome
    # While a choice or an Undo is worked out, the last reading stays, and so does the focus.
    dealt = draft.as_dealt
    opened = reading.opened if reading and dealt and reading.dealt.text == dealt.text else None
    has_own_list = draft.source is Source.LIST and not (opened and dealt and dealt.has_words)
    return [
        account_panel(state, opened, "dealt_choices") if opened else None,
        account_panel(state, outcome.word_list if outcome else None) if has_own_list else None,
    ]


def _sources() -> controls.Options:
    return [
        (Source.LIST, gettext("My word list")),
        (Source.ENGLISH, gettext("Every English word")),
        (Source.OWN, gettext("Every word in my file")),
    ]


def _dictionary_options(state: SolveState) -> Node:
    source, dictionary = state.draft.source, state.dictionary
    length = drafts.text_line(state, "min_length", type="number", min=1, max=99)
    return stack(
        row(
            file_button(gettext("Dictionary file"), choose_dictionary, id="own-dictionary"),
            el(
                "bdi",
                shortened(dictionary.name) if dictionary else "",
                id="dictionary-name",
                class_="note",
            ),
            hidden=source is not Source.OWN,
        ),
        labelled(gettext("Minimum length"), length, class_="row"),
        hidden=source is Source.LIST,
    )


def _understood(state: SolveState) -> str:
    """Say what was made of the boxes."""
    outcome = state.outcome
    if not outcome or outcome.error or outcome.is_stopped:
        return ""
    count, size = outcome.word_count, phrases.size(state.grid)
    if not state.grid.cells:
        return ngettext("{count:,} word", "{count:,} words", count)
    if outcome.is_discovery:
        return ngettext(
            "{size}, a dictionary of {count:,}",
            "{size}, a dictionary of {count:,}",
            count,
            size=size,
        )
    return ngettext("{size}, {count:,} word", "{size}, {count:,} words", count, size=size)
