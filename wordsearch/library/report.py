"""A solution as plain text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from wordsearch.core.grid import Grid, Path
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import is_spelt_otherwise
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import with_semicolons
from wordsearch.engine.advice import Advice
from wordsearch.engine.solution import Solution, boggle_score
from wordsearch.engine.wildcards.match import Match
from wordsearch.library.naming import as_typed, named
from wordsearch.render import wildcards
from wordsearch.render.advice import difference, summary
from wordsearch.render.points import in_points
from wordsearch.render.solved import (
    found_as,
    how_often,
    list_tally,
    message_depends_on_paths,
    message_found,
    message_in_doubt,
    missing_among_leftovers,
    size_of,
    why_undecided,
)

MISSING_NAMED = 50  # a dictionary given as the word list misses nearly all of its words


def report(solution: Solution, advice: Mapping[str, Advice]) -> str:
    tally = list_tally(solution)
    return as_text([*heading(solution.puzzle, tally), "", *_list_lines(solution, advice)])


def as_text(lines: Iterable[str]) -> str:
    return "\n".join(map(without_controls, lines))


def without_controls(line: str) -> str:
    """Blank out control characters, which must not reach the terminal."""
    return "".join(c if c >= " " and not "\x7f" <= c <= "\x9f" else " " for c in line)


def heading(puzzle: Puzzle, tally: str) -> Iterator[str]:
    if puzzle.title:
        yield puzzle.title
    yield gettext(
        "{size}, rule {rule}. {tally}.",
        size=size_of(puzzle.grid),
        rule=puzzle.rule,
        tally=tally,
    )


def column_width(words: Iterable[str]) -> int:
    return min(24, max(map(len, words), default=0))


def _list_lines(solution: Solution, advice: Mapping[str, Advice]) -> Iterator[str]:
    """Yield a line or more for each word of the list, and then the leftovers."""
    puzzle, grid = solution.puzzle, solution.puzzle.grid
    missing, undecided = solution.missing[:MISSING_NAMED], solution.undecided
    width = column_width([*solution.found, *undecided, *missing])
    for word in [*solution.found, *undecided]:
        places = where(puzzle, word, solution.found.get(word, []), solution.matches.get(word))
        for remark in wildcards.remarks(solution, word):
            places = gettext("{places} ({remark})", places=places, remark=remark)
        yield f"{word:{width}}  {places}"
    for word in missing:
        first, *rest = _missing_lines(grid, advice.get(word, Advice()))
        yield f"{word:{width}}  {first}"
        yield from (f"{'':{width}}    {line}" for line in rest)
    if unnamed := len(solution.missing) - len(missing):
        yield ngettext("… and {count:,} more not found", "… and {count:,} more not found", unnamed)
    yield from unknown_cell_lines(solution)
    if puzzle.words:
        yield from ("", *_leftover_lines(solution))
    else:
        yield gettext(
            "There are no words to look for: give {words} or {dictionary}.",
            words=named("words"),
            dictionary=named("dictionary"),
        )


def unknown_cell_lines(solution: Solution) -> Iterator[str]:
    if solution.unknown_cells:
        yield ""
        for cell, given in solution.unknown_cells.items():
            yield wildcards.about_unknown_cell(solution.puzzle.grid, cell, given)


def where(puzzle: Puzzle, word: str, paths: Sequence[Path], match: Match | None = None) -> str:
    """Say where a word lies. With no paths, it is undecided."""
    if not paths:
        return gettext("undecided: {reason}", reason=why_undecided())
    places = with_semicolons(wildcards.place_as_read(puzzle.grid, match, path) for path in paths)
    if len(paths) > 1:
        places = gettext("{times}: {places}", times=how_often(len(paths)), places=places)
    if puzzle.rule is Rule.BOGGLE:
        score = in_points(boggle_score(word))
        places = gettext("{places} ({score})", places=places, score=score)
    if not match and is_spelt_otherwise(word, puzzle.grid, paths[0]):
        remark = found_as(puzzle.grid.text(paths[0]))
        places = gettext("{places} ({remark})", places=places, remark=remark)
    elif puzzle.grid.alphabet.drops_accents(word):
        places = gettext("{places} (without its accents)", places=places)
    return places


def _leftover_lines(solution: Solution) -> Iterator[str]:
    leftovers, letters = solution.leftovers, solution.leftover_text
    if leftovers.path_dependent:
        yield gettext("Unused on these paths: {letters}", letters=letters)
        yield message_depends_on_paths()
        if solution.message_place:
            yield message_found(solution)
        return
    if letters:
        yield gettext("Leftover letters: {letters}", letters=letters)
    else:
        yield gettext("Leftover letters: (none)")
    if solution.message_place:
        yield message_found(solution)
    if letters and not solution.is_complete:
        yield missing_among_leftovers()
    if leftovers.doubts:
        yield message_in_doubt(list(leftovers.doubts))


def _missing_lines(grid: Grid, advice: Advice) -> list[str]:
    notes = [gettext("not found")]
    if advice.other_rule:
        notes.append(
            gettext("it is there with {option}", option=as_typed(rule=advice.other_rule.value))
        )
    if advice.suspects:
        notes.append(summary(grid, advice) + ("" if advice.is_sure else ":"))
    suspects = () if advice.is_sure else advice.suspects
    return [with_semicolons(notes), *(difference(grid, suspect) for suspect in suspects)]
