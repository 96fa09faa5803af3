"""Runs the command that the arguments name, and turns its failures into exit codes."""

import io
import os
import sys
import warnings
from argparse import Namespace
from collections.abc import Sequence

from wordsearch.cli import make, pictures, solve, themes
from wordsearch.cli.arguments import keywords, parser
from wordsearch.cli.streams import tell
from wordsearch.cli.values import CommandOptions
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.library.naming import naming_options
from wordsearch.library.notes import WordSearchWarning
from wordsearch.library.options import BookOptions
from wordsearch.library.refusals import DoesNotFit

DOES_NOT_FIT = 1
BAD_INPUT = 2


def run_command(argv: Sequence[str] | None) -> int:
    """Run a command, and return its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected Windows stream lacks most letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        arguments = parser().parse_args(argv)
        # The command tells the notes of its results, which hold all that the warnings say.
        quiet = warnings.catch_warnings(action="ignore", category=WordSearchWarning)
        with quiet, naming_options(CommandOptions(keywords(arguments, BookOptions))):
            _run(arguments)
        print(end="", flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        _drop_unwritten_output()
    except InputError as error:
        tell([*getattr(error, "__notes__", ()), error])
        return DOES_NOT_FIT if isinstance(error, DoesNotFit) else BAD_INPUT
    except OSError as error:
        reason = error.strerror or error  # in the system's own words
        if error.filename:
            tell([gettext("{file}: {reason}", file=error.filename, reason=reason)])
        else:
            tell([gettext("error: {reason}", reason=reason)])
        _drop_unwritten_output()
        return BAD_INPUT
    return 0


def _run(arguments: Namespace) -> None:
    if arguments.command in ("serve", "build"):
        from wordsearch.cli import site  # its web server is slow to import

        (site.serve if arguments.command == "serve" else site.build)(arguments)
    else:
        command = {"make": make, "solve": solve, "themes": themes, "pictures": pictures}
        command[arguments.command].run(arguments)


def _drop_unwritten_output() -> None:
    """Keep Python from trying to write it again on the way out, and reporting that too."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
