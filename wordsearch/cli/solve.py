"""`wordsearch solve`."""

from argparse import Namespace
from dataclasses import replace

from wordsearch.cli.output import print_puzzles
from wordsearch.cli.site import built_site
from wordsearch.cli.sources import notice, read_text
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine.advice import advise
from wordsearch.engine.solver import discover, long_enough, solve
from wordsearch.formats.puzzle_text import read_puzzle, read_word_source
from wordsearch.formats.regrouping import regroup
from wordsearch.formats.word_text import read_words
from wordsearch.play.game import puzzle_to_play
from wordsearch.render import phrases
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
    opened = finish(read_puzzle(text))
    puzzle, skipped = opened.puzzle, opened.skipped
    if arguments.words:
        text = read_text(arguments.words, arguments.encoding, Wanted.ALL_WORDS)
        words = finish(read_word_source(text))
        title, skipped = puzzle.title or words.title, words.skipped
        puzzle = replace(
            puzzle, words=words.words, clues=words.clues, title=title, message="", recipe=None
        )
    if arguments.rule:
        puzzle = replace(puzzle, rule=Rule(arguments.rule), recipe=None)
    if arguments.words or not opened.names_rule:
        puzzle = finish(regroup(puzzle))
    notice(phrases.skipped(skipped))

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
