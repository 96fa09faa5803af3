"""`wordsearch make`."""

import random
from argparse import Namespace
from dataclasses import replace

from wordsearch.cli.choices import read_as_told, tell_account
from wordsearch.cli.output import print_book, print_puzzles
from wordsearch.cli.site import built_site
from wordsearch.cli.sources import notice, read_text
from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import LEVELS, Recipe, Remedy
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine.make import sets
from wordsearch.engine.make.books import make_book
from wordsearch.engine.make.maker import make, repeated_words, short_words
from wordsearch.reader.book_recipes import book_recipes
from wordsearch.reader.books import read_book
from wordsearch.reader.puzzles import read_word_source
from wordsearch.render import phrases


def run(arguments: Namespace) -> None:
    if (arguments.copies > 1 or arguments.book) and arguments.format in ("svg", "csv"):
        raise InputError(gettext("--format {name} holds one puzzle.", name=arguments.format))
    if arguments.book and arguments.copies > 1:
        raise InputError(gettext("A book has one puzzle for each list: leave out --copies."))
    if arguments.lists and not arguments.book:
        raise InputError(gettext("--lists is for a book: add --book."))
    wanted = Wanted.BOOK if arguments.book else Wanted.WORDS
    text = read_text(arguments.words, arguments.encoding, wanted, arguments.page)
    recipe = _recipe(arguments)
    offensive = (built_site() / "data" / "offensive.txt").read_text("utf-8")
    if arguments.book:
        _make_book(text, recipe, offensive, arguments)
    else:
        _make_from_list(text, recipe, offensive, arguments)


def _make_book(text: str, recipe: Recipe, offensive: str, arguments: Namespace) -> None:
    book = read_as_told(read_book, text, arguments)
    made = finish(make_book(book_recipes(book.lists, recipe), offensive))
    puzzles, problems = made.puzzles, made.problems
    if not puzzles:
        raise DoesNotFit(" ".join([gettext("No list could be made."), str(problems[0])]))
    tell_account(book)
    for problem in problems:
        notice(str(problem))
    print_book(arguments.title or book.title, puzzles, arguments)


def _make_from_list(text: str, recipe: Recipe, offensive: str, arguments: Namespace) -> None:
    words = read_as_told(read_word_source, text, arguments)
    recipe = replace(
        recipe, words=words.words, clues=words.clues, title=recipe.title or words.title
    )
    try:
        puzzle = finish(make(recipe, offensive))
    except DoesNotFit as error:
        raise DoesNotFit(" ".join([error.reason, *map(_offer, error.remedies)])) from error
    puzzles = finish(sets.class_set(puzzle, recipe, arguments.copies, offensive))
    tell_account(words)
    notice(phrases.repeated([*words.repeats, *repeated_words(recipe)]))
    notice(phrases.too_short(short_words(recipe)))
    print_puzzles(puzzles, arguments)


def _offer(remedy: Remedy) -> str:
    """Say what works, with the options that ask for it."""
    options = []
    if remedy.pick:
        options.append(f"--pick {remedy.pick}")
    if remedy.size:
        size = remedy.size if remedy.size == "auto" else "{}x{}".format(*remedy.size)
        options.append(f"--size {size}")
    if remedy.allow_filler:
        options.append("--allow-filler")
    if remedy.rectangle:
        options.append(gettext("without --shape"))
    return gettext("{promise} ({options}).", promise=remedy.promise, options=" ".join(options))


def _recipe(arguments: Namespace) -> Recipe:
    level = LEVELS[arguments.level]
    return Recipe(
        (),
        title=" ".join(arguments.title.split()),
        rule=Rule(arguments.rule),
        directions=arguments.directions or level.directions,
        overlap=level.overlap,
        decoys=level.decoys,
        size=arguments.size,
        shape=arguments.shape or "",
        message=arguments.message,
        filler_after_message=arguments.allow_filler,
        lower_case=arguments.lower_case,
        remove_accents=arguments.remove_accents,
        pick=arguments.pick or 0,
        seed=random.randrange(10**9) if arguments.seed is None else arguments.seed,
    )
