"""Why something cannot be put on paper."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext


class NothingToPrint(InputError):
    def __str__(self) -> str:
        return gettext("There is nothing to print: no word was found in the grid.")


class TooMuchForOnePage(InputError):
    def __str__(self) -> str:
        return gettext(
            "It is too much for one page. Use larger paper, a smaller grid or fewer words."
        )


class TooManyFigures(InputError):
    def __init__(self, cells: int, most: int) -> None:
        super().__init__(cells, most)
        self.cells, self.most = cells, most

    def __str__(self) -> str:
        return gettext(
            "These grids have {cells:,} cells in all, and one ZIP of pictures can hold {most:,}. "
            "Use fewer puzzles at a time, or smaller grids.",
            cells=self.cells,
            most=self.most,
        )


class LetterTooLarge(InputError):
    def __init__(self, letter: str) -> None:
        super().__init__(letter)
        self.letter = letter

    def __str__(self) -> str:
        return gettext(
            "The letter that starts “{start}” has more marks or parts than a PDF can hold. Remove "
            "some, or print the pages from a browser.",
            start=self.letter[:3],
        )
