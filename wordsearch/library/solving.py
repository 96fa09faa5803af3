"""`read` and `solve`: puzzles that were made elsewhere."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Unpack

from wordsearch.core import puzzle as core
from wordsearch.core.jobs import finish
from wordsearch.core.languages import languages
from wordsearch.core.letters import letters_of
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import ENGLISH, gettext, ngettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine import solver
from wordsearch.engine.solver import long_enough
from wordsearch.formats.cells import grid_of_cells
from wordsearch.formats.refusals import NoGrid
from wordsearch.library import checks
from wordsearch.library.checked_options import Given, checked
from wordsearch.library.dictionary_solving import (
    check_guessing_options,
    chosen_dictionary,
    guessed,
    with_finds,
)
from wordsearch.library.naming import named
from wordsearch.library.notes import Note, warn_of
from wordsearch.library.options import ReadOptions, SolveOptions, Source, Words
from wordsearch.library.puzzle import Puzzle
from wordsearch.library.reading_options import (
    notes_about,
    read_as_told,
    reading_notes,
    refuse_reading_options,
)
from wordsearch.library.solution import Solution
from wordsearch.library.sources import is_source, text_of
from wordsearch.library.word_lists import word_list
from wordsearch.reader.puzzles import read_puzzle
from wordsearch.render.cover import guess_warning
from wordsearch.render.omissions import lost_message, typed_twice

Rows = Sequence[Sequence[str]]  # each a string, or a list of cells

_CORRECTIONS = {"columns", "lines", "phrases"}


def read(source: Source | Rows, **options: Unpack[ReadOptions]) -> Puzzle:
    """Read a puzzle from a path, a link, a text, a file's bytes, an open file or a list of rows.

    A string of one line is a path, unless it is a link or JSON.

    encoding: of a text file, such as "cp1250"
    page: of a document: 3, "3.2" for its second grid, or "all"
    columns, lines, phrases: correct a reading, as the puzzle's `notes` suggest
    """
    model, notes = _opened(source, checked(options, ReadOptions), has_word_file=False)
    warn_of(notes)
    return Puzzle(model, tuple(notes))


def solve(
    puzzle: Puzzle | Source | Rows,
    words: Words | None = None,
    *,
    dictionary: bool | Words | None = None,
    **options: Unpack[SolveOptions],
) -> Solution:
    """Find the words of a puzzle, or of anything that `read` takes.

    words: look for these, in place of the puzzle's own
    dictionary: list every word of this one that the grid holds, after `words`; True is English
    rule: "four", "eight", "snake" or "boggle"; the default is the puzzle's own, else "eight"
    language: a code such as "de", in place of the puzzle's own
    min_length: leave out shorter words; the default is 3 with a dictionary
    every_cell: guess the words that use each cell once, from the dictionary and any list
    keep, reject: words that such a guess must have, and must not
    reveal: give only so many of its words, the surest first

    The options of `read` are about `words` if that is a text or a file, else about the puzzle.
    """
    given = checked(options, SolveOptions)
    check_guessing_options(given)
    about_puzzle = dict(given)
    if is_source(words):
        about_puzzle = {name: given[name] for name in given.keys() - _CORRECTIONS}
    if not is_source(puzzle) and (is_source(words) or is_source(dictionary)):
        about_puzzle.pop("encoding", None)  # it is the other file's
    model, notes = _opened(puzzle, about_puzzle, has_word_file=is_source(words))
    if "rule" in given:
        model = replace(model, rule=Rule(given["rule"]), recipe=None)
    model = core.in_language(model, given.get("language", model.language))
    if words is not None:
        model = _with_words(model, words, given, notes)
    is_guessing = bool(given.get("every_cell"))
    lists_finds = dictionary is not None and dictionary is not False and not is_guessing
    if lists_finds and words is None:
        model = _without_own_words(model, notes)
    if "min_length" in given:
        model = _without_short_words(model, given["min_length"], notes)
    if is_guessing or lists_finds:
        solve_with = guessed if is_guessing else with_finds
        chosen = chosen_dictionary(dictionary, given, notes)
        if chosen.is_english and model.language not in ("", ENGLISH):
            sentence = gettext(
                "The built-in dictionary has only English words. Give {option} one in {language}.",
                option=named("dictionary"),
                language=languages()[model.language].name,
            )
            notes.append(Note(sentence))
        solution = solve_with(model, chosen, given, notes)
    else:
        if model.guess:
            notes.append(Note(guess_warning(), is_warning=False))
        solved = finish(solver.solve(model))
        if solved.has_lost_message:
            notes.append(Note(lost_message()))
        solution = Solution(Puzzle(model, tuple(notes)), solved)
    warn_of(notes)
    return solution


def _opened(source: Any, given: Given, has_word_file: bool) -> tuple[core.Puzzle, list[Note]]:
    """Read a puzzle. Beside a word file, its notes name it and suggest no corrections."""
    if not is_source(source):
        refuse_reading_options(given)
        return source.model if isinstance(source, Puzzle) else _of_rows(source), []
    text = text_of(source, Wanted.PUZZLE, given)
    reader = partial(read_puzzle, rule=Rule(given.get("rule", Rule.EIGHT)))
    opened = read_as_told(reader, text, given)
    if "rule" in given:  # which takes the place of the text's, so that no note may name that
        opened = replace(opened, infers_rule=False)
    if has_word_file:
        return opened.puzzle, [*text.notes, *notes_about(text.name, reading_notes(opened, None))]
    return opened.puzzle, [*text.notes, *reading_notes(opened, given)]


def _of_rows(rows: object) -> core.Puzzle:
    def cells(option: str, row: object) -> Any:
        if not isinstance(row, str):
            return checks.list_of(checks.text)(option, row)
        spaced = checks.text(option, row).split()
        return spaced if len(spaced) > 1 else letters_of(row.strip())

    if isinstance(rows, Mapping) or not isinstance(rows, Iterable):
        sentence = gettext(
            "{value} is not a path, a link, a text, a file or a list of rows.",
            value=checks.shown(rows),
        )
        raise checks.refusal("puzzle", sentence, is_type=True)
    grid = grid_of_cells(checks.list_of(cells)("puzzle", rows))
    if not grid.cells:
        raise NoGrid
    return core.Puzzle(grid)


def _with_words(model: core.Puzzle, words: object, given: Given, notes: list[Note]) -> core.Puzzle:
    about_words = {name: value for name, value in given.items() if name != "page"}
    listed, reading = word_list(
        words, about_words if is_source(words) else {}, Wanted.ALL_WORDS, within=model
    )
    notes += reading
    if listed.repeats:
        notes.append(Note(typed_twice(listed.repeats), is_warning=False))
    if model.words:
        sentence = ngettext(
            "{option} replaces the puzzle’s own word, {words}.",
            "{option} replaces the puzzle’s own {count:,} words: {words}.",
            len(model.words),
            option=named("words"),
            words=listed_in_quotes(model.words, 3),
        )
        notes.append(Note(sentence, is_warning=False))
    keys = model.grid.alphabet.keys
    is_another_list = model.words and set(keys(model.words)) != set(keys(listed.words))
    return replace(
        model,
        words=listed.words,
        clues=listed.clues,
        title=model.title or listed.title,
        message="" if is_another_list else model.message,  # it is what its own list leaves
        recipe=None,
        guess=False,
    )


def _without_own_words(model: core.Puzzle, notes: list[Note]) -> core.Puzzle:
    if model.words:
        sentence = gettext(
            "{dictionary} replaces the puzzle’s own list. To use both, give the list as {words}.",
            dictionary=named("dictionary"),
            words=named("words"),
        )
        notes.append(Note(sentence, is_warning=False))
    return replace(model, words=(), clues=(), message="", answers=(), recipe=None, guess=False)


def _without_short_words(model: core.Puzzle, min_length: int, notes: list[Note]) -> core.Puzzle:
    kept = finish(long_enough(model.words, min_length))
    if len(kept) == len(model.words):
        return model
    sentence = ngettext(
        "{option} leaves out {count:,} word.",
        "{option} leaves out {count:,} words.",
        len(model.words) - len(kept),
        option=named("min_length"),
    )
    notes.append(Note(sentence, is_warning=False))
    is_kept = set(kept).__contains__
    clues = (clue for word, clue in zip(model.words, model.clues, strict=False) if is_kept(word))
    return replace(model, words=kept, clues=tuple(clues), recipe=None)
