"""Places, directions and rules in plain words. People count rows and columns from 1."""

from collections.abc import Sequence

from wordsearch.core.grid import Grid, Path
from wordsearch.core.recipe import Remedy
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.wording import counted, listed, listed_in_quotes
from wordsearch.engine.solver import Solution, boggle_score

RULE_NAMES = {
    Rule.EIGHT: "Straight, diagonals too",
    Rule.FOUR: "Straight, across and down",
    Rule.SNAKE: "Bending (snake)",
    Rule.BOGGLE: "Bending, diagonals too (Boggle)",
}
DIRECTION_NAMES = {
    Direction.LR: "right",
    Direction.RL: "left",
    Direction.TD: "down",
    Direction.BU: "up",
    Direction.DR: "down-right",
    Direction.DL: "down-left",
    Direction.UR: "up-right",
    Direction.UL: "up-left",
}
# U+FE0E keeps phones from drawing the diagonal arrows as emoji.
ARROWS = {way: arrow + "\ufe0e" for way, arrow in zip(Direction, "→←↓↑↘↙↗↖", strict=True)}
MISSING_AMONG = "Letters of the words that have no place yet may be among them."
UNDECIDED = "there are too many paths to try, so it may or may not be there"
PATH_DEPENDENT = (
    "Some words may take other paths, which leave other letters, so this is no message."
)


def place(grid: Grid, cell: int) -> str:
    row, col = grid.position(cell)
    return f"row {row + 1}, column {col + 1}"


def heading(grid: Grid, path: Path) -> str:
    """Which way a path runs, as seen on the board."""
    if direction := grid.direction_of(path):
        return DIRECTION_NAMES[direction.as_seen(grid.right_to_left)]
    return "one cell" if len(path) == 1 else f"bending to {place(grid, path[-1])}"


def course(grid: Grid, path: Path) -> str:
    return f"{place(grid, path[0])}, {heading(grid, path)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def size(grid: Grid) -> str:
    gaps = grid.cells.count("")
    return f"{grid.rows} × {grid.cols}" + (f" with {counted(gaps, 'empty cell')}" if gaps else "")


def skipped(lines: Sequence[str]) -> str:
    return f"Not taken as words: {listed_in_quotes(lines, 3)}." if lines else ""


def repeated(words: Sequence[str]) -> str:
    names = listed_in_quotes(list(dict.fromkeys(words)))
    return f"Typed twice, and used once: {names}." if words else ""


def omitted_words(solution: Solution, may_name: bool = True) -> str:
    """Says which words a game or a worksheet of this puzzle goes without, or else how many."""
    reasons = ("Not in the grid", solution.missing), ("Too hard to trace", solution.undecided)
    notes = []
    for reason, words in reasons:
        if words:
            which = listed_in_quotes(words) if may_name else counted(len(words), "word")
            notes.append(f"{reason}, so left out: {which}.")
    return " ".join(notes)


def remedy_label(remedy: Remedy) -> str:
    if isinstance(remedy.size, tuple):
        return f"Use {remedy.size[0]} × {remedy.size[1]}"
    return "Allow filler" if remedy == Remedy(allow_filler=True) else "Make it that way"


def tally(solution: Solution, discovered: bool = False) -> str:
    found, undecided = len(solution.found), len(solution.undecided)
    total = found + undecided + len(solution.missing)
    text = f"Found {found:,} of {counted(total, 'word')}"
    if discovered:
        text = f"Found {counted(found, 'word')}"
    if solution.puzzle.rule is Rule.BOGGLE:
        text += f", worth {counted(sum(map(boggle_score, solution.found)), 'point')}"
    return f"{text}; {undecided:,} undecided" if undecided else text


def doubt(words: list[str]) -> str:
    verb = "occurs" if len(words) == 1 else "occur"
    return (
        f"The message is in doubt: {listed(words)} {verb} more than once, "
        "and one place may be chance."
    )
