"""A way to the dailies that a language lacks, for those who can also play in English."""

from datetime import date

from wordsearch.app.markup import Node, el
from wordsearch.app.parts.game_emblems import game_class, game_name
from wordsearch.core.sentences import ENGLISH, gettext
from wordsearch.editions.rota import games_in
from wordsearch.formats.daily_link import DailyLink, write_daily_link


def english_games(language: str, day: date | None = None) -> Node | None:
    """Link to a day's English daily of each such game or, with no day, to today's."""
    links = [
        el(
            "a",
            gettext("Only in English: {game}", game=game_name(game)),
            id=f"english-{game}",
            href=write_daily_link(DailyLink(game, day)),
            class_=game_class(game),
        )
        for game in games_in(ENGLISH)
        if game not in games_in(language)
    ]
    return el("p", links, class_="english-games") if links else None
