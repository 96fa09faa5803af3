"""The starter lists, as each kind of puzzle takes them."""

from dataclasses import replace

from wordsearch.app.pages.make.draft import MakeDraft, MakeForm, Sizing
from wordsearch.content import Theme, themes
from wordsearch.engine.solution import word_length

_USUAL_CELLS = 8 * 6


def starter_text(theme: Theme, form: MakeForm) -> str:
    """Give a theme's words. For an every-cell board of automatic size, give just enough."""
    if not form.every_cell:
        return "\n".join(theme.words)
    # The first word may have to span the board.
    longest = max(theme.words, key=word_length)
    others = tuple(word for word in theme.words if word != longest)
    if form.size is Sizing.AUTO and not (form.shape or form.pick):
        room = _USUAL_CELLS - word_length(longest) - word_length(form.message)
        others = _with_letters(others, room) or others
    return "\n".join([longest, *others])


def untouched_starter(form: MakeForm) -> Theme | None:
    """Find the theme whose list is in the box, whatever has been set since it was put there."""
    words = form.words.strip()
    every_cell = MakeForm(every_cell=True)
    forms = (form, MakeForm(), every_cell, replace(every_cell, size=Sizing.FIXED))
    for theme in themes():
        if _has_some(theme, words) and any(words == starter_text(theme, one) for one in forms):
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


def _with_letters(words: tuple[str, ...], letters: int) -> tuple[str, ...]:
    """Choose words that have so many letters between them, the earliest if there is a choice."""
    chosen: dict[int, tuple[str, ...]] = {0: ()}  # by their letters
    for word in words:
        for total, some in list(chosen.items()):
            chosen.setdefault(total + word_length(word), (*some, word))
    return chosen.get(letters, ())
