"""A guess at an every-cell board's words, in plain sentences."""

from collections.abc import Collection, Sequence

from wordsearch.core.grid import Grid, Path
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes


def guess_warning() -> str:
    return gettext("This is a guess from the dictionary, and some words may be wrong.")


def cover_tally(word_count: int, grid: Grid, unexplained: Path) -> str:
    """Say how much of the board the words use."""
    cells = sum(map(bool, grid.cells))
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


def unexplained_cells(grid: Grid, unexplained: Path) -> str:
    """Give the letters that no word explains, if there are any."""
    if not unexplained:
        return ""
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
