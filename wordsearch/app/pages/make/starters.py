"""The starter lists, as each kind of puzzle takes them."""

from wordsearch.app.pages.make.draft import MakeDraft, MakeForm, Sizing
from wordsearch.content import Theme, themes

_USUAL_CELLS = 8 * 6


def starter_text(theme: Theme, form: MakeForm) -> str:
    """Give a theme's words. For an every-cell board of automatic size, give just enough."""
    if not form.every_cell:
        return "\n".join(theme.words)
    from wordsearch.engine.make.every_cell_lists import cut_to_fill, longest_first  # slow to import

    words = longest_first(theme.words)
    if form.size is Sizing.AUTO and not (form.shape or form.pick):
        words = cut_to_fill(words, form.message, _USUAL_CELLS)
    return "\n".join(words)


def untouched_starter(draft: MakeDraft) -> Theme | None:
    """Find the theme whose list is in the box, whatever has been set since it was put there."""
    text = draft.words.strip()
    lines = tuple(text.split("\n"))
    for theme in themes():
        if lines == theme.words or (text == draft.starter_words and set(lines) <= set(theme.words)):
            return theme
    return None


def titling_starter(draft: MakeDraft) -> Theme | None:
    """Find the starter list that gave the draft its title."""
    for theme in themes():
        if theme.name == draft.title and _has_some(theme, draft.words):
            return theme
    return None


def _has_some(theme: Theme, text: str) -> bool:
    return any(word in text for word in theme.words)
