"""What the Play page says of a game, and the marks that it draws."""

from wordsearch.core.picture_clues import picture_clue
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import shortened
from wordsearch.play.game import Game, Grade, Ruling, Verdict
from wordsearch.play.goals import Goals
from wordsearch.play.ranks import rank_of
from wordsearch.render import hidden_list
from wordsearch.render.board import Mark, colour
from wordsearch.render.chains import chain_marks
from wordsearch.render.isolation import in_one_piece
from wordsearch.render.kind_rules import (
    articles_rule,
    every_cell_rule,
    message_rule,
    spanning_rule,
    two_for_one_rule,
)
from wordsearch.render.omissions import omissions
from wordsearch.render.places import course_of, heading_of, place_of

_LONGEST_NAME = 24  # characters of a word or a selection in a remark


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def untitled() -> str:
    return gettext("Word search")


def title_in_list(puzzle: Puzzle) -> str:
    """Give a game's title or, without one, something to tell it by."""
    grid = puzzle.grid
    return puzzle.title or gettext(
        "Word search, {rows} × {columns}", rows=grid.rows, columns=grid.cols
    )


def found_of_total(found: object, total: object) -> str:
    return gettext("{found} of {total}", found=found, total=total)


def found_label() -> str:
    """Tell a screen reader what a line through a word means."""
    return gettext("(found)")


def missed_label() -> str:
    return gettext("(missed)")


def kind_sentences() -> dict[str, str]:
    """Give what may be said of a puzzle's kind and spelling, under the early board's names."""
    return {
        "everyCell": every_cell_rule(),
        "everyCellWithMessage": message_rule(),
        "spanning": spanning_rule(),
        "guess": gettext("The words are a guess, and some may be wrong."),
        "articles": articles_rule(),
        "twoForOne": two_for_one_rule(),
    }


def kind_text(game: Game) -> str:
    """Say the rules that an every-cell puzzle adds, and how far the list can be trusted."""
    goals, puzzle = game.goals, game.puzzle
    respelling = goals.respelling
    is_said = {
        "everyCellWithMessage" if puzzle.message else "everyCell": goals.every_cell,
        "spanning": goals.spanning,
        "guess": puzzle.guess,
        "articles": respelling.drops_articles,
        "twoForOne": bool(respelling.two_for_one),
    }
    said = [text for name, text in kind_sentences().items() if is_said.get(name)]
    return " ".join(filter(None, [*said, respelling.two_for_one]))


def word_styles(goals: Goals) -> list[str]:
    """Give the style of each word's mark, which stays the same whenever the word is found."""
    puzzle = goals.solution.puzzle
    words = range(len(puzzle.words))
    if not puzzle.has_chains:
        return [colour(word) for word in words]
    paths = [goals.own_places.of(word)[0] for word in words]
    return [mark.style for mark in chain_marks(puzzle.grid, paths, 0 if goals.spanning else None)]


def hint_marks(game: Game) -> list[Mark]:
    words = [word for word in game.hints if word not in game.found and not game.gave_up]
    if terms := game.terms:
        return [mark for word in words for mark in hidden_list.hint_marks(game, terms, word)]
    return [Mark(game.own_place(word)[: game.hints[word]], "hint") for word in words]


def hint_text(game: Game, word: int) -> str:
    """Give away as much of a word as its hints have earned."""
    if game.terms:
        return hidden_list.hint_text(game, game.terms, word)
    puzzle, grid, path = game.puzzle, game.grid, game.own_place(word)
    if game.hints[word] is Grade.REVEAL:
        course = course_of(grid, path)
        return gettext("{word}: {course}.", word=in_one_piece(puzzle.words[word]), course=course)
    place, way = place_of(grid, path[0]), heading_of(grid, path[:2])
    is_first = game.hints[word] is Grade.FIRST
    if not puzzle.show_list:
        if is_first:
            return gettext("A word starts at {place}.", place=place)
        if puzzle.rule.bends:
            return gettext("A word sets off {way} from {place}.", way=way, place=place)
        return gettext("A word runs {way} from {place}.", way=way, place=place)
    name = in_one_piece(shortened(puzzle.words[word], _LONGEST_NAME))
    if picture_clue(puzzle.clue(word)):
        name = in_one_piece(puzzle.clue(word))
    elif puzzle.clue(word):
        name = gettext("Clue {number}", number=word + 1)
    if is_first:
        return gettext("{name} starts at {place}.", name=name, place=place)
    if puzzle.rule.bends:
        return gettext("{name} sets off {way} from {place}.", name=name, way=way, place=place)
    return gettext("{name} runs {way} from {place}.", name=name, way=way, place=place)


def verdict_text(game: Game, verdict: Verdict) -> str:
    if game.terms:
        return hidden_list.verdict_text(game, game.terms, verdict)
    if verdict.word is None:
        letters = in_one_piece(shortened(game.grid.text(verdict.path), _LONGEST_NAME))
        return gettext("{letters} is not one of the words.", letters=letters)
    word = in_one_piece(game.puzzle.words[verdict.word])
    if verdict.ruling is Ruling.HIDES_ELSEWHERE:
        return gettext("{word} is there, but it hides somewhere else too.", word=word)
    if verdict.ruling is Ruling.ALREADY_FOUND:
        return gettext("You have found {word} already.", word=word)
    if game.is_won:
        return gettext("Found {word}! That is all of them.", word=word)
    return ngettext(
        "Found {word}! {count:,} to go.",
        "Found {word}! {count:,} to go.",
        game.words_left,
        word=word,
    )


def welcome_back() -> str:
    return gettext("Welcome back. Your game is as you left it.")


def greeting(game: Game) -> str:
    welcome = welcome_back() if game.moves and not game.gave_up else ""
    # The words of a list that is hidden, or given as clues, are not the player's to see.
    may_name = game.puzzle.show_list and not game.puzzle.clues
    return " ".join([welcome, *omissions(game.solution, may_name)]).strip()


def finish_heading(game: Game) -> str:
    if game.is_scored:
        return hidden_list.rank_name(rank_of(game))
    return gettext("Well done!") if game.is_won else gettext("Here are the answers")


def result_text(game: Game, seconds: float) -> str:
    """Say in a sentence each what was found, what it scored, and what help was taken."""
    count, time = len(game.goals.words), clock(seconds)
    if game.words_credited == count:
        words = ngettext(
            "{count:,} word in {time}.", "{count:,} words in {time}.", count, time=time
        )
    else:
        words = ngettext(
            "{found:,} of {count:,} word in {time}.",
            "{found:,} of {count:,} words in {time}.",
            count,
            found=game.words_credited,
            time=time,
        )
    points = [hidden_list.points_text(game.score)] if game.is_scored else []
    restarted = [gettext("Restarted.")] if game.earlier_tries and not game.saw_answers else []
    return " ".join([words, *points, _help_text(game), *restarted])


def _help_text(game: Game) -> str:
    if game.saw_answers:
        return gettext("You had seen the answers.")
    if not game.hints_in_all_tries:
        return gettext("No hints.")
    return ngettext("{count:,} hint.", "{count:,} hints.", game.hints_in_all_tries)
