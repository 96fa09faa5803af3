"""Boards to learn from. The first is the one that the Learn page opens with."""

from dataclasses import dataclass

from wordsearch.core.examples import OATH, ROCKS
from wordsearch.core.rules import Algorithm


@dataclass(frozen=True)
class Lesson:
    group: str
    name: str
    grid: str
    words: str
    text: str
    algorithm: Algorithm = Algorithm.DFS
    every_try: bool = False
    compares: bool = False  # its text holds with or without a trie


ABOUT = {
    Algorithm.DFS: "Each word gets a depth-first search of its own. From every cell that holds its "
    "first letter, the search follows one path as far as it fits, and steps back when it is stuck.",
    Algorithm.TRIE: "One depth-first search looks for every word at once. It goes on only while "
    "the path spells the beginning of a word that is still wanted.",
    Algorithm.SEARCH: "Here a word must run in a straight line. The search tries each start in "
    "reading order and, where the first letter fits, each direction.",
    Algorithm.SOLUTION: "Here a word must run in a straight line. Each is struck wherever it "
    "occurs, and the letters never struck are read in order.",
}
_IDEAS, _STRAIGHT, _CASES = "The ideas", "Straight words", "Seven test cases"
LESSONS = (
    Lesson(
        _IDEAS,
        "First steps: oath",
        OATH.grid,
        "oath",
        "A word may bend, but it moves only to a side neighbour and never uses a cell twice. "
        "The search finds the first letter, then tries down, up, right and left for the next. "
        "Press Next to follow it.",
    ),
    Lesson(
        _IDEAS,
        "A dead end",
        "stam\ntorp\naite\nblod",
        "start",
        "Going down looks right for three letters, and then nothing fits. The search undoes its "
        "moves one at a time, freeing each cell, until it finds a choice that it has not tried. "
        "That undoing is backtracking.",
    ),
    Lesson(
        _IDEAS,
        "A shared prefix",
        "xplx\nenax\nxtix\nxsnx",
        "plan\nplane\nplant\nplants\nplain\nplay",
        "Word by word, the search walks p, l, a six times over. A trie stores that prefix once, so "
        "one walk serves all six words, and a branch is cut off once its words are found. "
        "Compare the counts below.",
        Algorithm.TRIE,
        compares=True,
    ),
    Lesson(
        _IDEAS,
        "The work explodes",
        "\n".join(["aaaaaa"] * 6),
        "\n".join("a" * 9 + last for last in "bcdefg"),
        "Every path matches until the last letter, so the search walks them all: each extra 'a' "
        "more than doubles the work. Word by word it does that six times, and a trie only once. "
        "The Solve page sees that the last letters are not on the board, and never starts.",
        compares=True,
    ),
    Lesson(
        _STRAIGHT,
        "Search for one word",
        ROCKS.grid,
        "marble",
        "A straight word needs no backtracking: its start and its direction settle every cell. "
        "So search tries each start in reading order and, where the first letter fits, each "
        "direction.",
        Algorithm.SEARCH,
        every_try=True,
    ),
    Lesson(
        _STRAIGHT,
        "Strike words until PUMICE is left",
        ROCKS.grid,
        ROCKS.words,
        "Each word is struck wherever it occurs. Struck letters stay on the board, because words "
        "may cross. What is never struck, in reading order, is the message.",
        Algorithm.SOLUTION,
    ),
    Lesson(
        _CASES,
        "Four words, two found",
        OATH.grid,
        OATH.words,
        "Each word gets a search of its own. There is no p, so pea never starts; rain starts at "
        "the r, which has no 'a' beside it.",
    ),
    Lesson(
        _CASES,
        "One cell",
        "a",
        "a",
        "The first letter is also the last. The word is found before any neighbour is tried.",
    ),
    Lesson(
        _CASES,
        "No letter fits",
        "ab\ncd",
        "xyz",
        "Every cell is tried as a start, and every one is the wrong letter. The search never "
        "goes deeper than one call.",
        every_try=True,
    ),
    Lesson(
        _CASES,
        "No cell twice",
        "aa",
        "aaa",
        "The third a could only be the first one again. The visited set is what forbids that.",
        every_try=True,
    ),
    Lesson(
        _CASES,
        "No diagonals",
        "ab\ncd",
        "ab\nac\nbd\ndc\nad",
        "Four of these pairs share a side. The a and the d touch only at a corner, so ad is not "
        "found.",
    ),
    Lesson(
        _CASES,
        "A winding path",
        "aaa\naaa\naaa",
        "aaaaaaaaa",
        "Nine letters need all nine cells, each once. Every letter fits, so only the edges and "
        "the visited set steer the path.",
    ),
    Lesson(
        _CASES,
        "Too long for the board",
        "ab",
        "abc",
        "Two letters match, and then there is nowhere left to go. The search steps all the way "
        "back and gives up.",
    ),
)
