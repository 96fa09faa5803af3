"""The choices that shape printed pages."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from wordsearch.core.sentences import gettext, has_translations, pgettext, speaking
from wordsearch.render.kind_rules import (
    articles_rule,
    every_cell_rule,
    message_rule,
    spanning_rule,
    two_for_one_rule,
)

PAPERS = {  # millimetres
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "6x9": (152.4, 228.6),
    "8x10": (203.2, 254.0),
    "8.5x11": (215.9, 279.4),
}
KEYS_TO_A_PAGE = (0, 1, 2, 4, 6)
USUAL_TRIM, USUAL_BOOK_KEYS = "6x9", 4
TYPE_SIZES = range(10, 25)  # points
LARGE_PRINT_POINTS = 18
_USUAL_BOOK_POINTS = 12
LONGEST_LABEL = 240


class Style(StrEnum):
    NEWSPAPER = "newspaper"
    CLASSROOM = "classroom"
    LARGE_PRINT = "large-print"
    PLAIN = "plain"


class KeyStyle(StrEnum):
    SHADED = "shaded"  # a capsule behind each word
    NO_FILLER = "no-filler"  # only the words' letters


def usual_labels() -> dict[str, str]:
    """Return the words that a sheet prints, under the names by which a user can change them."""
    return {
        "title": gettext("Word search"),
        "name": pgettext("paper", "Name"),
        "date": pgettext("paper", "Date"),
        "task": gettext("Find each word, and draw a ring round it."),
        "every_cell_task": gettext("Find each word, and draw a line through it."),
        "straight": gettext("Words run in these directions:"),
        "bending": gettext("Words bend, and step in these directions:"),
        "every_cell": every_cell_rule(),
        "every_cell_message": message_rule(),
        "spanning": spanning_rule(),
        "articles": articles_rule(),
        "spelling": two_for_one_rule(),
        # Translators: How many words there are, on a sheet that lists none: "Words to find: 12".
        "count": pgettext("before a number", "Words to find:"),
        "message": gettext("The unused letters spell:"),
        "message_start": gettext("The first unused letters spell:"),
        "message_spaced": gettext(
            "Find all the words first. Then count the unused letters, row by row, as you read a "
            "book. Each time you get to {number}, write that letter below and start again at 1. "
            "You will spell a secret message!",
            number="{number}",
        ),
        "message_spaced_brief": gettext(
            "Count unused letters row by row. Copy one each time you get to {number}:",
            number="{number}",
        ),
        "alone": gettext("Careful! Find {words} alone, not inside another word.", words="{words}"),
        "each_alone": gettext("Careful! Find each word alone, not inside another word."),
        "qr": gettext("Play it online"),
        "number": pgettext("paper", "No."),
        "answers": pgettext("paper", "Answers"),
        "guessed_answers": pgettext("paper", "Guessed answers"),
        "contents": pgettext("paper", "Contents"),
        "how_to_play": pgettext("paper", "How to play"),
    }


@dataclass(frozen=True)
class PageSetup:
    """A choice that is None is left to the style."""

    paper: str = "a4"
    style: Style = Style.NEWSPAPER
    early_reader: bool | None = None  # the typeface
    grid_lines: bool | None = None
    sort_list: bool = False
    capitals: bool = False  # in the list; clues stay as they were typed
    answer_lines: bool = False  # after clues
    name_line: bool = True
    keys: int = 1  # to a page; 0 leaves them out
    key_style: KeyStyle = KeyStyle.SHADED
    type_size: int | None = None  # of a book's lists, and the least for its grids
    labels: dict[str, str] = field(default_factory=dict)  # only those that the user has reworded
    worded_in: str = ""  # the language of the others, unless it is the interface's

    def for_language(self, language: str) -> "PageSetup":
        """Word the pages in a puzzle's language, if its sentences are there."""
        return replace(self, worded_in=language) if has_translations(language) else self

    @property
    def has_early_typeface(self) -> bool:
        return self.style is Style.CLASSROOM if self.early_reader is None else self.early_reader

    @property
    def has_grid_lines(self) -> bool:
        return self.style is Style.CLASSROOM if self.grid_lines is None else self.grid_lines

    @property
    def book_points(self) -> int:
        is_large = self.style is Style.LARGE_PRINT
        return self.type_size or (LARGE_PRINT_POINTS if is_large else _USUAL_BOOK_POINTS)

    @property
    def usual_labels(self) -> dict[str, str]:
        with speaking(self.worded_in):
            return usual_labels()

    def label(self, name: str) -> str:
        reworded = self.labels.get(name, "").replace("\n", " ")
        return reworded.strip()[:LONGEST_LABEL] or self.usual_labels[name]

    def filled_label(self, name: str, slot: str, value: str) -> str:
        """Put a value in a label's slot, or after a reworded label that has no such slot."""
        label = self.label(name)
        return label.replace(slot, value) if slot in label else f"{label} {value}"


@dataclass(frozen=True)
class FrontMatter:
    """What stands before a book's first puzzle."""

    title: str = ""
    subtitle: str = ""
    author: str = ""
    year: int | None = None  # for the usual copyright notice
    copyright: str = ""  # in place of the usual notice; it may have lines, such as an ISBN
    instructions: str = ""  # in place of the usual text on how to play
    contents: bool = True
    language: str = ""  # without one, a book has the language of most of its puzzles
