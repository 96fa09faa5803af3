"""Whole puzzles: a grid, its words, and all that stands around them on a worksheet."""

import json
from itertools import zip_longest

from tests.reader.layouts import typed_grids, typed_words, vocabulary
from tests.reader.layouts.cases import Listed, Meaning
from tests.reader.layouts.hiding import random_hidden
from tests.reader.layouts.saving import sheet_lines
from wordsearch.core.grid import Grid


def random_puzzle(dice):
    """Return the lines of a puzzle, and what they mean."""
    hidden = random_hidden(dice)
    words = vocabulary.words_of(hidden.terms, vocabulary.random_case(dice))
    writers = [*[typed_puzzle] * 12, *[sheet_puzzle] * 4, *[words_beside_rows] * 2]
    writers += [grid_alone, puzzle_in_code]
    lines, listed = dice.pick_writer(writers)(dice, hidden, words)
    return lines, Meaning((listed,), Grid.from_rows(hidden.rows))


def grid_alone(dice, hidden, words):
    writers = typed_grids.ALL if hidden.is_square else typed_grids.IN_ROWS
    return dice.pick_writer(writers)(dice, hidden), Listed(())


def typed_puzzle(dice, hidden, words):
    grid_writer = dice.pick_writer(typed_grids.ALL)
    grid = grid_writer(dice, hidden)
    has_size = grid_writer is typed_grids.plain_rows and dice.maybe("size line", 0.2)
    if has_size:
        grid = typed_grids.size_lines(dice, hidden) + grid
    clues = vocabulary.random_clues(dice, hidden.terms) if dice.maybe("clues", 0.18) else ()
    if clues:
        listed = dice.pick_writer(typed_words.WITH_CLUES)(dice, words, clues)
    else:
        listed = dice.pick_writer(typed_words.WITH_A_GRID)(dice, words)
    if has_size and dice.maybe("word count", 0.4):
        listed = [str(len(words)), *listed]
    elif dice.maybe("heading", 0.4):
        gap = [""] if dice.random() < 0.2 else []
        listed = [dice.pick("heading", vocabulary.HEADINGS), *gap, *listed]
    elif len(listed) == 1 and not listed[0].startswith("|") and dice.maybe("inline heading", 0.3):
        listed = ["Words: " + listed[0]]
    gaps = [[""]] * 6 + [["", ""], ["", "-----", ""]]
    if grid_writer is typed_grids.plain_rows:
        gaps += [[], [], ["---"]]
    gap = dice.pick("gap", gaps)
    words_are_first = dice.maybe("words first", 0.2)
    body = [*listed, *gap, *grid] if words_are_first else [*grid, *gap, *listed]
    title, head = _head(dice, hidden, needs_gap=words_are_first)
    return [*head, *body, *_foot(dice, hidden, words)], Listed(words, clues, title)


def _head(dice, hidden, needs_gap):
    """Return a title, if any, and the lines that stand above the puzzle."""
    title, lines = "", []
    if dice.maybe("title", 0.55):
        titles = vocabulary.TITLES
        if "double spaced rows" in dice.layouts:  # there, a title in capitals could be a row
            titles = [each for each in titles if not each.isupper()]
        title = dice.choice(titles)
        form = dice.pick("title as", [*["{}"] * 5, "Title: {}", "# {}", "{}\n========"])
        lines += form.format(title).split("\n")
    if dice.maybe("name line", 0.2):
        name_line = dice.choice(vocabulary.NAME_LINES)
        lines = dice.choice([[name_line, *lines], [name_line, "", *lines], [*lines, name_line]])
    if dice.maybe("instruction", 0.2):
        lines += [*dice.choice([[], [""]]), dice.choice(vocabulary.PUZZLE_INSTRUCTIONS)]
    if lines and (needs_gap or title.isupper() or not dice.maybe("no gap under the title", 0.25)):
        lines.append("")
    return title, lines


def _foot(dice, hidden, words):
    lines = []
    if dice.maybe("answer key", 0.1):
        lines += ["", dice.pick("key heading", ["Answer key:", "ANSWER KEY", "Solution:"])]
        lines += dice.pick_writer([key_as_places, key_as_grid])(hidden, words)
    if dice.maybe("footer", 0.2):
        lines += ["", dice.choice(vocabulary.PUZZLE_FOOTERS)]
    return lines


def key_as_places(hidden, words):
    lines = []
    for term, word in zip(hidden.terms, words, strict=True):
        if term.word in hidden.places:
            row, col = hidden.places[term.word][0]
            lines.append(f"{word} ({row + 1}, {col + 1})")
    return lines


def key_as_grid(hidden, words):
    rows = [["." if cell else " " for cell in row] for row in hidden.rows]
    for place in hidden.places.values():
        for row, col in place:
            rows[row][col] = hidden.rows[row][col]
    return [" ".join(row) for row in rows]


def words_beside_rows(dice, hidden, words):
    grid = typed_grids.plain_rows(dice, hidden, ["", " ", " "])
    beside = list(words)
    if dice.maybe("marked words", 0.2):
        beside = typed_words.marked(words, dice.pick("mark", ["{n}. ", "• "]))
    if dice.maybe("heading", 0.2):
        beside.insert(0, "Words:")
    between = dice.pick("beside after", ["\t", "   ", "      "])
    left, right = (beside, grid) if dice.maybe("words on the left", 0.25) else (grid, beside)
    width = max(map(len, left))
    pairs = zip_longest(left, right, fillvalue="")
    body = [(first.ljust(width) + between + second).rstrip() for first, second in pairs]
    title, head = _head(dice, hidden, needs_gap=True)
    return [*head, *body, *_foot(dice, hidden, words)], Listed(words, title=title)


def sheet_puzzle(dice, hidden, words):
    grid = hidden.rows
    if dice.maybe("numbers", 0.12):
        grid = typed_grids.with_numbers(dice, grid)
    place = dice.pick("words", ["below", "below", "above", "right", "right", "left"])
    is_beside = place in ("left", "right")
    clues = ()
    if not is_beside and dice.maybe("clues", 0.25):
        clues = vocabulary.random_clues(dice, hidden.terms)
        listed = [list(pair) for pair in zip(words, clues, strict=True)]
    elif dice.maybe("several to a row", 0.3):
        listed = typed_words.in_rows(dice, words, 2 if is_beside else dice.randint(2, 6))
    else:
        listed = [[word] for word in words]
    if dice.maybe("heading", 0.35):
        listed.insert(0, ["Word", "Clue"] if clues else [dice.choice(["Words", "Words to find:"])])
    gap = 1 if dice.maybe("empty cells between", 0.65) else 0
    first, second = (listed, grid) if place in ("left", "above") else (grid, listed)
    if is_beside:
        width = max(map(len, first)) + gap
        pairs = zip_longest(first, second, fillvalue=[])
        rows = [[*left, *[""] * (width - len(left)), *right] for left, right in pairs]
    else:
        rows = [*first, *[[]] * gap, *second]
    title = dice.choice(vocabulary.TITLES) if dice.maybe("title", 0.4) else ""
    if title:
        has_gap = place in ("left", "above") or dice.random() < 0.6
        rows = [[title], [], *rows] if has_gap else [[title], *rows]
    return sheet_lines(dice, rows), Listed(words, clues, title)


def puzzle_in_code(dice, hidden, words):
    rows = hidden.rows
    if not hidden.is_shaped and dice.maybe("rows as strings", 0.5):
        rows = ["".join(row) for row in rows]
        if dice.maybe("each row in a list", 0.15):
            rows = [[row] for row in rows]
    name = dice.choice(["grid", "board", "puzzle"])
    form = dice.pick("code", ["JSON", "JSON on lines", "Python", "Python on lines"])
    if form == "Python":
        text = f"{name} = {rows!r}, words = {list(words)!r}"
    elif form == "Python on lines":
        body = "".join(f"    {row!r},\n" for row in rows)
        text = f"{name} = [\n{body}]\nwords = {list(words)!r}"
    else:
        indent = None if form == "JSON" else 2
        text = json.dumps({name: rows, "words": words}, indent=indent, ensure_ascii=False)
    return text.split("\n"), Listed(words)
