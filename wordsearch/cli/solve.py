"""`wordsearch solve`."""

from argparse import Namespace

from wordsearch.cli.arguments import keywords
from wordsearch.cli.output import Destination
from wordsearch.cli.streams import source_named
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.library.options import SolveOptions
from wordsearch.library.solving import solve


def run(arguments: Namespace) -> None:
    is_english = arguments.dictionary is True  # the option was given with no file
    words, dictionary = arguments.words, None if is_english else arguments.dictionary
    output = Destination(arguments, inputs=[arguments.puzzle, words, dictionary, arguments.font])
    if (words, dictionary) == ("-", "-"):
        raise InputError(gettext("Standard input can hold the words or the dictionary, not both."))
    if arguments.puzzle == "-" and "-" in (words, dictionary):
        raise InputError(gettext("Standard input can hold the puzzle or the words, not both."))
    solution = solve(
        source_named(arguments.puzzle),
        source_named(words) if words else None,
        dictionary=source_named(dictionary) if dictionary else is_english,
        **keywords(arguments, SolveOptions),
    )
    if arguments.format == "link":
        file = output.links_file([solution.puzzle])
    elif output.format == "json":
        file = output.text_file(solution.to_json())
    elif output.format == "txt" and arguments.format != "puzzle":
        file = output.text_file(str(solution))
    else:
        file = solution.puzzle.export(output.format, **output.options)
    output.write(file, solution.notes)
