"""The dialog of picture themes: the languages, what the list shows, and a tile for each theme."""

from functools import partial

from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.pages.make import picture_themes
from wordsearch.app.pages.make.picture_dialog import PictureDialog
from wordsearch.app.parts.controls import (
    Options,
    button,
    error,
    labelled,
    language_choices,
    menu,
    row,
    stack,
)
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.pictures.lists import ClueStyle, PictureWord
from wordsearch.pictures.themes import PICTURES, theme_names

_COUNTS = (4, 6, 8, 12, 16)
_SAMPLE_THEME, _SAMPLE = "farm", "🐕"
_SHOWN_ON_A_TILE = 3
_HUE_STEP = 137  # degrees, which keeps the hues of neighbouring tiles far apart


def picture_themes_button() -> Node:
    return button(
        [el("span", _SAMPLE, aria_hidden="true"), " ", gettext("Pictures…")],
        picture_themes.open_picture_themes,
        id="pictures",
        aria_haspopup="dialog",
    )


@remembered
def picture_dialog(dialog: PictureDialog) -> Node:
    heading, content = gettext("Picture puzzles"), None
    if dialog.is_wanted:
        close = button(gettext("Close"), picture_themes.close_picture_themes, id="picture-close")
        top = row(el("h2", heading), close, class_="spread top")
        content = [top, stack(_styles(dialog), _menus(dialog), _themes(dialog))]
    return el("dialog", content, id=picture_themes.DIALOG_ID, aria_label=heading)


def _styles(dialog: PictureDialog) -> Node:
    names = {
        ClueStyle.PICTURE: pgettext("what a list shows", "Picture"),
        ClueStyle.PICTURE_AND_WORD: pgettext("what a list shows", "Picture and word"),
        ClueStyle.PICTURE_AND_TRANSLATION: pgettext("what a list shows", "Picture and translation"),
        ClueStyle.TRANSLATION: pgettext("what a list shows", "Translation"),
    }
    cards = [_style(dialog, style, name) for style, name in names.items()]
    return el("fieldset", el("legend", gettext("The list shows")), cards, id="clue-styles")


def _style(dialog: PictureDialog, style: ClueStyle, name: str) -> Node:
    dot = el(
        "input",
        type="radio",
        id=f"clues-{style}",
        name="clue-style",
        checked=style is dialog.style,
        on_input=partial(picture_themes.choose_style, style=style),
    )
    language = dialog.clue_language if style.is_translated else dialog.language
    word = dialog.vocabularies.get(language, {}).get(_SAMPLE_THEME, {}).get(_SAMPLE, "…")
    sample = el(
        "span",
        None if style is ClueStyle.TRANSLATION else el("span", _SAMPLE, class_="picture"),
        None if style is ClueStyle.PICTURE else el("bdi", word, lang=language),
        class_="sample",
        aria_hidden="true",
    )
    return el("label", dot, sample, el("span", name))


def _menus(dialog: PictureDialog) -> Node:
    hidden = menu(
        _languages(), dialog.language, picture_themes.choose_language, id="picture-language"
    )
    counts = [(str(count), str(count)) for count in _COUNTS]
    count = menu(counts, str(dialog.count), picture_themes.choose_count, id="picture-count")
    others = _languages(but=dialog.language)
    clues = menu(
        others, dialog.clue_language, picture_themes.choose_clue_language, id="clue-language"
    )
    return el(
        "div",
        # Translators: a short label over a menu of languages, as is "Translate into".
        labelled(gettext("Hide words in"), hidden),
        labelled(gettext("Translate into"), clues) if dialog.style.is_translated else None,
        labelled(gettext("Words"), count, class_="field-box count"),
        class_="menus",
    )


def _languages(but: str = "") -> Options:
    return [(code, name) for code, name in language_choices() if code not in ("", but)]


def _themes(dialog: PictureDialog) -> Content:
    themes = dialog.themes
    if themes is None and dialog.failure:
        retry = button(gettext("Try again"), picture_themes.try_again, id="picture-retry")
        return stack(error(dialog.failure, id="picture-error"), row(retry))
    if themes is None:
        return el("p", gettext("Fetching the themes…"), class_="busy note", role="status")
    tiles = [
        el("li", _tile(theme, name, themes[theme][: dialog.count], dialog.language))
        for theme, name in theme_names().items()
        if theme in themes
    ]
    return el("ul", tiles, id="picture-tiles", aria_label=gettext("Choose a theme"))


def _tile(theme: str, name: str, words: list[PictureWord], language: str) -> Node:
    shown = [el("span", each.picture) for each in words[:_SHOWN_ON_A_TILE]]
    return button(
        [
            el("span", shown, class_="pictures", aria_hidden="true"),
            el("b", name),
            el("small", " · ".join(each.word for each in words), lang=language, dir="auto"),
        ],
        partial(picture_themes.choose_theme, theme=theme),
        id=f"pictures-{theme}",
        class_="theme-tile",
        style=f"--hue: {(95 + _HUE_STEP * [*PICTURES].index(theme)) % 360}",
    )
