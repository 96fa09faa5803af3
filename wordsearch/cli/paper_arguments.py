"""The options that say how pages look, and what stands at the front of a book."""

from argparse import ArgumentParser, BooleanOptionalAction
from pathlib import Path
from typing import Any, get_args

from wordsearch.cli import values
from wordsearch.core.sentences import gettext
from wordsearch.library import options
from wordsearch.paper.page_setup import KEYS_TO_A_PAGE, PAPERS, usual_labels


def add_paper(command: ArgumentParser) -> None:
    group = command.add_argument_group(gettext("pages and pictures"))
    add = group.add_argument
    add("--paper", type=str.lower, choices=PAPERS, help=gettext("default: a4, or 6x9 for a book"))
    style = group.add_mutually_exclusive_group()
    styles = get_args(options.StyleName)
    style.add_argument("--style", choices=styles, help=gettext("default: newspaper"))
    style.add_argument(
        "--large-print",
        dest="style",
        action="store_const",
        const="large-print",
        help=gettext("short for --style large-print"),
    )
    on_or_off: dict[str, Any] = {"action": BooleanOptionalAction}
    add("--early-reader", **on_or_off, help=gettext("letters as children write them"))
    add("--grid-lines", **on_or_off, help=gettext("lines between the cells"))
    add("--name-line", **on_or_off, help=gettext("a line for the name and the date"))
    switch: dict[str, Any] = {"action": "store_true", "default": None}
    add("--sort-list", **switch, help=gettext("list the words in alphabetical order"))
    add("--capitals", **switch, help=gettext("list the words in capitals"))
    add("--answer-lines", **switch, help=gettext("a line to write on after each clue"))
    keys_help = gettext("answer keys to a page; default: 1, or 4 for a book")
    add("--keys", type=int, choices=KEYS_TO_A_PAGE, help=keys_help)
    add("--key-style", choices=get_args(options.KeyStyleName), help=gettext("default: shaded"))
    add("--qr-hints", **switch, help=gettext("allow hints in the game that a QR code opens"))
    add("--font", type=Path, metavar="FILE", help=gettext("for a script that has no font here"))
    add(
        "--label",
        dest="labels",
        type=values.label,
        action="append",
        metavar="NAME=TEXT",
        help=gettext("reword a label: {names}", names=", ".join(usual_labels())),
    )


def add_front_matter(command: ArgumentParser) -> None:
    add = command.add_argument_group(gettext("with --book")).add_argument
    text: dict[str, Any] = {"type": values.text, "metavar": "TEXT"}
    add("--subtitle", **text, help=gettext("for the title page"))
    add("--author", **text, help=gettext("for the title page and the copyright notice"))
    add("--year", type=values.number, metavar="N", help=gettext("for the copyright notice"))
    add("--copyright", **text, help=gettext("in place of the usual notice"))
    add("--instructions", **text, help=gettext("in place of the usual text on how to play"))
    add("--contents", action=BooleanOptionalAction, help=gettext("a table of contents"))
    size_help = gettext("in points; default: 12, or 18 in large print")
    add("--type-size", type=values.number, metavar="N", help=size_help)
