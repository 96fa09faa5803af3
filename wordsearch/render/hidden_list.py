"""What is said and drawn in the hidden-list games, Every cell and Find them all."""

from wordsearch.core.edition import GameKind
from wordsearch.core.grid import Path
from wordsearch.core.letters import upper
from wordsearch.core.sentences import gettext, ngettext, pgettext
from wordsearch.core.wording import shortened
from wordsearch.play.earning import extras_to_next_hint, hints_in_hand
from wordsearch.play.game import Game, Grade, Ruling, Verdict
from wordsearch.play.ranks import Rank, rank_of
from wordsearch.play.scoring import EXTRA_POINTS, THEME_WORD, points
from wordsearch.play.terms import Terms
from wordsearch.render.board import Mark
from wordsearch.render.isolation import in_one_piece
from wordsearch.render.places import place_of

_LONGEST_TRACE = 16  # letters in a remark


def rank_name(rank: Rank) -> str:
    return {
        Rank.WARMING_UP: pgettext("rank", "Warming up"),
        Rank.GOOD_START: pgettext("rank", "Good start"),
        Rank.SHARP: pgettext("rank", "Sharp"),
        Rank.GREAT: pgettext("rank", "Great"),
        Rank.BRILLIANT: pgettext("rank", "Brilliant"),
        Rank.WIZARD: pgettext("rank", "Wizard"),
        Rank.PERFECT: pgettext("rank", "Perfect"),
    }[rank]


def points_text(points: int) -> str:
    return ngettext("{count:,} point.", "{count:,} points.", points)


def verdict_text(game: Game, terms: Terms, verdict: Verdict) -> str:
    """Say what came of a trace. `game` is as the trace has left it."""
    if verdict.word is None:
        word = _shown(shortened(game.grid.text(verdict.path), _LONGEST_TRACE))
    else:
        word = _shown(game.puzzle.words[verdict.word])  # with its spaces
    match verdict.ruling:
        case Ruling.FOUND if verdict.word is not None:
            return (_scored_text if game.is_scored else _placed_text)(game, verdict.word, word)
        case Ruling.EXTRA if game.is_scored:
            return ngettext(
                "{word} is a bonus word, for {count} point.",
                "{word} is a bonus word, for {count} points.",
                EXTRA_POINTS,
                word=word,
            )
        case Ruling.EXTRA:
            return _earned_text(game, terms, word)
        case Ruling.ALREADY_FOUND | Ruling.EXTRA_AGAIN:
            return gettext("You have found {word} already.", word=word)
        case Ruling.HIDES_ELSEWHERE:
            return gettext("{word}: right word, wrong place. Try other cells.", word=word)
        case Ruling.TOO_SHORT:
            least = terms.shortest_extra
            return gettext("Too short: try {count} letters or more.", count=least)
        case Ruling.UNCHECKED:
            return gettext("{word} is kept, to check when the dictionary comes.", word=word)
    if not terms.has_extras:
        return gettext("{letters} is not one of the words.", letters=word)
    return gettext("{word} is not in our dictionary.", word=word)


def _shown(word: str) -> str:
    return in_one_piece(upper(word))


def _placed_text(game: Game, found: int, word: str) -> str:
    if game.is_won:
        return gettext("{word} fills the board!", word=word)
    if found == THEME_WORD and game.goals.spanning:
        return gettext("{word} spans the board! The other words go with it.", word=word)
    return ngettext(
        "Found {word}! {count:,} to go.",
        "Found {word}! {count:,} to go.",
        game.words_left,
        word=word,
    )


def _scored_text(game: Game, found: int, word: str) -> str:
    worth = points(game.puzzle, [found])
    if found == THEME_WORD:
        return " ".join([gettext("{word} is the theme word!", word=word), points_text(worth)])
    scored = ngettext("{word}: {count} point.", "{word}: {count} points.", worth, word=word)
    if (rank := rank_of(game)) > rank_of(_before_last_move(game)):
        return " ".join([scored, gettext("New rank: {rank}!", rank=rank_name(rank))])
    return scored


def _before_last_move(game: Game) -> Game:
    return game.cleared().after(*game.moves[:-1])


def _earned_text(game: Game, terms: Terms, word: str) -> str:
    needed = extras_to_next_hint(game)
    if hints_in_hand(game) and needed == terms.hint_price:
        return gettext("{word} is an extra word. You have earned a hint!", word=word)
    return ngettext(
        "{word} is an extra word. {count} more earns a hint.",
        "{word} is an extra word. {count} more earn a hint.",
        needed,
        word=word,
    )


def checked_text(before: Game, after: Game) -> str:
    """Say what the dictionary made of the words that waited for it."""
    waited = before.extras.unchecked
    good = [word for word in waited if word in after.extras.words]
    if len(waited) > 1:
        return ngettext(
            "Checked: {count:,} of the {total:,} kept words counts.",
            "Checked: {count:,} of the {total:,} kept words count.",
            len(good),
            total=len(waited),
        )
    word = _shown(shortened(waited[0], _LONGEST_TRACE))
    if good:
        return gettext("Checked: {word} counts.", word=word)
    return gettext("Checked: {word} is not in our dictionary.", word=word)


def hint_text(game: Game, terms: Terms, word: int) -> str:
    grid, path, grade = game.grid, game.own_place(word), game.hints[word]
    place, whole = place_of(grid, path[0]), _shown(grid.text(path))
    if terms.game is GameKind.EVERY_CELL:
        if grade is Grade.FIRST:
            letters = _shown(" ".join(sorted(grid.cells[cell] for cell in path)))
            return gettext("The ringed cells make a word: {letters}.", letters=letters)
        return gettext("Trace {word} by the numbers, from {place}.", word=whole, place=place)
    if grade is Grade.REVEAL:
        return gettext("It was {word}, which scores nothing.", word=whole)
    start = _shown(grid.text(_beginning(path, grade)))
    return gettext(
        "{length} letters, starting with {start} at {place}.",
        length=len(path),
        start=start,
        place=place,
    )


def hint_marks(game: Game, terms: Terms, word: int) -> list[Mark]:
    path, grade = game.own_place(word), game.hints[word]
    if terms.game is GameKind.FIND_ALL:
        path = _beginning(path, grade)
    if grade is Grade.FIRST:
        return [Mark((cell,), "hint") for cell in sorted(path)]
    return numbered(path)


def numbered(path: Path) -> list[Mark]:
    """Ring each cell of a path, and number the rings."""
    return [Mark((cell,), "hint", badges=(number,)) for number, cell in enumerate(path, 1)]


def _beginning(path: Path, grade: Grade) -> Path:
    """Return the first cell for a first hint, and the first half for a second."""
    return path[: 1 if grade is Grade.FIRST else (len(path) + 1) // 2]
