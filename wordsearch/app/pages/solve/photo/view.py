"""The photo over Solve's board: its marks, its doubtful letters, and the means to read it again."""

from functools import partial

from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.pages.solve.actions import point_at, point_away
from wordsearch.app.pages.solve.display import MOST_DRAWN, Display
from wordsearch.app.pages.solve.photo import actions
from wordsearch.app.pages.solve.photo.shot import Cropping, Shot
from wordsearch.app.pages.solve.state import SolveState, Spotlight
from wordsearch.app.parts.controls import (
    beside,
    button,
    error,
    file_button,
    language_choices,
    menu,
    progress_bar,
    row,
    stack,
)
from wordsearch.core.grid import Grid
from wordsearch.core.languages import languages
from wordsearch.core.sentences import gettext, ngettext, pgettext
from wordsearch.render.html import Html, tag
from wordsearch.render.photo import marks_on_photo, piece_of_photo
from wordsearch.render.places import place_of
from wordsearch.vision.adapters import Preview
from wordsearch.vision.alphabets import DEFAULT_LANGUAGE, MODELS

_DOUBTS_SHOWN = 24  # and one more for each that is dealt with


def photo_panel(state: SolveState, shot: Shot) -> Node:
    return _panel(shot, state.grid, state.display, actions.cropping_of(state))


@remembered
def _panel(shot: Shot, grid: Grid, display: Display | None, cropping: Cropping | None) -> Node:
    is_busy = shot.is_waiting or shot.list_file is not None
    status = stack(
        progress_bar(gettext("Reading the picture"), is_busy, actions.stop_reading, "photo-busy"),
        error(shot.problem, "photo-error"),
        id="photo-status",
    )
    if cropping:
        parts = [None, None, _frame_to_crop(cropping), status, _crop_controls(cropping)]
    else:
        notices = _language_doubt(shot, grid), _doubts(shot, grid)
        parts = [*notices, _frame(shot, grid, display), status, _language(shot), _buttons(shot)]
    return stack(parts, id="photo", class_="photo", on_key=actions.cancel_crop_by_key)


def _image(preview: Preview, size: tuple[int, int]) -> Html:
    return tag("image", href=preview.address, width=size[0], height=size[1])


def _marked_photo(preview: Preview, size: tuple[int, int], marks: Html | None = None) -> Node:
    return el(
        "svg",
        el("g", _image(preview, size)),
        el("g", marks),
        id="photo-picture",
        viewBox=f"0 0 {size[0]} {size[1]}",
        role="img",
        aria_label=gettext("Your photo, with the words that are found marked on it"),
    )


def _aspect(preview: Preview) -> str:
    return f"--aspect: {preview.size[0] / preview.size[1]:.3f}"


def _frame(shot: Shot, grid: Grid, display: Display | None) -> Node | None:
    if not shot.preview:
        return None
    size, drawn = shot.preview.size, None
    if shot.reading and shot.shows(grid):
        size, marks = shot.reading.size, []  # the lattice is measured in an image of that size
        if display and display.marks:
            for index in range(min(len(display.words), MOST_DRAWN)):
                marks += display.marks_of(index)
        drawn = marks_on_photo(shot.reading.lattice, marks[:MOST_DRAWN])
    photo = _marked_photo(shot.preview, size, drawn)
    return el("div", photo, id="photo-frame", style=_aspect(shot.preview))


def _language(shot: Shot) -> Node | None:
    if not shot.is_on_show:
        return None
    chosen = shot.language or DEFAULT_LANGUAGE
    choices = [(code, name) for code, name in language_choices() if code in (*MODELS, chosen)]
    control = menu(choices, chosen, actions.choose_language, id="photo-language")
    return beside(gettext("Language of the puzzle"), control)


def _language_doubt(shot: Shot, grid: Grid) -> Node | None:
    if not (shot.reading and shot.reading.seems_foreign and shot.is_checking and shot.shows(grid)):
        return None
    # Translators: The field is a language's name in that language, such as Deutsch.
    warning = gettext(
        "Some letters do not fit the language that the picture was read in: {language}. If the "
        "puzzle is in another, this grid is wrong.",
        language=languages()[shot.language or DEFAULT_LANGUAGE].name,
    )
    return stack(
        el("p", warning, role="alert"),
        row(button(gettext("Choose the language"), actions.go_to_language, class_="small")),
        id="photo-foreign",
        class_="notice",
    )


def _buttons(shot: Shot) -> Node:
    add_list = gettext("List from a second picture")
    return row(
        button(gettext("Turn"), actions.turn, id="turn"),
        button(gettext("Crop"), actions.begin_crop, id="crop", disabled=shot.is_waiting),
        file_button(add_list, actions.take_list_photo, accept="image/*", disabled=shot.is_waiting),
        button(gettext("Remove"), actions.remove),
        id="photo-buttons",
        class_="wrap hand-over",
        hidden=not shot.is_on_show,
    )


def _doubts(shot: Shot, grid: Grid) -> Node | None:
    if not (shot.reading and shot.preview and shot.shows(grid)):
        return None
    doubtful, lattice = shot.doubtful_cells(grid), shot.reading.lattice
    cells = list(shot.reading.doubts) if shot.is_checking else doubtful
    if not cells:
        return None
    image = _image(shot.preview, shot.reading.size)
    items = [
        el(
            "li",
            el("span", piece_of_photo(lattice, cell, image)),
            _letter_box(grid, cell),
            el("small", ", ".join(str(n + 1) for n in grid.position(cell)), aria_hidden="true"),
            class_=classes(checked=cell not in doubtful),
            id=f"doubt-{cell}",
        )
        for cell in cells[: _DOUBTS_SHOWN + len(cells) - len(doubtful)]
    ]
    count = ngettext("{count:,} letter in doubt", "{count:,} letters in doubt", len(doubtful))
    heading, accept = count, gettext("They are right")
    if not doubtful:
        heading, accept = gettext("Every letter is checked"), gettext("Done")
    hint = gettext(
        "Type the right letter, or press Enter to keep it; either moves on to the next. "
        "“?” could not be read. The numbers give the row and the column."
    )
    return stack(
        row(
            el("b", heading, id="doubt-count"),
            button(accept, actions.accept_letters, class_="small"),
            class_="spread",
        ),
        el("p", hint, class_="note"),
        el("ul", items, id="doubts", on_leave=point_away),
        id="doubting",
        class_="notice",
    )


def _letter_box(grid: Grid, cell: int) -> Node:
    return el(
        "input",
        type="text",
        id=f"letter-{cell}",
        value=grid.cells[cell],
        aria_label=gettext("Letter at {place}", place=place_of(grid, cell)),
        autocomplete="off",
        autocapitalize="off",
        on_input=partial(actions.type_letter, cell=cell),
        on_key=partial(actions.keep_letter, cell=cell),
        on_point=partial(point_at, spotlight=Spotlight(path=(cell,))),
    )


def _frame_to_crop(cropping: Cropping) -> Node | None:
    if not cropping.preview:
        return None
    left, top, right, bottom = actions.chosen_crop(cropping)
    inset = f"inset: {top:.1%} {1 - right:.1%} {1 - bottom:.1%} {left:.1%}"
    return el(
        "div",
        _marked_photo(cropping.preview, cropping.preview.size),
        el("div", id="crop-box", style=inset),
        id="photo-frame",
        class_="cropping",
        style=_aspect(cropping.preview),
        data_grabs=True,
        on_pointer=actions.drag_crop,
    )


def _crop_controls(cropping: Cropping) -> Node:
    def slider(edge: str, label: str) -> Node:
        value = f"{100 * getattr(cropping.edges, edge):g}"
        move = partial(actions.move_edge, edge=edge)
        control = el("input", id=f"crop-{edge}", type="range", step=0.5, value=value, on_input=move)
        return el("label", label, control, class_="row spread")

    return stack(
        el("p", gettext("Drag across the part to read, or move its edges."), class_="note"),
        el(
            "div",
            slider("left", pgettext("edge", "Left")),
            slider("right", pgettext("edge", "Right")),
            slider("top", pgettext("edge", "Top")),
            slider("bottom", pgettext("edge", "Bottom")),
            class_="pair",
        ),
        row(
            button(gettext("Read this part"), actions.read_crop, class_="primary grow"),
            button(gettext("Cancel"), actions.cancel_crop),
        ),
        id="cropping",
    )
