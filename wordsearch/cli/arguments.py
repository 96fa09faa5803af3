"""The command's arguments."""

import argparse
import re
import sys
from pathlib import Path
from typing import NoReturn

from wordsearch.core.errors import InputError
from wordsearch.core.recipe import LEVELS, Size
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext
from wordsearch.core.shapes import SHAPES
from wordsearch.formats.address import base_url
from wordsearch.reader.account import ListsRun, Role
from wordsearch.render.paper.page_setup import PAPERS, usual_labels

_RULES = [rule.value for rule in Rule]
_LINE_ROLES = (Role.TITLE, Role.WORD, Role.ROW, Role.PASSED_OVER)
_COLUMN_ROLES = (Role.WORD, Role.CLUE, Role.TITLE, Role.PASSED_OVER)


class _Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(
            gettext("{problem} (see {command} --help)", problem=message, command=self.prog)
        )


def parser() -> argparse.ArgumentParser:
    """Build the parser of `wordsearch` and its four commands."""
    top = _Parser(prog="wordsearch", description=gettext("Solve, make and play word searches."))
    commands = top.add_subparsers(required=True, dest="command", metavar="COMMAND")
    serve = commands.add_parser("serve", help=gettext("serve the site on this machine"))
    serve.add_argument(
        "--port", type=int, metavar="N", help=gettext("default: 8000, or any free port")
    )
    serve.add_argument("--no-open", action="store_true", help=gettext("do not open a browser"))
    build = commands.add_parser("build", help=gettext("write the static site into a folder"))
    build.add_argument("folder", metavar="DIR", type=Path)
    solve = commands.add_parser("solve", help=gettext("find a puzzle's words and leftover letters"))
    _add_solving(solve)
    make = commands.add_parser("make", help=gettext("make puzzles from a word list"))
    _add_making(make)
    for command in (serve, build, solve, make):
        command.add_argument(
            "--base-url",
            type=_address,
            metavar="URL",
            help=gettext("the public copy of the site that links and QR codes open"),
        )
    _add_choices(solve, has_books=False)
    _add_choices(make, has_books=True)
    _add_files(solve, ["text", "json", "csv", "puzzle", "link", "html", "svg"])
    _add_files(make, ["text", "json", "csv", "link", "html", "svg"])
    return top


def _add_solving(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("puzzle", metavar="PUZZLE", help=gettext("a file, a link, or - for standard input"))
    source = command.add_mutually_exclusive_group()
    source.add_argument(
        "--words", metavar="FILE", help=gettext("use this word list, not the puzzle's")
    )
    source.add_argument(
        "--dictionary",
        nargs="?",
        const="",
        metavar="FILE",
        help=gettext("list every word of a dictionary that the grid holds (default: English)"),
    )
    add("--rule", choices=_RULES, help=gettext("default: the puzzle's own, else eight"))
    add("--min-length", type=_positive, metavar="N", help=gettext("leave out shorter words"))


def _add_making(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("words", metavar="WORDS", help=gettext("a word list, or - for standard input"))
    add(
        "--size",
        type=_size,
        default="auto",
        help=gettext("N, ROWSxCOLS, smallest or auto (the default)"),
    )
    add("--rule", choices=_RULES, default="eight")
    add("--level", choices=list(LEVELS), default="classic")
    add(
        "--directions", type=_directions, metavar="LR,TD,…", help=gettext("in place of the level's")
    )
    add(
        "--message",
        type=_text,
        default="",
        metavar="TEXT",
        help=gettext("what the unused letters spell"),
    )
    add("--allow-filler", action="store_true", help=gettext("filler may follow the message"))
    add("--shape", choices=list(SHAPES))
    add("--title", type=_text, default="", metavar="TEXT")
    add("--pick", type=_positive, metavar="N", help=gettext("use only N of the words"))
    add("--lower-case", action="store_true")
    add("--remove-accents", action="store_true")
    add("--seed", type=int, metavar="N", help=gettext("the same seed gives the same puzzle"))
    add(
        "--copies",
        type=_positive,
        default=1,
        metavar="N",
        help=gettext("different grids of the words"),
    )
    add("--book", action="store_true", help=gettext("WORDS holds many titled lists"))


def _add_choices(command: argparse.ArgumentParser, has_books: bool) -> None:
    add = command.add_argument_group(gettext("if the input is misread")).add_argument
    add(
        "--columns",
        type=_columns,
        default=(),
        metavar="clue,word,…",
        help=gettext("what each column holds, from the left: word, clue, title or nothing"),
    )
    add(
        "--line",
        type=_line,
        action="append",
        default=[],
        metavar="N=WHAT",
        help=gettext("what line N is: title, word, row or nothing; may be repeated"),
    )
    add("--phrases", choices=["whole", "split"], help=gettext("is “cat dog” one word, or two?"))
    command.set_defaults(lists=None)
    if has_books:
        add(
            "--lists",
            choices=[way.value for way in ListsRun],
            help=gettext("with --book: is each list a column, or a row?"),
        )


def _add_files(command: argparse.ArgumentParser, formats: list[str]) -> None:
    command.add_argument("--encoding", metavar="NAME", help=gettext("of the input, such as cp1250"))
    command.add_argument(
        "--page",
        type=str.lower,
        default="",
        metavar="N",
        help=gettext("the page or sheet of a document to read, or all"),
    )
    command.add_argument("--format", choices=formats, default="text")
    add = command.add_argument_group(gettext("with --format html or svg")).add_argument
    add("--answers", action="store_true", help=gettext("svg: outline the words"))
    add(
        "--paper",
        type=str.lower,
        choices=list(PAPERS),
        help=gettext("default: a4, or 6x9 for a book"),
    )
    add("--keys", type=int, choices=[0, 1, 4], help=gettext("answer keys to a page"))
    add("--large-print", action="store_true")
    add(
        "--qr-hints",
        action="store_true",
        help=gettext("allow hints in the game that a QR code opens"),
    )
    add("--no-name-line", action="store_true")
    add(
        "--label",
        type=_label,
        action="append",
        default=[],
        metavar="NAME=TEXT",
        help=gettext("reword a label"),
    )


def _text(text: str) -> str:
    """Refuse bytes that Python could not decode, which it passes on as lone surrogates."""
    if re.search("[\udc80-\udcff]", text):
        encoding = sys.getfilesystemencoding()
        raise argparse.ArgumentTypeError(
            gettext("is not text in this terminal’s encoding, {encoding}", encoding=encoding)
        )
    return text


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(gettext("must be a whole number from 1"))
    return int(text)


def _size(text: str) -> Size | str:
    if text in ("auto", "smallest"):
        return text
    if not (match := re.fullmatch(r"(\d+)(?:\s*[xX×]\s*(\d+))?", text)):
        raise argparse.ArgumentTypeError(gettext("must be N, ROWSxCOLS, smallest or auto"))
    return int(match[1]), int(match[2] or match[1])


def _directions(text: str) -> tuple[Direction, ...]:
    names = text.upper().replace(",", " ").split()
    if not names or not Direction.__members__.keys() >= set(names):
        raise argparse.ArgumentTypeError(
            gettext("must be some of {names}", names=",".join(Direction.__members__))
        )
    return tuple(Direction[name] for name in names)


def _columns(text: str) -> tuple[Role, ...]:
    names = [name.strip() for name in text.lower().split(",")]
    if not set(names) <= set(_COLUMN_ROLES):
        raise argparse.ArgumentTypeError(
            gettext("each must be one of {names}", names=", ".join(_COLUMN_ROLES))
        )
    if Role.WORD not in names:
        raise argparse.ArgumentTypeError(gettext("one column must be word"))
    if names.count(Role.CLUE) > 1 or names.count(Role.TITLE) > 1:
        raise argparse.ArgumentTypeError(gettext("only one column can be clue, and one title"))
    return tuple(map(Role, names))


def _line(text: str) -> tuple[int, Role]:
    number, _, name = text.lower().partition("=")
    if not number.isdecimal() or int(number) < 1 or name not in _LINE_ROLES:
        raise argparse.ArgumentTypeError(
            gettext(
                "must be a line’s number, then = and one of {names}", names=", ".join(_LINE_ROLES)
            )
        )
    return int(number), Role(name)


def _label(text: str) -> tuple[str, str]:
    name, _, wording = _text(text).partition("=")
    if name not in usual_labels():
        raise argparse.ArgumentTypeError(
            gettext("NAME must be one of {names}", names=", ".join(usual_labels()))
        )
    return name, wording


def _address(text: str) -> str:
    try:
        return base_url(_text(text))
    except InputError as error:
        raise argparse.ArgumentTypeError(error) from error
