"""What the page and the command say of a puzzle that was made, or refused."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch.core.recipe import Remedy
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, quoted
from wordsearch.engine.make.set_refusals import ShortWordsLeftOut


def too_short_words(words: Sequence[str]) -> str:
    """Name the words that the maker left out for having only one cell, if there are any."""
    return str(ShortWordsLeftOut(words)) if words else ""


def inside_other_words(words: Sequence[str]) -> str:
    """Name the words whose echoes could spoil a message, if there are any."""
    if not words:
        return ""
    return ngettext(
        "{words} can also be read inside another word. The message needs it found on its own, "
        "and the worksheet says so.",
        "{words} can also be read inside other words. The message needs them found on their own, "
        "and the worksheet says so.",
        len(words),
        words=listed_in_quotes(words),
    )


def guessed_language(name: str) -> str:
    if not name:
        return ""
    # Translators: {language} is a language's own name for itself, such as Deutsch or Türkçe.
    return gettext(
        "The grid follows the spelling of {language}. If the words are in another language, "
        "choose that one.",
        language=name,
    )


def remedy_label(remedy: Remedy) -> str:
    """Label the button that applies a remedy."""
    if isinstance(remedy.size, tuple):
        size = gettext("{rows} × {columns}", rows=remedy.size[0], columns=remedy.size[1])
        if remedy.spare_word:
            return gettext("Use {size} without {word}", size=size, word=quoted(remedy.spare_word))
        if remedy.left_out:
            return gettext("Choose words for {size}", size=size)
        return gettext("Use {size}", size=size)
    if remedy.board and not remedy.left_out:
        size = gettext("{rows} × {columns}", rows=remedy.board[0], columns=remedy.board[1])
        if remedy.rectangle:
            return gettext("Use a rectangle of {size} for all the words", size=size)
        return gettext("Use {size} for all the words", size=size)
    if remedy == Remedy(pick=remedy.pick):
        return ngettext("Use {count:,} of the words", "Use {count:,} of the words", remedy.pick)
    labels = {
        Remedy(allow_filler=True): gettext("Allow filler"),
        Remedy(diagonal_steps=True): gettext("Allow diagonal steps"),
        Remedy(diagonal_steps=False): gettext("Do without diagonal steps"),
        Remedy(no_spanning=True): gettext("Do without a spanning word"),
        Remedy(size="auto"): gettext("Use an automatic size"),
        Remedy(rectangle=True): gettext("Use a rectangle"),
        Remedy(rectangle=True, size="auto"): gettext("Use a rectangle"),
    }
    return labels.get(replace(remedy, left_out=()), gettext("Make it that way"))
