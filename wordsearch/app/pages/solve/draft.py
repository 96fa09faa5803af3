"""What the user has given Solve, as it was typed."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Self

from wordsearch.app.keeping.draft import Draft, Summary, corner_of_grid
from wordsearch.app.keeping.store import Value
from wordsearch.app.pages.solve.dealt import Dealt, as_written, read_stored_dealt, write_dealt
from wordsearch.content import Example, example_texts
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Path
from wordsearch.core.jobs import finish
from wordsearch.core.languages import known_language, starting_language
from wordsearch.core.puzzle import SWITCHES, Puzzle
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.wildcards import has_question_mark
from wordsearch.engine.answer_key import with_patterns_as_written
from wordsearch.formats.link import Link
from wordsearch.formats.stored import read_stored_puzzle, write_puzzle
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.boxes import read_grid, write_grid, write_words
from wordsearch.reader.lists import read_words

if TYPE_CHECKING:
    from wordsearch.app.pages.solve.photo.shot import Shot

_LONGEST_STORED_TEXT = 100_000  # characters; a longer one would crowd out the user's puzzles


class WhichDictionary(StrEnum):
    NONE = "none"
    ENGLISH = "english"
    OWN = "own"  # the user's file


@dataclass(frozen=True)
class SolveDraft(Draft):
    page = "solve"

    grid: str = ""
    words: str = ""
    rule: Rule = Rule.EIGHT
    language: str = ""  # a code of `core.languages`, or "" if none is chosen
    first_language: str = ""  # the one that the draft began with; any other was chosen by hand
    dictionary: WhichDictionary = WhichDictionary.NONE
    min_length: str = "3"  # of the dictionary's finds
    every_cell: bool = False  # the words use every cell once, so that they can be guessed
    rejected: tuple[str, ...] = ()  # words that the guess may not use
    # A list that is out of the Words box and not in use, and the choices about it.
    unused_words: str = ""
    unused_choices: Choices = NO_CHOICES
    is_rule_chosen: bool = False  # by hand, so that it carries over to the next paste
    is_unsorted: bool = False  # the Grid box has had a paste, which may hold a whole puzzle
    hint_mode: bool = False
    revealed: frozenset[str] = frozenset()  # in hint mode, the words on show
    spared: frozenset[Path] = frozenset()
    # A puzzle from a link or a file that holds more than the boxes show, such as its answers.
    original: Puzzle | None = None
    choices: Choices = NO_CHOICES  # about the Words box
    dealt: Dealt | None = None
    dealt_choices: Choices = NO_CHOICES  # about that text; a task brings the boxes into line
    photo: "Shot | None" = None  # not stored

    @property
    def substance(self) -> tuple[str, ...]:
        return self.grid, self.words

    @property
    def guesses_cover(self) -> bool:
        return self.every_cell and self.rule.bends and self.dictionary is not WhichDictionary.NONE

    @property
    def lists_finds(self) -> bool:
        return self.dictionary is not WhichDictionary.NONE and not self.guesses_cover

    @property
    def as_dealt(self) -> Dealt | None:
        """Give the text that the boxes came from, unless either has been changed since."""
        return self.dealt if self.dealt and self.dealt.boxes == self.substance else None

    @property
    def words_choices(self) -> Choices:
        """Say how to read the Words box. Words that were dealt out are not guessed at again."""
        dealt = self.as_dealt
        return as_written(self.words) if dealt and dealt.has_words else self.choices

    def summary(self) -> Summary:
        return Summary(self.words or self.unused_words, corner_of_grid(self.grid))

    def to_stored(self) -> Value:
        stored = super().to_stored()
        stored |= {"revealed": sorted(self.revealed), "spared": sorted(map(list, self.spared))}
        stored["rejected"] = list(self.rejected)
        dealt = self.as_dealt
        if dealt and len(dealt.text) <= _LONGEST_STORED_TEXT:
            stored["dealt"] = write_dealt(dealt)
        return stored | {"original": write_puzzle(self.original) if self.original else None}

    @classmethod
    def from_stored(cls, value: Value) -> Self:
        draft = super().from_stored(value)
        original, dealt = value.get("original"), value.get("dealt")
        draft = replace(
            draft,
            language=known_language(draft.language),
            rejected=tuple(map(str, value.get("rejected", ()))),
            dealt=read_stored_dealt(dealt, draft.substance) if dealt else None,
            revealed=frozenset(map(str, value.get("revealed", ()))),
            spared=frozenset(tuple(map(int, path)) for path in value.get("spared", ())),
            original=read_stored_puzzle(original) if original else None,
        )
        if "source" not in value:  # only earlier releases stored one
            return draft
        return draft._with_source(value["source"])._with_patterns_as_written()

    def _with_patterns_as_written(self) -> Self:
        """Keep the places that a release without wildcards found for words such as "Who?Me?"."""
        if not has_question_mark([self.words]):
            return self
        with suppress(InputError):
            board = Puzzle(finish(read_grid(self.grid)), rule=self.rule, title=self.title)
            listed = finish(read_words(self.words, self.words_choices, board))
            puzzle = self.original
            if not puzzle or (puzzle.grid, puzzle.words) != (board.grid, listed.words):
                puzzle = replace(board, words=listed.words, clues=listed.clues)
            if (answered := finish(with_patterns_as_written(puzzle))) != puzzle:
                return replace(self, original=answered)
        return self

    def _with_source(self, source: str) -> Self:
        """Follow an earlier release, in which a dictionary hid the Words box and took its place."""
        if source == "list":
            return self
        draft = replace(self, dictionary=WhichDictionary(source))
        without_list = draft.with_lists_swapped()
        # With no grid, the list is all that keeps the puzzle in My puzzles.
        return draft if without_list.is_false_start else without_list

    def with_lists_swapped(self) -> Self:
        """Take the list out of the Words box, and fill that with the unused list."""
        return replace(
            self,
            words=self.unused_words,
            choices=self.unused_choices,
            unused_words=self.words if self.words.strip() else "",
            unused_choices=self.words_choices,
        )

    @classmethod
    def from_form(cls, form: Value) -> Self:
        draft = cls.from_stored(
            form | {"min_length": form.get("min-length", "3"), "source": "list"}
        )
        with suppress(InputError):
            draft = replace(draft, original=_original_of_form(draft, form.get("extras", "")))
        return draft._with_source(form.get("source", "list"))._with_patterns_as_written()


def new_draft() -> SolveDraft:
    return SolveDraft(language=starting_language(), first_language=starting_language())


def fresh_start(before: SolveDraft) -> SolveDraft:
    """Give an empty draft with only the choices that the user made by hand."""
    draft = replace(new_draft(), hint_mode=before.hint_mode, min_length=before.min_length)
    if before.language != before.first_language:
        draft = replace(draft, language=before.language)
    return replace(draft, rule=before.rule, is_rule_chosen=True) if before.is_rule_chosen else draft


def is_example(text: str) -> bool:
    """Say whether a box holds the grid or the list of an example."""
    return bool(text) and text in example_texts()


def draft_of_example(example: Example) -> SolveDraft:
    return SolveDraft(
        grid=example.grid,
        words=example.words,
        rule=example.rule,
        language=example.language,
        first_language=example.language,
        dictionary=WhichDictionary.NONE if example.words else WhichDictionary.ENGLISH,
        every_cell=example.every_cell,
    )


def draft_of_puzzle(puzzle: Puzzle) -> SolveDraft:
    if puzzle.guess and puzzle.rule.bends:
        return _draft_of_guess(puzzle)
    in_the_boxes = Puzzle(puzzle.grid, puzzle.words, puzzle.rule, puzzle.title, puzzle.clues)
    in_the_boxes = replace(in_the_boxes, spared=puzzle.spared, language=puzzle.language)
    return SolveDraft(
        title=puzzle.title,
        grid=write_grid(puzzle.grid),
        words=write_words(puzzle.words, puzzle.clues),
        rule=puzzle.rule,
        language=puzzle.language,
        first_language=puzzle.language,
        spared=puzzle.spared,
        original=None if puzzle == in_the_boxes else puzzle,
    )


def _draft_of_guess(puzzle: Puzzle) -> SolveDraft:
    """Leave the words off the user's list, but for those to which the user gave a clue."""
    clue_of = {word: clue for word, clue in zip(puzzle.words, puzzle.clues, strict=False) if clue}
    return SolveDraft(
        title=puzzle.title,
        grid=write_grid(puzzle.grid),
        words=write_words(tuple(clue_of), tuple(clue_of.values())),
        rule=puzzle.rule,
        language=puzzle.language,
        first_language=puzzle.language,
        dictionary=WhichDictionary.ENGLISH,
        every_cell=True,
        hint_mode=not puzzle.show_list,
        original=puzzle,
    )


def draft_of_link(link: Link) -> SolveDraft:
    draft = draft_of_puzzle(link.puzzle)
    draft = replace(draft, hint_mode=draft.hint_mode or link.hint_mode)
    if link.min_length is not None:
        draft = replace(draft, dictionary=WhichDictionary.ENGLISH, min_length=str(link.min_length))
    if link.guesses_cover and draft.rule.bends:
        draft = replace(draft, dictionary=WhichDictionary.ENGLISH, every_cell=True)
    return replace(draft, rejected=link.rejected)


def _original_of_form(draft: SolveDraft, extras_text: str) -> Puzzle | None:
    """Read the form's "extras", which held while the grid and words had the checksum "of"."""
    if not extras_text:
        return None
    extras = json.loads(extras_text)
    grid, listed = finish(read_grid(draft.grid)), finish(read_words(draft.words))
    checksum = zlib.crc32("\n".join((*grid.cells, *listed.words)).encode(errors="replace"))
    if extras["of"] != checksum:
        return None
    puzzle = Puzzle(grid, listed.words, draft.rule, draft.title, listed.clues)
    return replace(
        puzzle,
        message=str(extras["message"]),
        directions=tuple(Direction[name] for name in extras["directions"]),
        **{name: extras[name] for name in SWITCHES if name in extras},
    )
