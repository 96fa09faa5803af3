"""`wordsearch solve`."""

from argparse import Namespace
from dataclasses import replace
from functools import partial

from wordsearch.cli.choices import read_as_told, tell_account
from wordsearch.cli.output import print_puzzles
from wordsearch.cli.site import built_site
from wordsearch.cli.sources import notice, read_text
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine.advice import advise
from wordsearch.engine.solver import discover, long_enough, solve
from wordsearch.play.game import puzzle_to_play
from wordsearch.reader.lists import read_words
from wordsearch.reader.opened import OpenedPuzzle
from wordsearch.reader.puzzles import read_puzzle, read_word_source
from wordsearch.render.paper.documents import without_missing
from wordsearch.render.report import MISSING_NAMED, report


def run(arguments: Namespace) -> None:
    puzzle = _puzzle(arguments)
    if arguments.format == "text":
        solution = finish(solve(puzzle))
        advice = finish(advise(solution, solution.missing[:MISSING_NAMED]))
        print(report(solution, advice, arguments.dictionary is not None))
    elif arguments.format == "html":
        puzzle, notes = without_missing(finish(solve(puzzle)))
        notice("".join(notes))
        print_puzzles([puzzle], arguments)
    elif arguments.format == "link":
        print_puzzles([puzzle_to_play(finish(solve(puzzle)))], arguments)
    else:
        print_puzzles([puzzle], arguments)


def _puzzle(arguments: Namespace) -> Puzzle:
    if arguments.puzzle == "-" and "-" in (arguments.words, arguments.dictionary):
        raise InputError(gettext("Standard input can hold the puzzle or the words, not both."))
    text = read_text(arguments.puzzle, arguments.encoding, Wanted.PUZZLE, arguments.page)
    read = partial(read_puzzle, rule=Rule(arguments.rule or Rule.EIGHT))
    if arguments.words:
        puzzle = _with_word_file(finish(read(text)), arguments)
    else:
        opened = read_as_told(read, text, arguments)
        tell_account(opened)
        puzzle = _under_rule(opened.puzzle, arguments)

    if arguments.dictionary is not None:
        english = built_site() / "data" / "english.txt"
        text = (
            read_text(arguments.dictionary, arguments.encoding, Wanted.ALL_WORDS)
            if arguments.dictionary
            else english.read_text()
        )
        return finish(discover(puzzle, finish(read_words(text)).words, arguments.min_length or 3))
    if arguments.min_length:
        kept = finish(long_enough(puzzle.words, arguments.min_length))
        if left_out := len(puzzle.words) - len(kept):
            notice(
                ngettext(
                    "--min-length leaves out {count:,} word.",
                    "--min-length leaves out {count:,} words.",
                    left_out,
                )
            )
            return replace(puzzle, words=kept, clues=(), recipe=None)
    return puzzle


def _with_word_file(opened: OpenedPuzzle, arguments: Namespace) -> Puzzle:
    """Put the words of --words in place of the puzzle's. The choices are about that file."""
    puzzle = _under_rule(opened.puzzle, arguments)
    text = read_text(arguments.words, arguments.encoding, Wanted.ALL_WORDS)
    words = read_as_told(partial(read_word_source, within=puzzle), text, arguments)
    tell_account(opened, arguments.puzzle, has_options=False)
    tell_account(words, arguments.words)
    if puzzle.words:
        notice(
            ngettext(
                "--words replaces the puzzle’s own word, {words}.",
                "--words replaces the puzzle’s own {count:,} words: {words}.",
                len(puzzle.words),
                words=listed_in_quotes(puzzle.words, 3),
            )
        )
    title = puzzle.title or words.title
    return replace(
        puzzle, words=words.words, clues=words.clues, title=title, message="", recipe=None
    )


def _under_rule(puzzle: Puzzle, arguments: Namespace) -> Puzzle:
    return replace(puzzle, rule=Rule(arguments.rule), recipe=None) if arguments.rule else puzzle
