"""What a player has finished, and the streaks and bests that follow from it."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from wordsearch.core.edition import Daily, Edition, GameKind, GameLevel

ONE_DAY = timedelta(days=1)


class Result(NamedTuple):
    """The first finish of one puzzle. As a tuple, years of them are quick to read."""

    game_id: str
    edition: Edition
    finished: date  # by the player's own clock
    seconds: int
    hints: int = 0
    found: int = 0  # of the listed words, less any that were revealed
    total: int = 0
    saw_answers: bool = False
    is_on_time: bool = False  # whether it is a daily that was finished in time for a streak
    earlier_tries: int = 0  # that Restart or Remove cleared, with their time

    @property
    def subject(self) -> str | Daily:
        """Give what was finished. A daily is the same one, whichever release made it."""
        return self.edition.daily or self.game_id

    @property
    def keeps_streak(self) -> bool:
        return self.is_on_time and not self.saw_answers

    @property
    def can_be_best(self) -> bool:
        return not (self.hints or self.saw_answers or self.earlier_tries)

    @property
    def part_found(self) -> float:
        """Give the part of the list that was found, by which Find them all is measured."""
        return self.found / self.total if self.total else 0


def is_on_time(day: date, begun: date, finished: date) -> bool:
    """Tell whether a daily is in time for a streak. One begun on its day has the next to finish."""
    return begun <= day and finished <= day + ONE_DAY


class Standing:
    """All of a player's results. Of two for the same puzzle, the earlier counts."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._firsts: dict[object, Result] = {}
        for result in sorted(results, key=lambda result: result.finished):
            self._firsts.setdefault(result.subject, result)
        self.results = tuple(self._firsts.values())  # oldest first

    def first_finish(self, result: Result) -> Result | None:
        """Give the result that counts for the same puzzle as this one."""
        return self._firsts.get(result.subject)

    def daily(self, daily: Daily) -> Result | None:
        return self._firsts.get(daily)

    @cached_property
    def streak_days(self) -> frozenset[date]:
        """Give the days on which a daily, in any language, was finished in time."""
        days = (result.edition.day for result in self.results if result.keeps_streak)
        return frozenset(day for day in days if day)

    def streak(self, today: date) -> int:
        """Count the days in a row up to today or, while today is still to do, up to yesterday."""
        day, length = today if today in self.streak_days else today - ONE_DAY, 0
        while day in self.streak_days:
            day, length = day - ONE_DAY, length + 1
        return length

    def longest_streak(self, today: date) -> int:
        lengths: dict[date, int] = {}  # of the streak on each day
        for day in sorted(day for day in self.streak_days if day <= today):
            lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
        return max(lengths.values(), default=0)

    def contenders(self, game: GameKind, level: GameLevel) -> list[Result]:
        """List the results that could be the best of a game and level."""
        return self._contenders.get((game, level), [])

    def best(self, game: GameKind, level: GameLevel) -> Result | None:
        """Give the quickest contender or, in Find them all, the one that found most of its list."""
        contenders = self.contenders(game, level)
        if game.is_scored:
            return max(contenders, key=lambda result: result.part_found, default=None)
        return min(contenders, key=lambda result: result.seconds, default=None)

    def themes_done(self, game: GameKind, language: str) -> set[str]:
        editions = (result.edition for result in self._in(language))
        return {edition.theme for edition in editions if edition.game is game}

    def theme_last_played(self, language: str) -> dict[str, date]:
        return {result.edition.theme: result.finished for result in self._in(language)}

    def _in(self, language: str) -> list[Result]:
        return [result for result in self.results if result.edition.language == language]

    @cached_property
    def _contenders(self) -> dict[tuple[GameKind, GameLevel], list[Result]]:
        contenders: dict[tuple[GameKind, GameLevel], list[Result]] = {}
        for result in self.results:
            if result.can_be_best:
                contest = result.edition.game, result.edition.level
                contenders.setdefault(contest, []).append(result)
        return contenders
