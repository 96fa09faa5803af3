"""One way to cut a text into a book's lists, and how well it explains the text."""

from dataclasses import dataclass, field

from wordsearch.reader.account import Choices, Column, ListsRun, Role
from wordsearch.reader.line_kinds import Line, case_of
from wordsearch.reader.list_layouts.pieces import words_in
from wordsearch.reader.list_layouts.separators import WORD_THEN_CLUE
from wordsearch.reader.list_layouts.wordliness import wordliness
from wordsearch.reader.list_settings import Settings
from wordsearch.reader.telltales import TITLE_WORD
from wordsearch.reader.weighing import mean, share, weight_of

_SCORED = 30  # lists of a layout, and lines of each


@dataclass
class Section:
    """One list of a book, still as text."""

    title: str
    texts: list[str] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)  # of each text's line; none in a table
    title_at: int | None = None  # the index of its heading's line
    settings: Settings = field(default_factory=dict)

    @property
    def start(self) -> int | None:
        """Give the index of its first line, unless it is in a table."""
        return next(iter(self.indices), None) if self.title_at is None else self.title_at

    def add(self, line: Line) -> None:
        """Add a line, and an empty one for the gap above it, which helps to tell what it is."""
        texts = ["", line.text] if line.gap and self.texts else [line.text]
        self.texts += texts
        self.indices += [line.at] * len(texts)


@dataclass
class BookLayout:
    sections: list[Section] = field(default_factory=list)
    roles: dict[int, Role] = field(default_factory=dict)  # of the lines that are in no section
    title: str = ""
    bonus: float = 0  # what its proposer adds to the score, for headings or a header
    columns: tuple[Column, ...] = ()
    lists_run: ListsRun | None = None
    doubt: Choices | None = None  # where the titles look like words

    def score(self) -> float:
        """Reward several lists of words, each under a title of its own that is unlike them."""
        sections = self.sections[:_SCORED]
        own_titles = len({section.title for section in sections}) / len(sections)
        is_one_list = len(sections) == 1
        worth = mean(map(_worth, sections)) + 0.5 * own_titles
        return worth + self.bonus + weight_of((-0.6, is_one_list))


def _worth(section: Section) -> float:
    texts = [text[:999] for text in section.texts[:_SCORED]]
    clueless = [WORD_THEN_CLUE.cells(text)[0].partition("\t")[0] for text in texts]
    words = [word for text in clueless for word in words_in(text)]
    if not words:
        return 0
    holes = 0 if section.indices else share(not text for text in texts)  # a table's empty cells
    looks = mean(map(wordliness, words)) + 0.1 * min(len(words), 5)
    return looks + _worth_of_title(section.title, words) - 3 * holes


def _worth_of_title(title: str, words: list[str]) -> float:
    if TITLE_WORD.search(title):
        return 0.8
    if not title or title.islower():
        return 0
    is_unlike = (case_of(title) != case_of(w) or title.count(" ") > w.count(" ") for w in words)
    return 0.3 + 0.5 * share(is_unlike)
