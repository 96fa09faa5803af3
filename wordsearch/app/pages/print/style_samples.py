"""The styles of paper, offered as small pages."""

from functools import partial

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.print import actions
from wordsearch.app.pages.print.setting_names import style_names
from wordsearch.app.pages.print.state import PrintState
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.paper.page_setup import Style
from wordsearch.render.html import Html, tag


@remembered
def style_samples(chosen: Style) -> Node:
    names = style_names()
    choices = [_choice(style, name, is_chosen=style is chosen) for style, name in names.items()]
    return el("div", choices, class_="styles", role="radiogroup", aria_label=gettext("Style"))


def _choice(style: Style, name: str, is_chosen: bool) -> Node:
    dot = el(
        "input",
        type="radio",
        id=f"style-{style}",
        name="style",
        checked=is_chosen,
        on_input=partial(_pick, style=style),
    )
    return el("div", el("div", _sample(style), class_="sample"), el("label", dot, name))


def _pick(state: PrintState, _: bool, *, style: Style) -> PrintState:
    return actions.set_look(state, style, name="style")


def _sample(style: Style) -> Html:
    """Sketch a style. It is not laid out, since the layout comes only after Python is up."""
    if style is Style.LARGE_PRINT:
        side, letters = 3, pgettext("nine letters of a sample grid", "CATOWLBEE")
    else:
        side, letters = 4, pgettext("sixteen letters of a sample grid", "FROGMOLESEALHARE")
    cell, cells = 40 / side, range(side * side)
    xs = " ".join(f"{6 + (at % side + 0.5) * cell:.1f}" for at in cells)
    ys = " ".join(f"{18 + (at // side + 0.76) * cell:.1f}" for at in cells)
    title = pgettext("a sample of a typeface", "Aa")
    return tag(
        "svg",
        tag("rect", x=6, y=3, width=40, height=12, rx=3, class_="banner"),
        tag("text", title, x=26 if style is Style.CLASSROOM else 6, y=12, class_="name"),
        tag("path", d="M6 14.5h40", class_="rule"),
        tag("path", d="M6 28h40M6 38h40M6 48h40M16 18v40M26 18v40M36 18v40", class_="lines"),
        tag(
            "rect",
            x=6,
            y=18,
            width=40,
            height=40,
            rx=3 if style is Style.CLASSROOM else 0,
            class_="frame",
        ),
        tag("text", letters, x=xs, y=ys, class_="cells"),
        viewBox="0 0 52 63",
        class_=style,
        aria_hidden="true",
    )
