"""The words, clues, titles and stray lines that texts are made of."""

from dataclasses import dataclass
from pathlib import Path

_TABLE = Path(__file__).with_name("vocabulary.txt").read_text(encoding="utf-8")
_NAMES, *_ROWS = [line.split("|") for line in _TABLE.splitlines()]
LANGUAGES = ["English"] * 10 + ["Spanish", "German", "Russian"] + _NAMES[2:]

# Each looks like a label, a number, a bullet or a separator, and is a word all the same.
LIKE_LABELS = {
    "answer key": "the page with the solutions",
    "title": "the name of a book",
    "words": "what sentences are made of",
    "find": "to come across",
    "circle": "a round shape.",
    "solution": "what ends a problem",
    "name": "what you are called",
    "date": "the fruit of a palm",
    "clue": "it helps a detective",
    "rule": "what you must obey",
    "key": "it opens a lock",
    "page": "one side of a leaf",
    "word search": "a puzzle in a grid",
    "o clock": "said after the hour",
    "a lot": "very much indeed",
    "New York": "The Big Apple",
    "T-shirt": "a top with short sleeves",
    "St. Louis": "a city in Missouri",
    "don't": "short for do not",
}
NOT_ONLY_LETTERS = {
    "1 Kings": "a book of the Bible",
    "2 Kings": "the book that follows it",
    "10:30": "half past ten",
    "run (verb)": "to go fast on foot",
    "light (adj.)": "not at all heavy",
    "big/large": "of great size",
    "salt & pepper": "two things on the table",
    "3D": "not flat at all",
    "Apollo 11": "the first landing on the moon",
}

TITLES = [
    *("Animals", "Seaside", "Holidays", "Pond life", "Around the House", "My Favourite Things"),
    *("Spelling List Week 4", "Unit 3 Vocabulary", "Autumn Word Search", "WORDSEARCH"),
    *("SUMMER FUN", "Mrs Lee's Class", "Sopa de letras", "Мир вокруг нас", "Year 2 - Nature"),
]
LIST_TITLES = [
    *("Pets", "Weather", "Food", "Sports", "Space", "Music", "Colours", "Transport", "Jobs"),
    *("Wild life", "On the farm", "At school", "In the garden", "My body", "Under the sea"),
    *("Rain, snow and wind", "Week 13: Tools", "Top 10 toys", "Mum's kitchen", "Arts & crafts"),
    *("Words we know", "Città e paesi", "Зима"),
]
BOOK_TITLES = ["Rainy Days", "The Big Book of Word Searches", "Puzzles for Year 3"]
NAME_LINES = [
    "Name: ____________",
    "Name: __________   Date: ________",
    "Name ______________ Class ______",
    "Date: ___/___/___",
    "Nombre: ____________",
]
PUZZLE_INSTRUCTIONS = [
    "Find all the words in the grid.",
    "Words can go across, down or diagonally.",
    "Circle each word as you find it!",
    "Can you find them all?",
    "Directions: find and circle the hidden words.",
    "Encuentra las palabras escondidas en la sopa de letras.",
]
LIST_INSTRUCTIONS = [
    "Learn these words for the test on Friday.",
    "Look, say, cover, write and check each word.",
]
FOOTERS = [
    "Page 1 of 1",
    "© 2024 Maple Primary School",
    "Copyright 2023 Puzzle Corner. All rights reserved.",
    "www.example.org",
    "https://example.org/puzzles/42",
]
PUZZLE_FOOTERS = [*FOOTERS, "The remaining letters spell a secret message.", "Good luck!"]
HEADINGS = [
    *("Words:", "Word list:", "WORD LIST", "Words to find:", "Find these words:", "Word Bank"),
    *("Hidden words:", "Palabras:", ":: Words ::"),
]


@dataclass(frozen=True)
class Term:
    word: str
    definition: str
    translation: str = ""  # an awkward word has none


def terms_of(language):
    word = _NAMES.index(language)
    other = _NAMES.index("German" if language == "English" else "English")
    return [Term(row[word], row[0], row[other]) for row in _ROWS]


def awkward_terms(*tables):
    return [Term(word, clue) for table in tables for word, clue in table.items()]


def with_awkward_terms(dice, terms, awkward):
    """Add a few, but never first or second, where "words" could be a heading."""
    mixed = list(terms)
    for term in dice.sample(awkward, dice.randint(1, 3)):
        mixed.insert(dice.randint(2, len(mixed)), term)
    return mixed


def random_terms(dice, language, count):
    terms = dice.sample(terms_of(language), count)
    if language == "English" and dice.maybe("awkward words", 0.5):
        return with_awkward_terms(dice, terms, awkward_terms(LIKE_LABELS, NOT_ONLY_LETTERS))
    return terms


def words_of(terms, case):
    words = [term.word for term in terms]
    if case == "upper":
        return tuple(word.upper() for word in words)
    if case == "capitalised":
        return tuple(word[0].upper() + word[1:] for word in words)
    return tuple(words)


def random_case(dice):
    return dice.pick("words in case", ["as they are", "as they are", "upper", "capitalised"])


def random_clues(dice, terms):
    """Give definitions or translations, with one still to be written now and then."""
    if all(term.translation for term in terms) and dice.maybe("translations", 0.5):
        clues = [term.translation for term in terms]
    else:
        clues = [term.definition for term in terms]
    if len(clues) > 3 and dice.maybe("one clue empty", 0.15):
        clues[dice.randrange(1, len(clues))] = ""
    return tuple(clues)
