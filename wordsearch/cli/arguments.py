"""The command's arguments. An option has the name of the library's keyword, and no default."""

import argparse
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, NoReturn, get_args

from wordsearch import __version__
from wordsearch.cli import values
from wordsearch.cli.paper_arguments import add_front_matter, add_paper
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import listed
from wordsearch.formats.address import base_url
from wordsearch.library import options

USUAL_PORT = 8000
_FORMATS = ["text", "json", "csv", "link", "pdf", "html", "svg", "zip"]


class _Parser(ArgumentParser):
    """Reports a bad argument in one line, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(
            gettext("{problem} (see {command} --help)", problem=message, command=self.prog)
        )


def parser() -> ArgumentParser:
    """Build the parser of `wordsearch` and its six commands."""
    top = _Parser(prog="wordsearch", description=gettext("Solve, make and play word searches."))
    top.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = top.add_subparsers(required=True, dest="command", metavar="COMMAND")
    make = commands.add_parser(
        "make",
        help=gettext("make puzzles from a word list"),
        usage="wordsearch make (WORDS | --theme NAME | --pictures NAME | --book --group NAME) "
        "[OPTION ...]",
        description=gettext("For example: wordsearch make words.txt --level easy --output a.pdf"),
    )
    _add_making(make)
    _add_pictures(make)
    _add_output(make, _FORMATS)
    add_paper(make)
    add_front_matter(make)
    _add_reading(make, has_books=True)

    solve = commands.add_parser(
        "solve",
        help=gettext("find a puzzle's words and leftover letters"),
        usage="wordsearch solve PUZZLE [OPTION ...]",
    )
    _add_solving(solve)
    _add_output(solve, [*_FORMATS, "puzzle"])
    add_paper(solve)
    _add_reading(solve, has_books=False)

    themes = commands.add_parser("themes", help=gettext("list or search the built-in themes"))
    _add_theme_search(themes)
    pictures = commands.add_parser("pictures", help=gettext("list the picture themes"))
    pictures.add_argument("--language", metavar="CODE", help=gettext("such as de; default: en"))

    serve = commands.add_parser("serve", help=gettext("serve the site on this machine"))
    serve.add_argument(
        "--port", type=int, metavar="N", help=gettext("default: 8000, or any free port")
    )
    serve.add_argument("--no-open", action="store_true", help=gettext("do not open a browser"))
    build = commands.add_parser("build", help=gettext("write the static site into a folder"))
    build.add_argument("folder", metavar="DIR", type=Path)
    for command in (serve, build):
        _add_base_url(command)
    return top


def keywords(arguments: Namespace, kind: type) -> Any:
    """Return the options that were typed and that belong to one of the library's classes."""
    typed = {name: getattr(arguments, name, None) for name in kind.__annotations__}
    return {
        name: dict(value) if name in ("lines", "labels") else value
        for name, value in typed.items()
        if value is not None
    }


def _add_solving(command: ArgumentParser) -> None:
    command.add_argument(
        "puzzle",
        type=values.file_name,
        metavar="PUZZLE",
        help=gettext("a file, a link, or - for standard input"),
    )
    group = command.add_argument_group(gettext("the search"))
    group.add_argument(
        "--words",
        type=values.file_name,
        metavar="FILE",
        help=gettext("use this word list, not the puzzle's"),
    )
    group.add_argument(
        "--dictionary",
        nargs="?",
        const=True,
        type=values.file_name,
        metavar="FILE",
        help=gettext("list every word of a dictionary that the grid holds (default: English)"),
    )
    add = group.add_argument
    rules = get_args(options.RuleName)
    add("--rule", choices=rules, help=gettext("default: the puzzle's own, else eight"))
    add("--min-length", type=values.number, metavar="N", help=gettext("leave out shorter words"))
    add("--language", metavar="CODE", help=gettext("such as de; default: the puzzle's own"))

    add = command.add_argument_group(gettext("a board whose words use every cell")).add_argument
    add(
        "--every-cell",
        action="store_true",
        default=None,
        help=gettext(
            "guess its words from the dictionary; the rule is boggle unless you say snake"
        ),
    )
    words: dict[str, Any] = {"type": values.words, "action": "extend", "metavar": "WORD,…"}
    add("--keep", **words, help=gettext("words that you are sure of"))
    add("--reject", **words, help=gettext("words that you know are wrong"))
    add("--reveal", type=values.number, metavar="N", help=gettext("show only the N surest words"))


def _add_making(command: ArgumentParser) -> None:
    command.add_argument(
        "words",
        nargs="?",
        type=values.file_name,
        metavar="WORDS",
        help=gettext("a word list, or - for standard input"),
    )
    add = command.add_argument_group(gettext("the puzzle")).add_argument
    add(
        "--theme",
        action="append",
        metavar="NAME",
        help=gettext("a built-in list, such as space; with --book it may be repeated"),
    )
    add("--title", type=values.text, metavar="TEXT", help=gettext("default: the list's own"))
    add(
        "--language",
        metavar="CODE",
        help=gettext("such as de: it sets the spelling, the filler and the wording of sheets"),
    )
    add("--size", type=values.size, help=gettext("N, ROWSxCOLS, smallest or auto (the default)"))
    levels = [*get_args(options.Level), "rising"]
    add("--level", choices=levels, help=gettext("default: classic; rising is for a book"))
    add(
        "--rule",
        choices=get_args(options.RuleName),
        help=gettext("default: eight, or boggle with --every-cell"),
    )
    add(
        "--directions",
        type=values.directions,
        metavar="LR,TD,…",
        help=gettext("in place of the level's: some of LR RL TD BU DR DL UR UL"),
    )
    shapes = get_args(options.Shape)
    shape_help = gettext("one of {names}", names=listed(shapes, len(shapes)))
    add("--shape", choices=shapes, metavar="NAME", help=shape_help)
    add(
        "--message", type=values.text, metavar="TEXT", help=gettext("what the unused letters spell")
    )
    switch: dict[str, Any] = {"action": "store_true", "default": None}
    add("--allow-filler", **switch, help=gettext("filler may lie between its letters"))
    add("--pick", type=values.number, metavar="N", help=gettext("use only N of the words"))
    add("--lower-case", **switch, help=gettext("letter the grid in lower case"))
    add("--remove-accents", **switch, help=gettext("letter the grid without accents"))
    add("--remove-articles", **switch, help=gettext("list “der Hund”, and hide only HUND"))
    add("--seed", type=int, metavar="N", help=gettext("the same seed gives the same puzzle"))

    add = command.add_argument_group(
        gettext("an every-cell puzzle"),
        gettext(
            "The size follows from the letters. With --size, --shape, --pick, --theme or --book, "
            "words that fit exactly are chosen from the list."
        ),
    ).add_argument
    add("--every-cell", **switch, help=gettext("the words bend, and use each cell once"))
    add("--spanning", **switch, help=gettext("the first word touches two opposite sides"))

    add = command.add_argument_group(gettext("several puzzles")).add_argument
    add("--copies", type=values.number, metavar="N", help=gettext("different grids of the words"))
    add("--three-levels", action="store_true", help=gettext("the words at easy, medium and hard"))
    add("--book", action="store_true", help=gettext("a puzzle for each titled list or theme"))
    add(
        "--group",
        action="append",
        metavar="NAME",
        help=gettext("with --book: every theme of a group, or of all; may be repeated"),
    )


def _add_pictures(command: ArgumentParser) -> None:
    add = command.add_argument_group(gettext("a picture puzzle")).add_argument
    add("--pictures", metavar="NAME", help=gettext("a picture theme, such as farm"))
    add("--clues", choices=get_args(options.Clues), help=gettext("what the list shows"))
    add("--clue-language", metavar="CODE", help=gettext("translate the clues, such as into fr"))


def _add_theme_search(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "query",
        nargs="*",
        type=values.text,
        metavar="QUERY",
        help=gettext("a theme's name, to see its words; or anything to search for"),
    )
    add("--group", type=values.text, metavar="NAME", help=gettext("only the themes of this group"))
    add("--language", metavar="CODE", help=gettext("such as de; default: en"))
    add("--format", choices=["text", "json"], help=gettext("default: text"))


def _add_output(command: ArgumentParser, formats: list[str]) -> None:
    group = command.add_argument_group(gettext("the result"))
    add = group.add_argument
    add(
        "-o",
        "--output",
        type=values.file_name,
        metavar="FILE",
        help=gettext("write it here, in the suffix's format"),
    )
    add("--format", choices=formats, help=gettext("default: the suffix's, else text"))
    add("--answers", action="store_true", default=None, help=gettext("svg: mark the words"))
    _add_base_url(group)


def _add_base_url(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--base-url",
        type=_address,
        metavar="URL",
        help=gettext("the public copy of the site that links and QR codes open"),
    )


def _add_reading(command: ArgumentParser, has_books: bool) -> None:
    add = command.add_argument_group(gettext("if the input is misread")).add_argument
    add("--encoding", metavar="NAME", help=gettext("of the input, such as cp1250"))
    add("--page", metavar="N", help=gettext("the page or sheet of a document to read, or all"))
    add(
        "--columns",
        type=values.columns,
        metavar="clue,word,…",
        help=gettext(
            "what each column holds, from the left: word, clue, title, setting or nothing"
        ),
    )
    add(
        "--line",
        dest="lines",
        type=values.line,
        action="append",
        metavar="N=WHAT",
        help=gettext("what line N is: title, word, clue, row, setting or nothing; may be repeated"),
    )
    phrases = get_args(options.Phrases)
    add("--phrases", choices=phrases, help=gettext("is “cat dog” one word, or two?"))
    if has_books:
        ways = get_args(options.ListsWay)
        add("--lists", choices=ways, help=gettext("with --book: is each list a column, or a row?"))


def _address(typed: str) -> str:
    try:
        return base_url(values.text(typed))
    except InputError as error:
        raise argparse.ArgumentTypeError(error) from error
