"""Makes and checks every daily from the first: for two more years in English, and one in others."""

import sys
from argparse import ArgumentParser
from datetime import date, timedelta
from itertools import product
from multiprocessing import Pool

from tests.editions import fingerprints
from tests.editions.materials import daily
from tests.editions.promises import broken_promises
from wordsearch.catalogue import theme_languages
from wordsearch.core.edition import GameKind
from wordsearch.editions.dailies import FIRST_DAY
from wordsearch.editions.rota import games_in

DAYS_BEFORE_ANY_RETURN = 25  # of a theme, in any game
DAYS_WITHOUT_A_REPEAT = 100  # of an English theme, within a game
CHANGED = """\
The dailies of {game} in {language} have changed in {count} months, first in {month}.
A daily's short link holds only its date, so it would now open another puzzle. Undo the change to
the maker, the theme or the word lists, or limit it to days that are not out yet. To accept the new
puzzles, run: make check-dailies ARGS='--rewrite {language}'"""


def days_to_check(today, language):
    """List whole months, as fingerprints need."""
    years = 2 if language == "en" else 1
    end = date(today.year + years + today.month // 12, today.month % 12 + 1, 1)
    return [FIRST_DAY + timedelta(days) for days in range((end - FIRST_DAY).days)]


def made_and_checked(day, game, language):
    puzzle = daily(game, day, language)
    return puzzle, [f"{game}, {day}: {fault}" for fault in broken_promises(puzzle)]


def repeats(dailies):
    """Name the themes that return too soon and the puzzles that return at all, day by day."""
    last_day_of, last_day_in_game, day_of_grid = {}, {}, {}
    for puzzle in dailies:
        (game, day, language), theme = puzzle.edition.daily, puzzle.edition.theme
        last, in_game = last_day_of.get(theme), last_day_in_game.get((game, theme))
        if last and (day - last).days < DAYS_BEFORE_ANY_RETURN:
            yield f"{game}, {day}: {theme} was a theme on {last}"
        elif in_game and language == "en" and (day - in_game).days <= DAYS_WITHOUT_A_REPEAT:
            yield f"{game}, {day}: {theme} was the theme on {in_game}"
        last_day_of[theme] = last_day_in_game[game, theme] = day
        if (first := day_of_grid.setdefault(puzzle.grid, day)) != day:
            yield f"{game}, {day}: the same puzzle as on {first}"


def changes(dailies, language):
    recorded = fingerprints.read_fingerprints(language)
    changed = fingerprints.changed_months(fingerprints.fingerprints_of(dailies), recorded)
    for game in GameKind:
        if months := [month for changed_game, month in changed if changed_game == game]:
            yield CHANGED.format(game=game, language=language, count=len(months), month=months[0])


def check(days, language, rewrite=False):
    """Print each fault, and return the exit status."""
    with Pool() as pool:
        wanted = product(days, games_in(language), [language])
        results = pool.starmap(made_and_checked, wanted, chunksize=20)
    dailies = [puzzle for puzzle, _ in results]
    faults = [fault for _, found in results for fault in found] + list(repeats(dailies))
    summary = f"{language}: {len(dailies):,} dailies from {days[0]} to {days[-1]}."
    changed = list(changes(dailies, language))
    if not rewrite:
        faults += changed
    elif not faults:
        fingerprints.write_fingerprints(language, fingerprints.fingerprints_of(dailies))
        summary += " Recorded, WITH CHANGES." if changed else " Recorded; none has changed."
    print(*faults, f"{summary} Faults: {len(faults)}", sep="\n", flush=True)
    return int(bool(faults))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="CODE", help="default: all of them")
    parser.add_argument("--rewrite", action="store_true", help="record the dailies as they are now")
    arguments = parser.parse_args()
    if unknown := set(arguments.languages) - set(theme_languages()):
        parser.error(f"there are no dailies in {', '.join(sorted(unknown))}")
    statuses = [
        check(days_to_check(date.today(), language), language, arguments.rewrite)
        for language in arguments.languages or theme_languages()
    ]
    sys.exit(max(statuses))
