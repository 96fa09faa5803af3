"""A game's extras, as both panels list them."""

from wordsearch.app.markup import Content, Node, el
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.play.game import Game


def extras_line(label: str, game: Game, lacks_dictionary: bool) -> Node | None:
    """List the extras, the latest first, and own up to any that cannot be judged yet."""
    note = _waiting_text(len(game.extras.unchecked), lacks_dictionary and not game.is_over)
    if not game.extras.words and not note:
        return None
    words: list[Content] = [
        [" ", el("span", word, lang=game.language)] for word in reversed(game.extras.words)
    ]
    return el(
        "p",
        [el("em", note, id="unchecked"), " "] if note else None,
        [el("b", label), words] if words else None,
        id="extras",
    )


def _waiting_text(unchecked: int, lacks_dictionary: bool) -> str:
    if unchecked:
        return ngettext(
            "{count:,} word is waiting for the dictionary.",
            "{count:,} words are waiting for the dictionary.",
            unchecked,
        )
    return gettext("The dictionary has not loaded yet. Play on.") if lacks_dictionary else ""
