"""A result as a few lines to share, which spoil nothing."""

from collections.abc import Iterator

from wordsearch.app.parts.game_emblems import game_name
from wordsearch.core.edition import Edition, GameKind
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.play.game import Game, Grade
from wordsearch.play.ranks import rank_of
from wordsearch.play.scoring import THEME_WORD
from wordsearch.render.game import clock, found_of_total, untitled
from wordsearch.render.hidden_list import rank_name
from wordsearch.render.results import occasion_for_others

# Each is one character, and they differ in shape as well as in colour.
_FOUND = {GameKind.CLASSIC: "🟨", GameKind.EVERY_CELL: "🔵", GameKind.FIND_ALL: "🟩", None: "🟩"}
_THEME_WORD, _HINTED, _REVEALED = "⭐", "💡", "👀"
_IN_A_ROW = 10
_MOST_EMOJI = 60


def boast(game: Game, edition: Edition | None, seconds: float | None) -> str:
    """Name the game, give an emoji for each find in its order, and end with the figures."""
    emoji = "".join(_emoji(game, word, edition) for word in game.found)
    shown = emoji[:_MOST_EMOJI]
    rows = [shown[start : start + _IN_A_ROW] for start in range(0, len(shown), _IN_A_ROW)]
    if len(emoji) > _MOST_EMOJI:
        rows[-1] += "…"
    return "\n".join([_heading(game, edition), *rows, " · ".join(_figures(game, seconds))])


def _heading(game: Game, edition: Edition | None) -> str:
    if not edition:
        return game.puzzle.title or untitled()
    return " · ".join(["wordsearch", game_name(edition.game), occasion_for_others(edition)])


def _emoji(game: Game, word: int, edition: Edition | None) -> str:
    if word in game.hints:
        return _REVEALED if game.hints[word] is Grade.REVEAL else _HINTED
    if game.is_hidden_list_game and word == THEME_WORD:
        return _THEME_WORD
    return _FOUND[edition.game if edition else None]


def _figures(game: Game, seconds: float | None) -> Iterator[str]:
    if game.is_scored:
        yield rank_name(rank_of(game))
        yield ngettext("{count:,} point", "{count:,} points", game.score)
    elif seconds is not None:
        yield clock(seconds)
    if game.words_credited < len(game.goals.words):
        yield found_of_total(game.words_credited, len(game.goals.words))
    if game.hints_in_all_tries:
        yield ngettext("{count:,} hint", "{count:,} hints", game.hints_in_all_tries)
    if game.saw_answers:
        yield gettext("Answers seen")
    elif not game.hints_in_all_tries:
        yield gettext("No hints")
    if game.earlier_tries:
        yield gettext("Restarted")
