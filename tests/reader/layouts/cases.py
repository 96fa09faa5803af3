"""A text, what a careful person reads in it, and the dice that choose how it is written."""

from dataclasses import dataclass
from random import Random

from wordsearch.core.grid import Grid


@dataclass(frozen=True)
class Listed:
    """One list of words, as it is meant."""

    words: tuple[str, ...]
    clues: tuple[str, ...] = ()
    title: str = ""


@dataclass(frozen=True)
class Meaning:
    """A list has one of `lists`, a puzzle has a grid too, and a book has several and a title."""

    lists: tuple[Listed, ...]
    grid: Grid | None = None
    book_title: str = ""


@dataclass(frozen=True)
class Case:
    kind: str  # "puzzle", "list" or "book"
    text: str
    meaning: Meaning
    layouts: tuple[str, ...]  # names all that was chosen in writing the text

    @property
    def has_order(self):
        """Tell whether the words have one order. Columns can be read down or across."""
        return "words in columns" not in self.layouts


class Dice(Random):
    """Makes random choices, and keeps the names of those that shape a text."""

    def __init__(self, seed):
        super().__init__(seed)
        self.layouts = []

    def note(self, layout):
        if layout not in self.layouts:
            self.layouts.append(layout)

    def maybe(self, layout, share):
        is_chosen = self.random() < share
        if is_chosen:
            self.note(layout)
        return is_chosen

    def pick(self, what, options):
        option = self.choice(options)
        self.note(f"{what} {option!r}")
        return option

    def pick_writer(self, writers):
        writer = self.choice(writers)
        self.note(writer.__name__.replace("_", " "))
        return writer
