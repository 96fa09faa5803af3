import unicodedata

import pytest

from tests.checker import made
from tests.helpers import solved
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Algorithm, Rule
from wordsearch.engine.advice import advise
from wordsearch.engine.solver import solve
from wordsearch.engine.trace.stepping import Kind
from wordsearch.engine.trace.timeline import Timeline, by_number
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.formats.puzzle_text import write_text
from wordsearch.play.game import new_game
from wordsearch.reader.puzzles import read_puzzle
from wordsearch.render.advice import summary

LANGUAGES = [
    "niño árbol pingüino año",
    "Straße Größe Bär Fuß",
    "řeka chata kůň žába",
    "ışık İzmir şişe ağaç kır kir",
    "κόσμος σκύλος γάτα ταΐζω",
    "ёжик йод кошка съезд",
    "שלום מלך ארץ חתול",
    "كتاب مدرسة قمر شمس",
    "किताब पानी विद्यालय नमस्ते",
    "น้ำแข็ง แมว ช้าง โรงเรียน",
    "학교 사과나무 고양이 바다",
    "ねこ ガラス がっこう 日本語",
    "1984 2001 365 42",
    "🙂🐱 👩‍👩‍👧🍎🍎 🇨🇿🇫🇷 ❤️👍🏽",
]


@pytest.mark.parametrize("words", LANGUAGES)
@pytest.mark.parametrize("lower_case", [False, True])
def test_made_linked_saved_solved_played_and_traced(words, lower_case):
    result = made(unicodedata.normalize("NFD", words), lower_case=lower_case, rule=Rule.FOUR)
    puzzle = read_link(write_link("play", Link(result))).puzzle
    assert finish(read_puzzle(write_text(puzzle))).puzzle.grid == puzzle.grid
    game = new_game(finish(solve(puzzle)))
    assert list(map(len, game.solution.found.values())) == [1] * len(words.split())
    for path in result.answers:
        game = game.marked(path)
    assert game.is_won
    timeline = Timeline(puzzle, Algorithm.SEARCH)
    verdicts = timeline.verdicts(finish(timeline.seek(by_number, 10**6)))
    assert sum(step.kind is Kind.FOUND for step in verdicts) == len(result.answers)


@pytest.mark.parametrize(
    ("grid", "word", "is_found"),
    [
        ("CAFE", "café", True),
        ("ANOÑ", "año", False),
        ("CAFÉ", "cafe", False),
        ("ЕЖИК", "ёжик", True),
        ("ИОД", "йод", False),
        ("カラス", "ガラス", False),
        ("कल", "काल", False),
        ("STRASSE", "Straße", True),
        ("STRAẞE", "strasse", True),
        ("ΚΟΣΜΟΣ", "κόσμος", True),
        ("KIRİ", "kır", True),
        ("KIRİ", "kir", False),
        ("IJ S", "ijs", True),
    ],
)
def test_what_matches(grid, word, is_found):
    assert (word in solved(grid, [word]).found) == is_found


@pytest.mark.parametrize(
    ("grid", "word", "text", "grid_is_wrong"),
    [
        ("ДOМ", "дом", "column 2 is a Latin O, but the word has a Cyrillic О", True),
        ("ДОМ", "дoм", "column 2 is a Cyrillic О, but the word has a Latin O", False),
        ("DОМ/XYZ", "dom", "the word has a Latin O, and likewise in 1 more cell", True),
        ("ΓAΤAΣ", "γατας", "a Latin A, but the word has a Greek Α", True),
    ],
)
def test_look_alikes_are_pointed_out(grid, word, text, grid_is_wrong):
    solution = solved(grid, [word])
    advice = finish(advise(solution, [word]))[word]
    assert text in summary(solution.puzzle.grid, advice)
    [suspect] = advice.suspects
    assert (suspect.may_be_grid, suspect.respelling) == (
        grid_is_wrong,
        "" if grid_is_wrong else "дом",
    )
