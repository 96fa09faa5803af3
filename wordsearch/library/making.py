"""`make`, `class_set` and `three_levels`: puzzles of one list."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Unpack

from wordsearch.catalogue import Theme
from wordsearch.core import errors
from wordsearch.core import puzzle as core
from wordsearch.core.built_site import offensive_words
from wordsearch.core.jobs import finish
from wordsearch.core.limits import MAX_GAME_WORDS, MAX_LEVEL_COPIES, MAX_SHEETS
from wordsearch.core.puzzle import recipe_of
from wordsearch.core.recipe import Recipe, at_level
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine.make import maker, sets
from wordsearch.engine.make.refusals import TooManyWordsToHide
from wordsearch.engine.make.set_refusals import UnchosenWords
from wordsearch.library.checked_options import Given, checked
from wordsearch.library.checks import within
from wordsearch.library.kind_options import check_kind
from wordsearch.library.naming import as_typed, named
from wordsearch.library.notes import Note, warn_of
from wordsearch.library.options import MakeOptions, ThreeLevelsOptions, Words
from wordsearch.library.picture_lists import list_of_pictures, with_picture_defaults
from wordsearch.library.puzzle import Puzzle
from wordsearch.library.puzzle_sets import PuzzleSet
from wordsearch.library.refusals import OptionError, with_keywords
from wordsearch.library.theme_lists import level_of_theme, with_language_of
from wordsearch.library.word_lists import word_list, words_or_theme
from wordsearch.render.made import guessed_language, inside_other_words, too_short_words
from wordsearch.render.omissions import typed_twice


def make(words: Words | None = None, **options: Unpack[MakeOptions]) -> Puzzle:
    """Make a puzzle in which each word occurs exactly once, or raise `DoesNotFit`.

    words: a list, a dict of `word: clue`, a text as it was typed, or a file
    theme: the name or id of one of `themes()`, in place of words; it gives 16 unless you `pick`.
        With `language`, it is one of that language's themes
    pictures: the id of one of `picture_themes()`, in place of words; it gives 12 unless you `pick`
    clues, clue_language: with `pictures`, what the list shows, and the language of translations
    size: N, (rows, columns), "smallest" or "auto"
    level: "easy", "medium", "classic" (the default) or "hard"; a first readers' theme is easy
    directions: such as ["LR", "TD"], in place of the level's
    rule: "four", "eight" (the default), "snake" or "boggle"
    every_cell: the words bend and use each cell once; the rule is then "boggle" or "snake"
    spanning: with `every_cell`, the first word touches two opposite sides
    shape: such as "heart"
    message: what the unused letters spell; with `allow_filler`, others lie between
    pick: use only so many of the words
    language: a code such as "de"; it sets the spelling, the filler and the wording of sheets
    title, lower_case, remove_accents: how it is headed and lettered
    remove_articles: list "der Hund", and hide only HUND
    seed: the same seed gives the same puzzle; the default is a random one
    encoding, page, columns, lines, phrases: how to read a text or a file
    """
    made, notes = _made_with_notes(words, checked(options, MakeOptions))
    warn_of(notes)
    return Puzzle(made, notes)


def class_set(
    words: Words | None = None, *, copies: int, **options: Unpack[MakeOptions]
) -> PuzzleSet:
    """Make different grids of the same words and size. The options are those of `make`."""
    copies = within(1, MAX_SHEETS)("copies", copies)
    first, notes = _made_with_notes(words, checked(options, MakeOptions))
    with _remedies_as_keywords():
        made = finish(sets.class_set(first, recipe_of(first), copies, offensive_words()))
    warn_of(notes)
    return PuzzleSet(map(Puzzle, made), notes)


def three_levels(
    words: Words | None = None, *, copies: int = 1, **options: Unpack[ThreeLevelsOptions]
) -> PuzzleSet:
    """Make `copies` easy grids of one list, then as many medium ones, and as many hard ones."""
    copies = within(1, MAX_LEVEL_COPIES)("copies", copies)
    recipe, notes = _recipe_and_notes(words, checked(options, ThreeLevelsOptions))
    with _remedies_as_keywords():
        made = finish(sets.level_set(recipe, copies, offensive_words()))
    warn_of(notes)
    return PuzzleSet(map(Puzzle, made), (*notes, *_echo_notes(made[0])))


def recipe_without_words(given: Given) -> Recipe:
    check_kind(given)
    every_cell = given.get("every_cell", False)
    recipe = Recipe(
        (),
        title=" ".join(given.get("title", "").split()),
        rule=Rule(given.get("rule", Rule.BOGGLE if every_cell else Rule.EIGHT)),
        size=given.get("size", "auto"),
        shape=given.get("shape", ""),
        message=given.get("message", ""),
        filler_after_message=given.get("allow_filler", False),
        lower_case=given.get("lower_case", False),
        remove_accents=given.get("remove_accents", False),
        remove_articles=given.get("remove_articles", False),
        pick=given.get("pick", 0),
        seed=given["seed"] if "seed" in given else random.randrange(10**9),
        every_cell=every_cell,
        spanning=given.get("spanning", False),
        language=given.get("language", ""),
    )
    recipe = at_level(recipe, given.get("level", "classic"))
    recipe = replace(recipe, directions=given.get("directions", recipe.directions))
    if not recipe.ways:
        sentence = gettext(
            "{directions} has only diagonals, and {rule} allows none.",
            directions=as_typed(directions=[way.name for way in recipe.directions]),
            rule=as_typed(rule=recipe.rule.value),
        )
        raise OptionError(sentence, "directions", [way.name for way in recipe.rule.directions])
    return recipe


def _made_with_notes(words: object, given: Given) -> tuple[core.Puzzle, tuple[Note, ...]]:
    recipe, notes = _recipe_and_notes(words, given)
    with _remedies_as_keywords():
        if not recipe.every_cell:
            made = finish(maker.make(recipe, offensive_words()))
            return made, (*notes, *_echo_notes(made))
        made, unchosen = _every_cell(recipe, is_theme=words is None or isinstance(words, Theme))
    return made, (*notes, *([Note(str(UnchosenWords(unchosen)))] if unchosen else []))


def _echo_notes(made: core.Puzzle) -> list[Note]:
    remark = inside_other_words(maker.words_that_risk_the_message(made))
    return [Note(remark, is_warning=False)] if remark else []


def _every_cell(recipe: Recipe, is_theme: bool) -> tuple[core.Puzzle, list[str]]:
    """Return the puzzle, and the words that it goes without. Nobody can add letters to a theme."""
    from wordsearch.engine.make.every_cell.count import left_out  # slow to import
    from wordsearch.engine.make.every_cell_lists import make_of_words_that_fit

    make_it = make_of_words_that_fit if is_theme else maker.make
    made = finish(make_it(recipe, offensive_words()))
    return made, left_out(made)


def _recipe_and_notes(words: object, given: Given) -> tuple[Recipe, tuple[Note, ...]]:
    given = with_picture_defaults(words, given)
    if "pictures" in given:
        listed, notes = list_of_pictures(given), list[Note]()
    else:
        words = words_or_theme(words, given)
        listed, notes = word_list(words, given, Wanted.WORDS)
    given, of_language = with_language_of([words], given)
    if isinstance(words, Theme) and (level := level_of_theme(words, given)):
        given = given | {"level": level}
    recipe = recipe_without_words(given)
    recipe = replace(
        recipe, words=listed.words, clues=listed.clues, title=recipe.title or listed.title
    )
    if min(len(recipe.words), recipe.pick or len(recipe.words)) > MAX_GAME_WORDS:
        hint = gettext("{option} takes some at random.", option=named("pick"))
        raise OptionError(f"{TooManyWordsToHide()} {hint}", "pick")
    remarks = (
        typed_twice([*listed.repeats, *maker.repeated_words(recipe)]),
        too_short_words(maker.short_words(recipe)),
        _too_few_to_pick(recipe),
        guessed_language(maker.name_of_guessed_language(recipe)),
    )
    return recipe, (*notes, *of_language, *map(Note, filter(None, remarks)))


def _too_few_to_pick(recipe: Recipe) -> str:
    """Say so if a list has fewer words than are to be picked from it."""
    if recipe.pick <= len(recipe.words):
        return ""
    return ngettext(
        "The list has only {count:,} word, so {option} takes just that.",
        "The list has only {count:,} words, so {option} takes them all.",
        len(recipe.words),
        option=as_typed(pick=recipe.pick),
    )


@contextmanager
def _remedies_as_keywords() -> Iterator[None]:
    try:
        yield
    except errors.DoesNotFit as refusal:
        raise with_keywords(refusal) from None
