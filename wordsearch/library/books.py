"""`book`: many lists, or puzzles that are made already, bound as one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, Unpack

from wordsearch.core import errors
from wordsearch.core.built_site import load_translations, offensive_words
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import BOOK_LEVELS, RISING
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import quoted
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine.make.books import MadeBook, make_book
from wordsearch.engine.make.maker import repeated_words
from wordsearch.engine.make.set_refusals import LeftOutOfBook, NoListMade, SeveralLeftOut
from wordsearch.library import checks
from wordsearch.library.book_lists import BookList, lists_in_text, lists_in_values
from wordsearch.library.checked_options import Given, checked, only
from wordsearch.library.kind_options import check_kind
from wordsearch.library.making import recipe_without_words
from wordsearch.library.naming import as_typed
from wordsearch.library.notes import Note, warn_of
from wordsearch.library.options import BookOptions, FrontOptions, PaperOptions, Source, Words
from wordsearch.library.paper_options import fonts_of, has_qr_codes, page_setup
from wordsearch.library.puzzle import Puzzle
from wordsearch.library.puzzle_sets import Book
from wordsearch.library.refusals import DoesNotFit, OptionError, with_keywords
from wordsearch.library.saved import saved_puzzles
from wordsearch.library.sources import is_source, text_of
from wordsearch.library.theme_lists import with_language_of
from wordsearch.library.word_lists import refuse_lone_name
from wordsearch.paper.layout.books import largest_grid
from wordsearch.paper.page_setup import FrontMatter
from wordsearch.reader import opened
from wordsearch.reader.book_recipes import book_recipes
from wordsearch.reader.exact.saved_sets import is_saved
from wordsearch.render.omissions import typed_twice

Lists = Mapping[str, Words | BookList] | Iterable[Words | BookList] | Iterable[Puzzle] | Source


def book(source: Lists, /, **options: Unpack[BookOptions]) -> Book:
    """Make a book: its front matter, a page for each puzzle, and then the keys.

    source: a dict of `title: words`; a text or a file of titled lists; or puzzles of your own,
        made already or saved as JSON, text or links, whose grids are kept.
        A `BookList` gives one list its own level, shape or message.
        Any of `themes()` is a list, and in a classic book has its own message unless you give one.
    level: as for `make`, or "rising"
    title, subtitle, author, year, copyright, instructions, contents: the front matter
    language: a code such as "de", for every list and for the book's own wording. Puzzles that
        are made already keep theirs, and without it the book has the language of most of them.
    type_size: of every list, in points. The grids are made small enough to keep it, so give the
        paper options of `save` here; the book remembers them.

    The other options are those of `make`. A list that gives no puzzle is left out, with a warning.
    """
    given = checked(options, BookOptions, level=checks.one_of(BOOK_LEVELS))
    if given.get("name_line"):
        raise checks.refusal("name_line", gettext("A book’s pages have none."))
    if is_source(source):
        made = _of_source(source, given)
    elif isinstance(source, Mapping):
        made = _of_values(source, given)
    else:
        items = checks.list_of(lambda _, item: item)("source", source)
        if any(isinstance(item, Puzzle) for item in items):
            made = _of_puzzles(items, given)
        else:
            made = _of_values(items, given)
    warn_of(made.notes)
    return made


def _of_values(values: Mapping[Any, Any] | Sequence[Any], given: Given) -> Book:
    lists = values.values() if isinstance(values, Mapping) else values
    words = [one.words if isinstance(one, BookList) else one for one in lists]
    given, of_language = with_language_of(words, given)
    text, notes = lists_in_values(values, given)
    return _of_lists(text, [*of_language, *notes], given)


def _of_source(source: object, given: Given) -> Book:
    refuse_lone_name(source)
    text = text_of(source, Wanted.BOOK, given)
    if not finish(is_saved(text.text)):
        return _of_lists(*lists_in_text(text, given), given)
    puzzles = saved_puzzles(text)
    kept = ngettext(
        "Read as: {count:,} finished puzzle, whose grid is kept.",
        "Read as: {count:,} finished puzzles, whose grids are kept.",
        len(puzzles),
    )
    unused = {name: value for name, value in given.items() if name not in ("encoding", "page")}
    return _of_puzzles(puzzles, unused, [*puzzles.notes, Note(kept, is_warning=False)])


def _of_puzzles(puzzles: Iterable[Any], given: Given, notes: Iterable[Note] = ()) -> Book:
    paper, front = only(PaperOptions, given), only(FrontOptions, given)
    for option, value in given.items():
        if option not in (*paper, *front, "title", "language"):
            sentence = gettext(
                "{option} cannot apply to puzzles that are made already.",
                option=as_typed(**{option: value}),
            )
            raise OptionError(sentence, option)
    return Book(puzzles, _front_matter("", given), paper, notes)


def _of_lists(text: opened.Book, notes: list[Note], given: Given) -> Book:
    check_kind(given)  # while a rising level is still there to be named
    is_rising = given.get("level") == RISING
    if is_rising and "directions" in given:
        raise checks.refusal("directions", gettext("A rising level chooses these for itself."))
    base = recipe_without_words(given | {"level": "classic"} if is_rising else given)
    load_translations(base.language)  # the length of its labels decides the room for grids
    recipes = book_recipes(text.lists, base, is_rising)
    setup, fonts = page_setup(given, is_book=True), fonts_of(given)
    largest = partial(largest_grid, setup=setup, fonts=fonts, has_qr=has_qr_codes(given))
    made = finish(make_book(recipes, offensive_words(), largest))
    if not made.puzzles:
        raise _nothing_made(made)

    repeats = [word for listed in text.lists for word in listed.repeats]
    repeats += [word for recipe in recipes for word in repeated_words(recipe)]
    remarks = [typed_twice(repeats), *map(str, made.problems)]
    if short_lists := sum(len(recipe.words) < recipe.pick for recipe in recipes):
        remarks.append(
            ngettext(
                "{count:,} list has too few words for {option}, so all of its words are used.",
                "{count:,} lists have too few words for {option}, so all of their words are used.",
                short_lists,
                option=as_typed(pick=base.pick),
            )
        )
    return Book(
        map(Puzzle, made.puzzles),
        _front_matter(text.title, given),
        only(PaperOptions, given),
        notes=[*notes, *map(Note, filter(None, remarks))],
        left_out=[one.title for index, one in enumerate(recipes) if index not in made.by_list],
        seed=base.seed,
    )


def _front_matter(own_title: str, given: Given) -> FrontMatter:
    front = FrontMatter(**only(FrontOptions, given))
    title = " ".join(given.get("title", "").split()) or own_title
    year, language = front.year or date.today().year, given.get("language", "")
    return replace(front, title=title, year=year, language=language)


def _nothing_made(made: MadeBook) -> DoesNotFit:
    """Give every reason or, if there is only one, the remedies that suit all the lists."""
    match made.problems:
        case [SeveralLeftOut(refusals=[first, *_]) as several]:
            remedies = several.remedies
        case [LeftOutOfBook(cause=errors.DoesNotFit() as cause) as first]:
            remedies = list(cause.remedies)
        case _:
            return DoesNotFit(str(NoListMade(made.problems)))
    reason = first.cause.reason if isinstance(first.cause, errors.DoesNotFit) else str(first.cause)
    example = errors.InputError(checks.about(quoted(first.title), reason))
    return with_keywords(errors.DoesNotFit(NoListMade([example]), remedies))
