"""`read_all`: the very puzzles of a set or a book that was saved."""

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.sentences import gettext
from wordsearch.documents.excerpt import ALL_PAGES, Wanted
from wordsearch.engine.make.sets import check_count
from wordsearch.library import checks
from wordsearch.library.checked_options import checked
from wordsearch.library.notes import warn_of
from wordsearch.library.options import ReadOptions, Source
from wordsearch.library.puzzle import Puzzle
from wordsearch.library.puzzle_sets import PuzzleSet
from wordsearch.library.reading_options import notes_about, reading_notes
from wordsearch.library.sources import SourceText, is_source, text_of
from wordsearch.reader.exact.saved_sets import is_saved, split_saved
from wordsearch.reader.puzzles import read_puzzle


def read_all(source: Source, *, encoding: str | None = None) -> PuzzleSet:
    """Read every puzzle of a set or a book that was saved as JSON, as text or as links."""
    if not is_source(source):
        sentence = gettext("{value} is not a path, a text or a file.", value=checks.shown(source))
        raise checks.refusal("source", sentence, is_type=True)
    given = checked({"encoding": encoding, "page": ALL_PAGES}, ReadOptions)
    text = text_of(source, Wanted.PUZZLE, given)
    if not finish(is_saved(text.text)):
        sentence = gettext(
            "This was not saved as JSON, text or links. read() takes other puzzles, one at a time."
        )
        raise checks.refusal("source", sentence)
    puzzles = saved_puzzles(text)
    warn_of(puzzles.notes)
    return puzzles


def saved_puzzles(source: SourceText) -> PuzzleSet:
    """Read a text for which `is_saved` holds. A note or a refusal names its puzzle."""
    parts = split_saved(source.text)
    check_count(len(parts))
    puzzles, notes = [], list(source.notes)
    for number, part in enumerate(parts, 1):
        name = gettext("Puzzle {number}", number=number)
        try:
            if not part.startswith("{") and not finish(is_saved(part)):  # JSON names its own fault
                raise InputError(gettext("It is cut short, or no longer as it was saved."))
            opened = finish(read_puzzle(part))
        except InputError as error:
            raise InputError(checks.about(name, str(error))) from error
        puzzles.append(Puzzle(opened.puzzle))
        notes += notes_about(name, [n for n in reading_notes(opened, None) if n.is_warning])
    return PuzzleSet(puzzles, notes)
