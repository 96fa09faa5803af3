"""What tells the games apart: each one has a name, a line about it, a picture and a colour."""

from wordsearch.app.markup import Node, el
from wordsearch.core.edition import Daily, GameKind
from wordsearch.core.letters import is_right_to_left
from wordsearch.core.package_data import data_values
from wordsearch.core.sentences import ENGLISH, current_language, gettext
from wordsearch.render.html import Html
from wordsearch.render.results import language_name

_SIDE = 96  # of every picture
_TILES = "".join(
    f'<rect x="{x}" y="{y}" width="28" height="28" rx="6"/>'
    for y in (2, 34, 66)
    for x in (2, 34, 66)
)
# Each picture is some shapes, which base.css colours, under letters from `data/emblems.json`.
_SHAPES = {
    GameKind.CLASSIC: (
        '<path class="emblem-rim" d="M12 12 84 84M12 84H84"/>'
        '<path class="emblem-capsule" d="M12 12 84 84M12 84H84"/>'
    ),
    GameKind.EVERY_CELL: (
        '<path class="emblem-chain" d="M16 16H80V48H48"/>'
        '<path class="emblem-chain emblem-beads" d="M16 16H80V48H47"/>'
        '<g class="emblem-second"><path class="emblem-chain" d="M16 48V80H80"/>'
        '<path class="emblem-chain emblem-beads" d="M16 48V80H81"/></g>'
    ),
    GameKind.FIND_ALL: f'{_TILES}<path class="emblem-winding" d="M16 16H80L48 48H16V80"/>',
}


def game_name(game: GameKind) -> str:
    return {
        GameKind.CLASSIC: gettext("Classic"),
        GameKind.EVERY_CELL: gettext("Every cell"),
        GameKind.FIND_ALL: gettext("Find them all"),
    }[game]


def daily_name(daily: Daily) -> str:
    return game_in_language(daily.game, daily.language)


def game_in_language(game: GameKind, language: str) -> str:
    """Name a game, and its language unless that is the interface's."""
    if language == current_language():
        return game_name(game)
    # Translators: a game in another language, which is named in itself: "Classic (Deutsch)".
    return gettext("{game} ({language})", game=game_name(game), language=language_name(language))


def game_line(game: GameKind) -> str:
    return {
        GameKind.CLASSIC: gettext("Find the words, then read the hidden message."),
        GameKind.EVERY_CELL: gettext("No list: work out the theme and fill the board."),
        GameKind.FIND_ALL: gettext("One small board. How many words can you trace?"),
    }[game]


def game_class(game: GameKind) -> str:
    """Give the CSS class that sets `--game`, `--game-tint`, `--game-wash` and `--on-game`."""
    return f"game-{game}"


def game_emblem(game: GameKind) -> Node:
    """Draw a square picture, as wide as its font is high unless a style sheet gives it a width."""
    by_language = data_values("emblems")
    letters = (by_language[ENGLISH] | by_language.get(current_language(), {}))[game]
    shapes, rows = _SHAPES[game], letters.split()
    if is_right_to_left(letters):
        shapes = f'<g transform="translate({_SIDE}) scale(-1 1)">{shapes}</g>'
        rows = [row[::-1] for row in rows]
    return el(
        "span",
        Html(f'<svg viewBox="0 0 {_SIDE} {_SIDE}">{shapes}{_letters(rows)}</svg>'),
        class_=f"emblem {game_class(game)}",
        aria_hidden="true",
    )


def _letters(rows: list[str]) -> str:
    """Set each letter apart, since Arabic ones would join."""
    cell = _SIDE // len(rows)
    centres = range(cell // 2, _SIDE, cell)
    to_baseline = 5
    return "".join(
        f'<text x="{x}" y="{y + to_baseline}">{letter}</text>'
        for y, row in zip(centres, rows, strict=True)
        for x, letter in zip(centres, row, strict=True)
    )
