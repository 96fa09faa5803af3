"""What `solve` does with a dictionary: list its finds, or guess the words of every cell."""

from dataclasses import replace

from wordsearch.core import puzzle as core
from wordsearch.core.built_site import english_dictionary, english_glossary
from wordsearch.core.dictionary import Dictionary, own_dictionary
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine import solver
from wordsearch.engine.cover.cover import puzzle_of_cover
from wordsearch.engine.cover.glossary import NO_GLOSSARY, read_glossary
from wordsearch.engine.cover.search import find_cover
from wordsearch.engine.finds import USUAL_MIN_LENGTH, find_in_dictionary
from wordsearch.library import checks
from wordsearch.library.checked_options import Given
from wordsearch.library.dictionary_solutions import FindsSolution, GuessedSolution
from wordsearch.library.naming import named
from wordsearch.library.notes import Note
from wordsearch.library.puzzle import Puzzle
from wordsearch.library.solution import Solution
from wordsearch.library.sources import is_source, text_of
from wordsearch.library.word_lists import listed_words, refuse_lone_name
from wordsearch.reader.lists import read_words
from wordsearch.render.cover import guess_warning, unplaced_words

_GUESSING_OPTIONS = ("keep", "reject", "reveal")


def chosen_dictionary(dictionary: object, given: Given, notes: list[Note]) -> Dictionary:
    """Return the user's dictionary if one is given, and else the English one."""
    if dictionary is None or isinstance(dictionary, bool):
        return english_dictionary()
    if not is_source(dictionary):
        return own_dictionary(listed_words(dictionary, "dictionary")[0].words)
    refuse_lone_name(dictionary)
    source = text_of(dictionary, Wanted.ALL_WORDS, {"encoding": given.get("encoding")})
    notes += source.notes
    return own_dictionary(finish(read_words(source.text)).words)


def check_guessing_options(given: Given) -> None:
    if not given.get("every_cell"):
        for option in _GUESSING_OPTIONS:
            if option in given:
                sentence = gettext("It needs {option}.", option=named("every_cell"))
                raise checks.refusal(option, sentence)
    elif "rule" in given and not Rule(given["rule"]).bends:
        sentence = gettext("Words that use every cell bend, so the rule must be snake or boggle.")
        raise checks.refusal("rule", sentence)


def with_finds(
    listed: core.Puzzle, dictionary: Dictionary, given: Given, notes: list[Note]
) -> Solution:
    """Solve a puzzle's list, which may be empty, and add the dictionary's other words."""
    grid, min_length = listed.grid, given.get("min_length", USUAL_MIN_LENGTH)
    finds = finish(find_in_dictionary(grid, listed.rule, dictionary, min_length))
    if listed_keys := set(grid.alphabet.keys(listed.words)):
        finds = [find for find in finds if grid.alphabet.key(find.word) not in listed_keys]
    both = replace(
        listed,
        words=(*listed.words, *(find.word for find in finds)),
        clues=(*listed.clues, *[""] * len(finds)) if listed.clues else (),
        answers=(),
        recipe=None,
        every_cell=False,
        spanning=False,
    )
    return FindsSolution(Puzzle(both, tuple(notes)), finish(solver.solve(listed)), tuple(finds))


def guessed(
    listed: core.Puzzle, dictionary: Dictionary, given: Given, notes: list[Note]
) -> Solution:
    """Cover the board with the puzzle's list, which may be empty, and the likeliest other words."""
    if not listed.rule.bends:
        listed = replace(listed, rule=Rule.BOGGLE)
    glossary = finish(read_glossary(english_glossary())) if dictionary.is_english else NO_GLOSSARY
    cover = finish(
        find_cover(
            listed.grid,
            listed.rule,
            dictionary,
            kept=_kept_words(listed, given),
            glossary=glossary,
            rejected=given.get("reject", ()),
            min_length=given.get("min_length"),
            message=listed.message,
        )
    )
    guesses = [piece.text for piece in cover.pieces if not piece.is_kept]
    hidden = guesses[given["reveal"] :] if "reveal" in given else []
    if "reveal" in given and cover.pieces and not guesses:
        sentence = gettext(
            "{option} hides only guessed words, and all of these were given.",
            option=named("reveal"),
        )
        notes.append(Note(sentence, is_warning=False))
    on_show = cover.without(hidden)
    model = puzzle_of_cover(listed, on_show.pieces)
    if model.guess:
        notes.append(Note(guess_warning(), is_warning=False))
    if cover.unplaced:
        alone = finish(solver.solve(core.Puzzle(listed.grid, cover.unplaced, listed.rule)))
        notes.append(Note(unplaced_words(cover.unplaced, alone.missing)))
    solved = finish(solver.solve(model))
    return GuessedSolution(Puzzle(model, tuple(notes)), solved, on_show, len(hidden))


def _kept_words(listed: core.Puzzle, given: Given) -> list[str]:
    """Return the list without its rejected words, and then the words to keep.

    The words of an earlier guess are no list, and are guessed again.
    """
    key = listed.grid.alphabet.key
    keep, rejected = given.get("keep", ()), set(map(key, given.get("reject", ())))
    if both := [word for word in keep if key(word) in rejected]:
        sentence = gettext("It names {words}, which you also keep.", words=listed_in_quotes(both))
        raise checks.refusal("reject", sentence)
    word_by_key: dict[str, str] = {}
    for word in keep if listed.guess else (*listed.words, *keep):
        if key(word) not in rejected:
            word_by_key.setdefault(key(word), word)
    return list(word_by_key.values())
