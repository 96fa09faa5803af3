"""The one value that pages, files and links hand to each other."""

from dataclasses import dataclass, replace

from wordsearch.core.edition import Edition
from wordsearch.core.grid import Grid, Path
from wordsearch.core.recipe import LEVELS, Overlap, Recipe
from wordsearch.core.respelling import Respelling, drops_accents, respelling
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shape_finding import shape_of

SWITCHES = ("show_list", "hints", "solvable", "guess_message")
KIND_FLAGS = ("every_cell", "spanning")  # what a puzzle claims to be; a classic one is neither
TRAITS = (*KIND_FLAGS, "guess")  # false unless a link or a file names them


@dataclass(frozen=True)
class Puzzle:
    grid: Grid
    words: tuple[str, ...] = ()
    rule: Rule = Rule.EIGHT
    title: str = ""
    clues: tuple[str, ...] = ()  # none, or one for each word; "" shows the word itself
    directions: tuple[Direction, ...] = ()  # the ways that words were hidden; none is any
    message: str = ""  # what the leftover letters spell, with its word breaks
    show_list: bool = True
    hints: bool = True
    solvable: bool = True  # whether a player may hand it to Solve
    guess_message: bool = True  # whether a few leftover letters may be taken for a message
    answers: tuple[Path, ...] = ()  # none, or where the maker hid each word: () if not known
    spared: frozenset[Path] = frozenset()  # places that a solver chose not to strike
    recipe: Recipe | None = None  # what the maker was asked for
    every_cell: bool = False  # the words and the message use each cell once
    spanning: bool = False  # with `every_cell`: the first word touches two opposite sides
    guess: bool = False  # the words were guessed from a dictionary, and may be wrong or too few
    edition: Edition | None = None  # if it is one of Play's own games; only Play's links carry it
    language: str = ""  # a code of `core.languages`, or "" if none was given

    @property
    def ways(self) -> tuple[Direction, ...]:
        allowed = self.rule.directions
        return tuple(way for way in allowed if way in self.directions) or allowed

    @property
    def has_filler(self) -> bool:
        """Tell whether there are surely more cells than the words and the message use."""
        alphabet = self.grid.alphabet

        def most_cells(text: str) -> int:
            return max(map(alphabet.length, alphabet.variants(text)))

        if len(self.answers) == len(self.words) and all(self.answers):
            of_words = sum(map(len, self.answers))
        else:
            of_words = most_cells("".join(self.words))
        return sum(map(bool, self.grid.cells)) > of_words + most_cells(self.message)

    @property
    def has_chains(self) -> bool:
        """Tell whether its words lie side by side, and so are drawn as chains."""
        return self.every_cell or self.guess

    @property
    def respelling(self) -> Respelling:
        """Tell how the grid differs from the list, as far as the answers are known."""
        return respelling(self.grid, self.words, self.answers)

    def clue(self, index: int) -> str:
        return self.clues[index] if self.clues else ""


def in_language(puzzle: Puzzle, language: str) -> Puzzle:
    """Give a puzzle another language, which more grids from its recipe then have too."""
    if language == puzzle.language:
        return puzzle
    recipe = replace(puzzle.recipe, language=language) if puzzle.recipe else None
    return replace(puzzle, language=language, recipe=recipe)


def recipe_of(puzzle: Puzzle) -> Recipe:
    """Return the puzzle's own recipe, or else one that makes others like it.

    An outline that is a named shape gets that name and an automatic size, so that it can grow.
    Only a puzzle's answers show that it has lost accents or articles.
    """
    if puzzle.recipe:
        return puzzle.recipe
    grid, shape = puzzle.grid, shape_of(puzzle.grid)
    is_painted = "" in grid.cells and not shape
    easy = LEVELS["easy"]
    return Recipe(
        puzzle.words,
        clues=puzzle.clues,
        title=puzzle.title,
        rule=puzzle.rule,
        directions=puzzle.ways,
        overlap=easy.overlap if puzzle.ways == easy.directions else Overlap.SOME,
        size="auto" if shape else (grid.rows, grid.cols),
        shape=shape,
        painted=grid.outline if is_painted else (),
        message=puzzle.message,
        filler_after_message=puzzle.has_filler,
        lower_case="".join(grid.cells).islower(),
        remove_accents=drops_accents(grid, puzzle.words, puzzle.answers, puzzle.language),
        remove_articles=puzzle.respelling.drops_articles,
        every_cell=puzzle.every_cell,
        spanning=puzzle.spanning,
        language=puzzle.language,
    )
