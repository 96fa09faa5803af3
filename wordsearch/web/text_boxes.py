"""Text boxes that stay quick however much they hold."""

from wordsearch.core.letters import is_right_to_left
from wordsearch.render.html import button
from wordsearch.web.dom import Element

# A browser lays out every line of a text box in one go, which takes a second for 100,000.
_MOST_LINES_SHOWN = 3_000


def set_text(box: Element, text: str) -> None:
    """Put text in a box. A box with very many lines is folded away behind a button."""
    unfold(box)
    if (lines := text.count("\n") + 1) > _MOST_LINES_SHOWN:
        box.hidden = True
        label = f"Show all {lines:,} lines"
        box.insertAdjacentHTML("afterend", button(label, "unfold", value=box.id))
    if box.value != text:
        box.value = text
    set_direction(box, text)


def unfold(box: Element) -> None:
    if box.hidden:
        box.hidden = False
        box.nextElementSibling.remove()


def set_direction(box: Element, text: str) -> None:
    """Chromium's own `dir="auto"` takes time that grows with the square of the text's length."""
    direction = "rtl" if is_right_to_left(text[:200].strip().partition("\n")[0]) else "ltr"
    if box.dir != direction:
        box.dir = direction
