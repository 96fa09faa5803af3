"""Words from a list, a dict of clues, a text, a file or a theme."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice
from typing import Any

from wordsearch.catalogue import Theme
from wordsearch.core.jobs import finish
from wordsearch.core.letters import fold
from wordsearch.core.limits import MAX_WORDS
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.documents.excerpt import Wanted
from wordsearch.formats.link import is_link
from wordsearch.formats.puzzle_json import words_of_values
from wordsearch.library import checks
from wordsearch.library.checked_options import Given
from wordsearch.library.naming import as_typed, named
from wordsearch.library.notes import Note
from wordsearch.library.reading_options import (
    notes_about,
    read_as_told,
    reading_notes,
    refuse_reading_options,
)
from wordsearch.library.refusals import OptionError, OptionTypeError
from wordsearch.library.sources import is_source, names_a_file, text_of
from wordsearch.library.theme_lists import list_of_theme, theme_called, theme_named, themes
from wordsearch.reader.exact.saved_sets import is_saved
from wordsearch.reader.opened import WordList
from wordsearch.reader.puzzles import read_word_source

_ONE_NAME = re.compile(r"[\w.~:/\\-]+")


def words_or_theme(words: object, given: Given) -> object:
    """Give the words as they came, or else the theme that is named."""
    if words is None and "theme" not in given:
        sentence = gettext(
            "Give some words, or a theme such as {option}.", option=as_typed(theme="space")
        )
        raise OptionTypeError(sentence, "theme", themes())
    if words is not None and "theme" in given:
        sentence = gettext("Give words or {option}, not both.", option=named("theme"))
        raise OptionTypeError(sentence, "theme", themes())
    return theme_named(given["theme"], given.get("language", "")) if words is None else words


def word_list(
    words: object, given: Given, wanted: Wanted, within: Puzzle | None = None
) -> tuple[WordList, list[Note]]:
    """Return a list and the notes on its reading. A text is read `within` the puzzle it is for."""
    if not is_source(words):
        refuse_reading_options(given)
        if isinstance(words, Theme):
            return list_of_theme(words, given), []
        return listed_words(words)
    refuse_lone_name(words)
    source = text_of(words, wanted, given)
    listed = read_as_told(partial(read_word_source, within=within), source, given)
    notes = reading_notes(listed, given)
    if wanted is Wanted.WORDS and finish(is_saved(source.text)):
        sentence = gettext(
            "This is a finished puzzle. Only its words are used, so its key will not fit the new "
            "grid. To print it as it is, solve it."
        )
        notes.append(Note(sentence))
    return listed, [*source.notes, *(notes_about(source.name, notes) if within else notes)]


def listed_words(words: Any, option: str = "words") -> tuple[WordList, list[Note]]:
    """Take each item of a list, or each key of a dict of clues, as one entry."""
    if isinstance(words, Theme):
        return WordList(words.words, title=words.name), []
    if not isinstance(words, Iterable):
        sentence = gettext(
            "{value} is not a list, a dict of clues, a text or a file.", value=checks.shown(words)
        )
        raise checks.refusal(option, sentence, is_type=True)
    typed = [checks.text(option, word) for word in islice(words, MAX_WORDS + 1)]
    if isinstance(words, set | frozenset):
        typed.sort()  # or the same seed would give another puzzle in the next process
    given_clues = words.items() if isinstance(words, Mapping) else ()
    clues = {word: clue for word, clue in given_clues if clue is not None}
    entries = [{"word": word, "clue": checks.text(option, clues.get(word, ""))} for word in typed]
    distinct = finish(words_of_values(entries))
    notes = []
    if len(distinct.words) + len(distinct.repeats) < len(typed):
        empty = listed_in_quotes([word for word in typed if not fold(word).strip("\0")])
        notes.append(Note(gettext("Without letters, so left out: {words}.", words=empty)))
    return WordList(distinct.words, distinct.clues, repeats=distinct.repeats), notes


def refuse_lone_name(words: object) -> None:
    """Refuse a string that is likelier to name a theme or a file than to be a list."""
    if not isinstance(words, str) or is_link(words) or names_a_file(words, Wanted.WORDS):
        return
    if _ONE_NAME.fullmatch(words.strip(" ")) or theme_called(words):
        sentence = gettext(
            "Say what {name} is: [{name}] for a word, Path({name}) for a file, "
            "or theme={name} for a theme.",
            name=checks.shown(words),
        )
        raise OptionError(sentence, "words")
