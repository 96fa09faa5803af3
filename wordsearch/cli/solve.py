"""`wordsearch solve`."""

from argparse import Namespace
from dataclasses import replace

from wordsearch.cli.site import built_site, link_address
from wordsearch.cli.sources import notice, read_text
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.core.wording import counted
from wordsearch.engine.advice import advise
from wordsearch.engine.solver import discover, long_enough, solve
from wordsearch.formats.link import Shared, is_link, write_link
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import read_puzzle
from wordsearch.formats.word_text import read_words
from wordsearch.play.game import playable
from wordsearch.render.report import MISSING_NAMED, report


def run(arguments: Namespace) -> None:
    if arguments.puzzle == "-" and "-" in (arguments.words, arguments.dictionary):
        raise InputError("Standard input can hold the puzzle or the words, not both.")
    source = arguments.puzzle
    puzzle = finish(read_puzzle(source if is_link(source) else read_text(source)))
    if arguments.rule:
        puzzle = replace(puzzle, rule=Rule(arguments.rule))
    if arguments.words:
        puzzle = replace(puzzle, words=finish(read_words(read_text(arguments.words))), clues=())
    discovering = arguments.dictionary is not None
    if discovering:
        source = arguments.dictionary or str(built_site() / "data" / "english.txt")
        min_length = 3 if arguments.min_length is None else arguments.min_length
        puzzle = finish(discover(puzzle, finish(read_words(read_text(source))), min_length))
    elif arguments.min_length:
        kept = finish(long_enough(puzzle.words, arguments.min_length))
        if left_out := len(puzzle.words) - len(kept):
            notice(f"--min-length leaves out {counted(left_out, 'word')}.")
        puzzle = replace(puzzle, words=kept, clues=())

    solution = finish(solve(puzzle))
    if arguments.format == "json":
        print(write_json(solution))
    elif arguments.format == "link":
        shared = Shared(replace(puzzle, message=playable(solution).message))
        print(write_link("play" if solution.found else "solve", shared, link_address(arguments)))
    else:
        advice = finish(advise(solution, solution.missing[:MISSING_NAMED]))
        print(report(solution, advice, discovering))
