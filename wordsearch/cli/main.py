"""The command's arguments and exit codes."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from wordsearch.cli import site, solve
from wordsearch.core.errors import InputError
from wordsearch.core.rules import Rule
from wordsearch.formats.address import base_url

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see --help)\n")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def _add_base_url(command: argparse.ArgumentParser) -> None:
    def address(text: str) -> str:
        try:
            return base_url(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(error) from error

    help_ = "the public copy of the site that links should open"
    command.add_argument("--base-url", type=address, metavar="URL", help=help_)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="wordsearch", description="Solve, make and play word searches.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="serve the site on this machine")
    command.add_argument("--port", type=int, metavar="N", help="default: 8000, or any free port")
    command.add_argument("--no-open", action="store_true", help="do not open a browser")
    _add_base_url(command)
    command.set_defaults(run=site.serve)

    command = commands.add_parser("build", help="write the static site into a folder")
    command.add_argument("folder", metavar="DIR", type=Path)
    _add_base_url(command)
    command.set_defaults(run=site.build)

    command = commands.add_parser("solve", help="find a puzzle's words and leftover letters")
    command.add_argument("puzzle", metavar="PUZZLE", help="a file, a link, or - for standard input")
    source = command.add_mutually_exclusive_group()
    source.add_argument("--words", metavar="FILE", help="use this word list, not the puzzle's")
    source.add_argument(
        "--dictionary",
        nargs="?",
        const="",
        metavar="FILE",
        help="list every word of a dictionary that the grid holds (default: English)",
    )
    rules = [rule.value for rule in Rule]
    command.add_argument("--rule", choices=rules, help="default: the puzzle's own, else eight")
    command.add_argument(
        "--min-length",
        type=positive,
        metavar="N",
        help="leave out shorter words (default: 3 with --dictionary, else 1)",
    )
    command.add_argument("--format", choices=["text", "json", "link"], default="text")
    _add_base_url(command)
    command.set_defaults(run=solve.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a redirected Windows stream lacks most letters
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except InputError as error:
        return _fail(str(error), BAD_INPUT)
    except OSError as error:
        return _fail(f"{error.filename or 'error'}: {error.strerror or error}", BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _fail(message: str, code: int) -> int:
    print(f"wordsearch: {message}", file=sys.stderr)
    return code
