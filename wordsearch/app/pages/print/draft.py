"""What Print keeps in My puzzles: a book or a class set, each with the grids that it was given."""

import zlib
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from wordsearch.app.keeping.draft import Draft, Summary
from wordsearch.app.keeping.store import Value
from wordsearch.app.pages.print.kept_grids import KeptGrid, checked_grids, grid_of
from wordsearch.app.pages.print.setting_names import style_names, trim_names
from wordsearch.app.pages.print.settings import BookSettings, PrintSettings
from wordsearch.app.parts.controls import whole_number
from wordsearch.content import starters
from wordsearch.core.languages import known_language
from wordsearch.core.puzzle import SWITCHES, Puzzle
from wordsearch.core.recipe import BOOK_LEVELS
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.formats.stored import read_stored_puzzle, write_puzzle
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.boxes import write_words
from wordsearch.reader.running_numbers import without_running_numbers

# An every-cell book has no level, so its two kinds stand among the levels.
EVERY_CELL, SPANNING = "every-cell", "spanning"


@dataclass(frozen=True)
class ClassSet:
    """A puzzle, and the other grids that have been made of its words."""

    puzzle: Puzzle
    copies: str  # as typed
    grids: tuple[KeptGrid, ...] = ()  # asking for fewer copies drops none
    last_seed: int | None = None  # further grids come from the seeds after it
    is_remade: bool = False  # whether it was once printed with grids that were not kept
    has_levels: bool = False  # whether it is printed at three levels, in place of those copies
    level_copies: str = "1"  # for each level, as typed
    level_grids: dict[str, tuple[KeptGrid, ...]] = field(default_factory=dict)

    @property
    def has_grids(self) -> bool:
        return bool(self.grids or self.level_grids)

    @property
    def details(self) -> list[str]:
        """Count the sheets that were last asked for, as far as they have been made."""
        details = []
        if self.grids:
            count = _as_far_as_made(self.copies, 1 + len(self.grids))
            details.append(ngettext("{count:,} copy", "{count:,} copies", count))
        if self.level_grids:
            count = _as_far_as_made(self.level_copies, min(map(len, self.level_grids.values())))
            details.append(ngettext("{count:,} at each level", "{count:,} at each level", count))
        return details

    def to_stored(self) -> Value:
        return vars(self) | {
            "puzzle": write_puzzle(self.puzzle),
            "grids": list(self.grids),
            "level_grids": {level: list(grids) for level, grids in self.level_grids.items()},
        }

    @classmethod
    def from_stored(cls, value: Value) -> Self:
        seed, level_grids = value.get("last_seed"), dict(value.get("level_grids", {}))
        return cls(
            read_stored_puzzle(value["puzzle"]),
            copies=str(value["copies"]),
            grids=checked_grids(value["grids"]),
            last_seed=None if seed is None else int(seed),
            is_remade=bool(value.get("is_remade")),
            has_levels=bool(value.get("has_levels")),
            level_copies=str(value.get("level_copies", "1")),
            level_grids={level: checked_grids(grids) for level, grids in level_grids.items()},
        )


@dataclass(frozen=True)
class BookPlan:
    """All that decides which grids a book has."""

    lists: str
    choices: Choices
    level: str
    side: str
    shuffles: int
    language: str = ""


@dataclass(frozen=True)
class PrintDraft(Draft):
    """A book or, if it has a `class_set`, that and nothing else."""

    page = "print"

    lists: str = ""
    choices: Choices = NO_CHOICES
    level: str = "classic"
    side: str = ""  # as typed; the size is automatic without one
    shuffles: int = 0
    language: str = ""  # a code of `core.languages`, or "" if none is chosen
    settings: BookSettings | None = None  # the user's stand in until it has its own
    type_size: str = ""  # in points; the style decides without one
    subtitle: str = ""
    author: str = ""
    year: str = ""  # of the copyright, as typed or as it was when the book was first handed out
    copyright: str = ""
    instructions: str = ""
    contents: bool = True
    grids: tuple[KeptGrid, ...] = ()
    made_for: BookPlan | None = None  # the plan as it stood when the grids were made
    needs_fitting: bool = False  # whether its pages have changed since then
    is_remade: bool = False  # whether it was once printed with grids that were not kept
    class_set: ClassSet | None = None

    @property
    def plan(self) -> BookPlan:
        return BookPlan(
            self.lists, self.choices, self.level, self.side, self.shuffles, self.language
        )

    @property
    def has_current_grids(self) -> bool:
        return bool(self.grids) and self.made_for == self.plan

    @property
    def substance(self) -> tuple[str, ...]:
        return ("\n".join(self.class_set.puzzle.words) if self.class_set else self.lists,)

    @property
    def kind_name(self) -> str:
        if not self.class_set:
            return gettext("Book")
        if not self.class_set.level_grids:
            return gettext("Class set")
        has_copies = bool(self.class_set.grids)
        return gettext("Class set and three levels") if has_copies else gettext("Three levels")

    @property
    def details(self) -> list[str]:
        if self.class_set:
            return self.class_set.details
        details = []
        if self.has_current_grids:
            details.append(ngettext("{count:,} puzzle", "{count:,} puzzles", len(self.grids)))
        if self.settings:
            trim, style = self.settings.trim, self.settings.book_look.style
            details += [trim_names().get(trim, trim), style_names()[style]]
        return details

    @property
    def part_titles(self) -> list[str]:
        headings = [str(kept.get("heading", "")) for kept in self.grids]
        is_typed = headings and headings[0] and headings[0] in self.lists  # unlike "Puzzle 1"
        return without_running_numbers(headings) if is_typed and self.has_current_grids else []

    def summary(self) -> Summary:
        if not self.class_set:
            return Summary(self.lists, grid_of(self.grids[0]) if self.grids else None)
        puzzle = self.class_set.puzzle
        if puzzle.solvable:
            return Summary(write_words(puzzle.words, puzzle.clues), puzzle.grid)
        # With Solve switched off it shows what the sheets show: a word behind a clue is an answer.
        listed = [puzzle.clue(index) or word for index, word in enumerate(puzzle.words)]
        return Summary("\n".join(listed) if puzzle.show_list else "", puzzle.grid)

    def to_stored(self) -> Value:
        if self.class_set:
            return {"title": self.title, "class_set": self.class_set.to_stored()}
        return super().to_stored() | {
            "grids": list(self.grids),
            "is_current": self.has_current_grids,
            "settings": asdict(self.settings) if self.settings else None,
        }

    @classmethod
    def from_stored(cls, value: Value) -> Self:
        draft = super().from_stored(value)
        draft = replace(draft, language=known_language(draft.language))
        if draft.level not in (*BOOK_LEVELS, EVERY_CELL, SPANNING):
            raise ValueError("The level is not known.")
        if "class_set" in value:
            return replace(draft, class_set=ClassSet.from_stored(value["class_set"]))
        if value.get("settings") is not None:
            draft = replace(draft, settings=PrintSettings.from_stored(value["settings"]).for_book)
        grids = checked_grids(value.get("grids", []))
        is_current = grids and value.get("is_current", True)
        return replace(draft, grids=grids, made_for=draft.plan if is_current else None)

    @classmethod
    def from_form(cls, form: Value) -> Self:
        """Read the book. The form's other fields are for `settings.keep_settings_of_form`."""
        return cls.from_stored(form | {"title": form.get("book-title", ""), "is_remade": True})


def _as_far_as_made(typed: str, made: int) -> int:
    return min(whole_number(typed, 0), made) if whole_number(typed, 0) > 0 else made


def example_book() -> PrintDraft:
    lists = [f"# {starter.name}\n{', '.join(starter.words)}" for starter in starters()]
    return PrintDraft(lists="\n\n".join(lists), language=starters()[0].language)


def is_example(lists: str) -> bool:
    return lists.strip() == example_book().lists


def draft_of_set(class_set: ClassSet) -> PrintDraft:
    return PrintDraft(title=class_set.puzzle.title, class_set=class_set)


def id_of_set(puzzle: Puzzle) -> str:
    """Give the id in My puzzles by which a link finds its class set again. It must never change."""
    switched_off = [name for name in SWITCHES if not getattr(puzzle, name)]
    parts = [str(puzzle.grid.cols), *puzzle.grid.cells, *puzzle.words, *puzzle.clues]
    parts += [puzzle.title, puzzle.message, puzzle.rule.value, *switched_off]
    parts += ["guess"] if puzzle.guess else []
    parts += ["language", puzzle.language] if puzzle.language else []
    data = "\n".join(parts).encode(errors="replace")
    return f"set{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
