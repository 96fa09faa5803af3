"""What the Play page shows of a game."""

from collections.abc import Iterable

from wordsearch.core.grid import Path
from wordsearch.core.wording import counted, shortened
from wordsearch.formats.saved_game import SavedGame
from wordsearch.play.game import Game, Grade, Outcome
from wordsearch.render import phrases
from wordsearch.render.board import Mark, colour
from wordsearch.render.html import Html, button, join, tag


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def list_item(game: Game, word: int, chosen: bool) -> Html:
    puzzle = game.puzzle
    text, clue = puzzle.words[word], puzzle.clue(word)
    if word in game.found:
        found = tag("s", tag("bdi", text)), tag("span", " (found)", class_="unseen")
        return tag("li", found, class_=f"found {colour(word)}")
    if not puzzle.show_list:
        return tag("li", hidden=True)
    label = join(tag("b", f"{word + 1}. ") if clue else None, tag("bdi", clue or text))
    if puzzle.hints:
        pressed = "true" if chosen else "false"
        label = button(label, "choose", id=f"goal-{word}", data_word=word, aria_pressed=pressed)
    return tag("li", label, class_="clue" if clue else None)


def found_mark(game: Game, word: int) -> Mark:
    return Mark(game.found[word], colour(word), game.puzzle.rule.bends)


def hint_marks(game: Game) -> list[Mark]:
    return [
        Mark(game.own_place(word)[:grade], "hint")
        for word, grade in game.hints.items()
        if word not in game.found
    ]


def hint_text(game: Game, word: int) -> str:
    puzzle, grid, path = game.puzzle, game.grid, game.own_place(word)
    if game.hints[word] is Grade.WORD:
        return f"{puzzle.words[word]}: {phrases.course(grid, path)}."
    name = f"Clue {word + 1}" if puzzle.clue(word) else shortened(puzzle.words[word], 24)
    name = name if puzzle.show_list else "A word"
    if game.hints[word] is Grade.FIRST_LETTER:
        return f"{name} starts at {phrases.place(grid, path[0])}."
    verb = "sets off" if puzzle.rule.bends else "runs"
    return f"{name} {verb} {phrases.heading(grid, path[:2])} from {phrases.place(grid, path[0])}."


def verdict(game: Game, outcome: Outcome, word: int | None, path: Path) -> str:
    if word is None:
        return f"{shortened(game.grid.text(path), 24)} is not one of the words."
    text = game.puzzle.words[word]
    if outcome is Outcome.HIDES_ELSEWHERE:
        return f"{text} is there, but it hides somewhere else too."
    if outcome is Outcome.ALREADY_FOUND:
        return f"You have found {text} already."
    left = len(game.goals) - len(game.found)
    return f"Found {text}! {f'{left:,} to go.' if left else 'That is all of them.'}"


def greeting(game: Game) -> str:
    welcome = "Welcome back. Restart clears your finds." if game.moves else ""
    # The words of a list that is hidden, or given as clues, are not the player's to see.
    may_name = game.puzzle.show_list and not game.puzzle.clues
    return f"{welcome} {phrases.omitted_words(game.solution, may_name)}".strip()


def message(game: Game) -> Html:
    """Letter by letter, so that each can fly in from its cell."""
    return join(
        letter if cell is None else tag("span", letter, data_cell=cell)
        for letter, cell in game.message_cells()
    )


def summary(game: Game, seconds: float) -> str:
    hints = sum(game.hints.values())
    help_ = counted(hints, "hint") if hints else "no hints"
    return f"{counted(len(game.goals), 'word')} in {clock(seconds)}, with {help_}"


def boast(game: Game, seconds: float) -> str:
    """A result that gives nothing away: a square for each word, by the help that it took."""
    squares = "".join("🟩🟨🟧⬜"[game.hints.get(word, 0)] for word in list(game.found)[:60])
    return f"{game.puzzle.title or 'Word search'}: {summary(game, seconds)}\n{squares}"


def recent_list(games: Iterable[tuple[str, SavedGame]]) -> Html:
    def item(key: str, game: SavedGame) -> Html:
        state = "finished" if game.found == game.total else f"{game.found} of {game.total} found"
        name = tag("b", tag("bdi", game.title)), tag("small", f"{state} · {clock(game.seconds)}")
        label = f"Remove {game.title}"
        remove = button("Remove", "forget", class_="small", data_key=key, aria_label=label)
        return tag("li", tag("a", name, href="#" + game.link.removeprefix("#")), remove)

    return join(item(key, game) for key, game in games)
