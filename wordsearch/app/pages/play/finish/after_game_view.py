"""The lower part of the finish card: the streak or a best, the next puzzle, and Share."""

from dataclasses import replace
from functools import partial

from wordsearch.app.effects import OpenShare
from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.page import Step
from wordsearch.app.pages.play.finish.after_game import Counting, Outcome
from wordsearch.app.pages.play.finish.boast import boast
from wordsearch.app.pages.play.state import PlayState, Wish, wish_for
from wordsearch.app.parts.controls import button, row
from wordsearch.app.parts.game_emblems import daily_name, game_class, game_in_language
from wordsearch.app.parts.streak_view import streak_view
from wordsearch.catalogue import theme_language
from wordsearch.core.edition import Daily, Edition, GameKind
from wordsearch.core.sentences import gettext
from wordsearch.formats.daily_link import write_daily_link
from wordsearch.play.ranks import LEAST_THAT_COUNTS
from wordsearch.render.hidden_list import rank_name
from wordsearch.render.results import figure_of


@remembered
def after_game_view(edition: Edition | None, outcome: Outcome | None, shows_time: bool) -> Node:
    """Draw what follows a game. Someone's own puzzle has no edition, and so no `outcome`."""
    share = button(gettext("Share"), _share, id="boast", aria_label=gettext("Share your result"))
    if not edition:
        onward = el(
            "a", gettext("Today’s puzzles"), href="#/play", id="next", class_="button primary"
        )
        return el("div", row(onward, share), id="after-game", class_="own")
    if not outcome:
        return el("div", id="after-game")
    return el(
        "div",
        el("p", _revealed_theme(outcome), id="revealed-theme") if _has_secret(edition) else None,
        row(_streak(outcome), _best(outcome, shows_time), class_="laurels wrap"),
        row(_next(outcome), None if outcome.counting is Counting.NO_RESULT else share),
        id="after-game",
    )


def _has_secret(edition: Edition) -> bool:
    return edition.game is GameKind.EVERY_CELL


def _revealed_theme(outcome: Outcome) -> Content:
    if not (theme := outcome.theme):
        return None
    sign = el("span", theme.emblem, " ", aria_hidden="true")
    return [sign, gettext("The theme: {theme}", theme=theme.name)]


def _streak(outcome: Outcome) -> Node | None:
    first = outcome.standing.first_finish(outcome.result)
    if not first or not first.keeps_streak:
        return None
    if first.edition.day and first.edition.day > outcome.today:
        return el("p", gettext("This counts for your streak tomorrow."), id="counts-tomorrow")
    return streak_view(outcome.standing, outcome.today, can_be_saved=bool(outcome.streak_saver))


def _best(outcome: Outcome, shows_time: bool) -> Node | None:
    result, standing = outcome.result, outcome.standing
    game, level = result.edition.game, result.edition.level
    if outcome.counting is Counting.NO_RESULT:
        return el("p", _why_no_result(game), id="best")
    if outcome.counting is Counting.FINISHED_BEFORE:
        return el("p", gettext("Only your first finish counts."), id="best")
    if result.saw_answers:
        return el(
            "p", gettext("With the answers seen, this counts for no streak or best."), id="best"
        )
    if result.earlier_tries:
        return el("p", gettext("Only a first try can be a best."), id="best")
    best = standing.best(game, level)
    if not best or not (shows_time or game.is_scored):
        return None
    if best != result:
        return el("p", gettext("Your best: {figure}", figure=figure_of(best)), id="best")
    if len(standing.contenders(game, level)) == 1:
        return el("p", gettext("One to beat: {figure}", figure=figure_of(best)), id="best")
    return el("p", gettext("New best: {figure}", figure=figure_of(best)), id="best", class_="new")


def _why_no_result(game: GameKind) -> str:
    if game.is_scored:
        return gettext("A game counts once you reach {rank}.", rank=rank_name(LEAST_THAT_COUNTS))
    return gettext("A game that you give up does not count.")


def _next(outcome: Outcome) -> Node:
    edition, to_play = outcome.result.edition, outcome.to_play
    if saver := outcome.streak_saver:
        which = gettext("Yesterday’s, for your streak")
        return _next_daily(saver, which)
    if edition.day and to_play:
        which = gettext("Today’s {game}", game=daily_name(to_play[0]))
        return _next_daily(to_play[0], which)
    wish = Wish(
        edition.game, edition.level, theme_language(edition.language), last_theme=edition.theme
    )
    game = game_in_language(wish.game, wish.language)
    label = _next_label(gettext("{game}, on a new theme", game=game))
    return button(label, partial(wish_for, wish=wish), id="next", class_="primary")


def _next_daily(daily: Daily, which: str) -> Node:
    style = f"button primary {game_class(daily.game)}"
    return el("a", _next_label(which), href=write_daily_link(daily), id="next", class_=style)


def _next_label(which: str) -> Content:
    return [el("span", gettext("Next puzzle")), " ", el("small", which)]


def _share(state: PlayState) -> Step[PlayState] | None:
    if not (sitting := state.sitting):
        return None
    puzzle = sitting.game.puzzle
    if state.outcome:  # a link's claim to be a daily is passed on only if it has held here
        puzzle = replace(puzzle, edition=state.outcome.result.edition)
    lines = boast(sitting.game, puzzle.edition, sitting.seconds if sitting.settings.clock else None)
    return Step(state, OpenShare(puzzle, boast=lines))
