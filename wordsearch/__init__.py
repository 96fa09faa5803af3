"""Make, solve and print word searches.

    puzzle = wordsearch.make(["otter", "heron", "badger"], level="easy")
    puzzle.save("river.pdf")

`class_set`, `three_levels` and `book` make many at once. `read` and `solve` take any puzzle.
"""

__version__ = "0.1.0"

__all__ = [
    "Book",
    "BookList",
    "DoesNotFit",
    "File",
    "InputError",
    "KdpWarning",
    "MissingCharacters",
    "Note",
    "NothingToPrint",
    "OptionError",
    "OptionTypeError",
    "Puzzle",
    "PuzzleSet",
    "Remedy",
    "Solution",
    "Theme",
    "TooMuchForOnePage",
    "UnusableFont",
    "WordSearch",
    "WordSearchWarning",
    "book",
    "class_set",
    "find_paths",
    "find_words",
    "make",
    "picture_themes",
    "read",
    "read_all",
    "solve",
    "themes",
    "three_levels",
]

TYPE_CHECKING = False  # importing `typing` would lengthen the time that Ctrl+C is not caught
if TYPE_CHECKING:
    from wordsearch.api import WordSearch, find_paths, find_words
    from wordsearch.catalogue import Theme
    from wordsearch.core.errors import InputError
    from wordsearch.library.book_lists import BookList
    from wordsearch.library.books import book
    from wordsearch.library.files import File
    from wordsearch.library.making import class_set, make, three_levels
    from wordsearch.library.notes import KdpWarning, Note, WordSearchWarning
    from wordsearch.library.picture_lists import picture_themes
    from wordsearch.library.puzzle import Puzzle
    from wordsearch.library.puzzle_sets import Book, PuzzleSet
    from wordsearch.library.refusals import (
        DoesNotFit,
        MissingCharacters,
        OptionError,
        OptionTypeError,
        Remedy,
    )
    from wordsearch.library.saved import read_all
    from wordsearch.library.solution import Solution
    from wordsearch.library.solving import read, solve
    from wordsearch.library.theme_lists import themes
    from wordsearch.paper.font_refusals import UnusableFont
    from wordsearch.paper.refusals import NothingToPrint, TooMuchForOnePage
else:  # hidden from type checkers, which would let any misspelt name pass
    _NAMES_IN = {
        "api": ("WordSearch", "find_paths", "find_words"),
        "catalogue": ("Theme",),
        "core.errors": ("InputError",),
        "library.book_lists": ("BookList",),
        "library.books": ("book",),
        "library.files": ("File",),
        "library.making": ("class_set", "make", "three_levels"),
        "library.notes": ("KdpWarning", "Note", "WordSearchWarning"),
        "library.picture_lists": ("picture_themes",),
        "library.puzzle": ("Puzzle",),
        "library.puzzle_sets": ("Book", "PuzzleSet"),
        "library.refusals": (
            "DoesNotFit",
            "MissingCharacters",
            "OptionError",
            "OptionTypeError",
            "Remedy",
        ),
        "library.saved": ("read_all",),
        "library.solution": ("Solution",),
        "library.solving": ("read", "solve"),
        "library.theme_lists": ("themes",),
        "paper.font_refusals": ("UnusableFont",),
        "paper.refusals": ("NothingToPrint", "TooMuchForOnePage"),
    }

    def __getattr__(name: str) -> object:
        """Each name loads on first use, so that the command is running before anything slow is."""
        from importlib import import_module

        for module, names in _NAMES_IN.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
