"""A solution as plain text."""

from collections.abc import Iterator, Mapping

from wordsearch.core.grid import Grid
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import with_semicolons
from wordsearch.engine.advice import Advice
from wordsearch.engine.solution import Solution, boggle_score
from wordsearch.library.naming import named, spelt
from wordsearch.render import phrases, wildcards
from wordsearch.render.advice import difference, summary

MISSING_NAMED = 50  # a dictionary given as the word list misses nearly all of its words


def report(solution: Solution, advice: Mapping[str, Advice], discovered: bool) -> str:
    return "\n".join(map(printable, _lines(solution, advice, discovered)))


def printable(line: str) -> str:
    """Blank out control characters, which must not reach the terminal."""
    return "".join(c if c >= " " and not "\x7f" <= c <= "\x9f" else " " for c in line)


def _lines(solution: Solution, advice: Mapping[str, Advice], discovered: bool) -> Iterator[str]:
    puzzle, grid = solution.puzzle, solution.puzzle.grid
    if puzzle.title:
        yield puzzle.title
    yield gettext(
        "{size}, rule {rule}. {tally}.",
        size=phrases.size(grid),
        rule=puzzle.rule,
        tally=phrases.tally(solution, discovered),
    )
    yield ""
    missing, undecided = solution.missing[:MISSING_NAMED], solution.undecided
    width = min(24, max(map(len, [*solution.found, *undecided, *missing]), default=0))
    for word in solution.found:
        yield f"{word:{width}}  {_where(solution, word)}"
    for word in undecided:
        remark = gettext("undecided: {reason}", reason=phrases.why_undecided())
        yield f"{word:{width}}  {remark}"
    for word in missing:
        first, *rest = _missing_lines(grid, advice.get(word, Advice()))
        yield f"{word:{width}}  {first}"
        yield from (f"{'':{width}}    {line}" for line in rest)
    if unnamed := len(solution.missing) - len(missing):
        yield ngettext("… and {count:,} more not found", "… and {count:,} more not found", unnamed)
    if discovered:
        return
    if solution.guesses:
        yield ""
        for cell, guess in solution.guesses.items():
            yield wildcards.about_unknown_cell(grid, cell, guess)
    if puzzle.words:
        yield from ("", *_leftover_lines(solution))
    else:
        yield gettext(
            "There are no words to look for: give {words} or {dictionary}.",
            words=named("words"),
            dictionary=named("dictionary"),
        )


def _where(solution: Solution, word: str) -> str:
    grid, paths = solution.puzzle.grid, solution.found[word]
    match = solution.matches.get(word)
    where = with_semicolons(wildcards.place_as_read(grid, match, path) for path in paths)
    if len(paths) > 1:
        where = gettext("{times}: {places}", times=phrases.times(len(paths)), places=where)
    if solution.puzzle.rule is Rule.BOGGLE:
        score = phrases.points(boggle_score(word))
        where = gettext("{places} ({score})", places=where, score=score)
    if grid.alphabet.drops_accents(word):
        where = gettext("{places} (without its accents)", places=where)
    for remark in wildcards.remarks(solution, word):
        where = gettext("{places} ({remark})", places=where, remark=remark)
    return where


def _leftover_lines(solution: Solution) -> Iterator[str]:
    leftovers, letters = solution.leftovers, solution.leftover_text
    if leftovers.path_dependent:
        yield gettext("Unused on these paths: {letters}", letters=letters)
        yield phrases.path_dependent()
        return
    if letters:
        yield gettext("Leftover letters: {letters}", letters=letters)
    else:
        yield gettext("Leftover letters: (none)")
    if letters and not solution.is_complete:
        yield phrases.missing_among_leftovers()
    if leftovers.doubts:
        yield phrases.doubt(list(leftovers.doubts))


def _missing_lines(grid: Grid, advice: Advice) -> list[str]:
    notes = [gettext("not found")]
    if advice.other_rule:
        notes.append(
            gettext("it is there with {option}", option=spelt(rule=advice.other_rule.value))
        )
    if advice.suspects:
        notes.append(summary(grid, advice) + ("" if advice.is_sure else ":"))
    suspects = () if advice.is_sure else advice.suspects
    return [with_semicolons(notes), *(difference(grid, suspect) for suspect in suspects)]
