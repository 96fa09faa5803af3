"""`wordsearch make`."""

from argparse import Namespace

from wordsearch.catalogue import Theme
from wordsearch.cli.arguments import keywords
from wordsearch.cli.output import Destination
from wordsearch.cli.streams import source_named
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.library.checked_options import Given, checked_language
from wordsearch.library.exporting import PAGE_FORMATS, check_format_holds, no_effect
from wordsearch.library.making import class_set, three_levels
from wordsearch.library.naming import as_typed, named
from wordsearch.library.options import BookOptions, FrontOptions, MakeOptions
from wordsearch.library.puzzle_sets import PuzzleSet
from wordsearch.library.theme_lists import theme_named, themes

_EVERY_GROUP = "all"
_SIZING_OPTIONS = (
    *("paper", "style", "type_size", "font", "early_reader"),
    *("capitals", "answer_lines", "labels"),
)


def run(arguments: Namespace) -> None:
    output = Destination(arguments, inputs=[arguments.words, arguments.font])
    front: Given = keywords(arguments, FrontOptions)
    _check_they_go_together(arguments, front)
    copies = 1 if arguments.copies is None else arguments.copies
    check_format_holds(
        output.format, is_several=copies > 1 or arguments.book or arguments.three_levels
    )

    puzzles = _puzzles(arguments, copies)
    if arguments.book:  # it keeps these, and in any format they decide the size of its grids
        for option in _SIZING_OPTIONS:
            output.options.pop(option, None)
    if arguments.format == "link":
        file = output.links_file(puzzles)
    else:
        file = puzzles.export(output.format, **output.options)
    unused = () if output.format in PAGE_FORMATS else no_effect([*front])
    output.write(file, [*puzzles.notes, *unused])


def _puzzles(arguments: Namespace, copies: int) -> PuzzleSet:
    if arguments.book:
        from wordsearch.library.books import book  # its layout is slow to import

        lists = _themes(arguments) if arguments.words is None else source_named(arguments.words)
        return book(lists, **keywords(arguments, BookOptions))
    words = None if arguments.words is None else source_named(arguments.words)
    options = keywords(arguments, MakeOptions)
    if arguments.theme:
        options["theme"] = arguments.theme[0]
    make_several = three_levels if arguments.three_levels else class_set
    return make_several(words, copies=copies, **options)


def _themes(arguments: Namespace) -> list[Theme]:
    """List the themes that were named, and then those of the groups, each once."""
    language = checked_language(arguments.language)
    chosen = [theme_named(name, language) for name in arguments.theme or ()]
    for group in arguments.group or ():
        wanted = None if group.casefold() == _EVERY_GROUP else group
        chosen += themes(group=wanted, language=language).values()
    return list(dict.fromkeys(chosen))


def _check_they_go_together(arguments: Namespace, front: Given) -> None:
    if arguments.book and (arguments.pictures or arguments.clues or arguments.clue_language):
        raise InputError(gettext("A picture theme makes one puzzle: leave out --book."))
    is_built_in = bool(arguments.theme or arguments.group)
    if (arguments.words is None) != is_built_in and arguments.pictures is None:
        raise InputError(gettext("Give either a file of WORDS, or --theme NAME or --group NAME."))
    if arguments.book:
        if arguments.copies not in (None, 1):
            raise InputError(gettext("A book has one puzzle for each list: leave out --copies."))
        if arguments.three_levels:
            raise InputError(gettext("A book cannot have --three-levels."))
        return
    if len(arguments.theme or ()) > 1:
        raise InputError(gettext("Several themes make a book: add --book."))
    book_options = (*front, "lists", "type_size", "group")
    for_books = [named(name) for name in book_options if _has(arguments, name)]
    if arguments.level == "rising":
        for_books.append(as_typed(level="rising"))
    if for_books:
        raise InputError(gettext("{option} is for a book: add --book.", option=for_books[0]))
    if arguments.three_levels and (arguments.every_cell or arguments.spanning):
        raise InputError(
            gettext("An every-cell puzzle has no levels: use --copies in place of --three-levels.")
        )
    if arguments.three_levels and (_has(arguments, "level") or _has(arguments, "directions")):
        raise InputError(gettext("--three-levels takes the place of --level and --directions."))


def _has(arguments: Namespace, option: str) -> bool:
    return getattr(arguments, option) is not None
