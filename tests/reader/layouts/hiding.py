"""Random grids with words hidden in them. This owes nothing to the project's maker."""

import unicodedata
from dataclasses import dataclass

from tests.reader.layouts import vocabulary

STEPS = [(0, 1), (0, 1), (1, 0), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)]


@dataclass(frozen=True)
class Hidden:
    rows: list[list[str]]  # "" is no cell
    terms: list[vocabulary.Term]  # a few may be missing from the grid
    places: dict[str, list[tuple[int, int]]]  # the cells of each word that is not

    @property
    def is_shaped(self):
        return any("" in row for row in self.rows)

    @property
    def is_square(self):
        return len(self.rows) == len(self.rows[0])


def random_hidden(dice):
    language = dice.pick("language", vocabulary.LANGUAGES)
    is_lower = dice.maybe("lower-case grid", 0.25)
    has_qu = language == "English" and not is_lower and dice.maybe("Qu", 0.08)
    terms = vocabulary.terms_of(language)
    filler = [cell for term in terms for cell in _cells_of(term.word, language, has_qu)]
    filler += ["Qu"] * 5 if has_qu else []
    if language == "English" and dice.maybe("awkward words", 0.4):
        awkward = vocabulary.awkward_terms(vocabulary.LIKE_LABELS)
    else:
        awkward = []
    is_shaped = dice.maybe("shape", 0.12)
    placed = []
    while len(placed) < 2:
        rows = _empty_rows(dice, is_shaped)
        wanted = dice.sample(terms, len(terms))
        if dice.random() < 0.4:  # words as long as a row come first
            wanted.sort(key=lambda term: len(term.word) != len(rows[0]))
        if awkward:
            wanted[:2] = vocabulary.with_awkward_terms(dice, wanted[:2], awkward)
        count, placed, places = dice.randint(3, 16), [], {}
        for term in wanted:
            place = _hide(dice, rows, _cells_of(term.word, language, has_qu))
            if place and (len(placed) > 1 or term not in awkward):
                placed.append(term)
                places[term.word] = place
            if len(placed) == count:
                break
    if len(placed) > 4 and dice.maybe("missing words", 0.3):
        unused = [term for term in terms if term not in placed]
        for term in dice.sample(unused, 1 if len(placed) < 10 else 2):
            placed.insert(dice.randint(1, len(placed) - 1), term)
    rows = [[dice.choice(filler) if cell is None else cell for cell in row] for row in rows]
    if is_lower:
        rows = [[cell.lower() for cell in row] for row in rows]
    return Hidden(rows, placed, places)


def _cells_of(word, language, has_qu):
    if language == "Greek":  # Greek capitals have no accents, and isalpha drops them below
        word = unicodedata.normalize("NFD", word)
    letters = "".join(filter(str.isalpha, word)).upper()
    if not has_qu:
        return list(letters)
    return ["Qu" if letter == "Q" else letter for letter in letters.replace("QU", "Q")]


def _empty_rows(dice, is_shaped):
    """Return rows with None for a free cell. A shape touches all four sides."""
    sides = [7, 9, 11, 15] if is_shaped else [3, 4, 5, 5, 6, 7, 8, 8, 10, 10, 12, 15, 20, 25]
    height = dice.choice(sides)
    width = height if dice.random() < 0.6 else dice.choice(sides)
    rows = [[None] * width for _ in range(height)]
    if is_shaped:
        shape = dice.pick("shape", ["diamond", "round", "ring"])
        for row in range(height):
            for col in range(width):
                down, across = abs(2 * row / (height - 1) - 1), abs(2 * col / (width - 1) - 1)
                is_inside = {
                    "diamond": down + across < 1.01,
                    "round": down**2 + across**2 < 1.2,
                    "ring": max(down, across) > 0.35,
                }
                if not is_inside[shape]:
                    rows[row][col] = ""
    return rows


def _hide(dice, rows, cells):
    """Write a word into the rows and return its place, or nothing if it finds no room."""
    for _ in range(40):
        down, across = dice.choice(STEPS)
        top, left = dice.randrange(len(rows)), dice.randrange(len(rows[0]))
        place = [(top + step * down, left + step * across) for step in range(len(cells))]
        if not (0 <= place[-1][0] < len(rows) and 0 <= place[-1][1] < len(rows[0])):
            continue
        letters = list(zip(place, cells, strict=True))
        if all(rows[row][col] in (None, cell) for (row, col), cell in letters):
            for (row, col), cell in letters:
                rows[row][col] = cell
            return place
    return []
