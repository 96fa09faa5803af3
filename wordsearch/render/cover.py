"""A guess at an every-cell board's words, in plain sentences."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from wordsearch.core.grid import Grid
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, quoted

if TYPE_CHECKING:
    from wordsearch.engine.cover.cover import Cover


def guess_warning() -> str:
    return gettext("This is a guess from the dictionary, and some words may be wrong.")


def cover_tally(cover: "Cover", grid: Grid) -> str:
    """Say how much of the board the words use."""
    cells = sum(map(bool, grid.cells))
    word_count, unexplained = len(cover.pieces), cover.unexplained
    if cover.message:
        return ngettext(
            "{count:,} word and the message use every cell",
            "{count:,} words and the message use every cell",
            word_count,
        )
    if not unexplained:
        return ngettext(
            "{count:,} word uses every cell", "{count:,} words use every cell", word_count
        )
    return ngettext(
        "{count:,} word uses {used:,} of the {cells:,} cells",
        "{count:,} words use {used:,} of the {cells:,} cells",
        word_count,
        used=cells - len(unexplained),
        cells=cells,
    )


def other_cells(cover: "Cover", grid: Grid) -> str:
    """Say what there is to say of the cells that no word uses."""
    if cover.message:
        return gettext("The other letters spell {message}.", message=quoted(cover.message))
    if not (unexplained := cover.unexplained):
        return ""
    if not cover.pieces:
        return gettext(
            "No word of the dictionary fits this board. "
            "For another language than English, give a dictionary file of your own."
        )
    return ngettext(
        "{count:,} cell is unexplained: {letters}.",
        "{count:,} cells are unexplained: {letters}. "
        "They may spell a name, or a word that the dictionary lacks.",
        len(unexplained),
        letters=" ".join(grid.cells[cell] for cell in unexplained),
    )


def unplaced_words(words: Sequence[str], missing: Collection[str]) -> str:
    """Say why the guess has no place for some kept words. The `missing` ones have none at all."""
    absent = [word for word in words if word in missing]
    crowded_out = [word for word in words if word not in missing]
    sentences = []
    if absent:
        sentences.append(
            ngettext(
                "{words} is not on the board.",
                "{words} are not on the board.",
                len(absent),
                words=listed_in_quotes(absent),
            )
        )
    if crowded_out:
        sentences.append(
            ngettext(
                "{words} needs the cells of another word that you kept.",
                "{words} need the cells of other words that you kept.",
                len(crowded_out),
                words=listed_in_quotes(crowded_out),
            )
        )
    return " ".join(sentences)
