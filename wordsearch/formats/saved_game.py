"""A game as the browser keeps it. docs/formats.md describes it; released saves must always open."""

import hashlib
import json
import math
from dataclasses import dataclass, replace
from typing import Any

from wordsearch.core.grid import Path
from wordsearch.core.puzzle import Puzzle
from wordsearch.play.game import Game, Grade, Move


@dataclass(frozen=True)
class SavedGame:
    link: str = ""
    title: str = ""
    moves: tuple[Move, ...] = ()
    seconds: float = 0
    attempt: int = 0  # rises with each fresh start
    found: int = 0
    total: int = 0
    played: float = 0  # Unix time

    def merged(self, other: "SavedGame") -> "SavedGame":
        """This game with what another tab has done."""
        if other.attempt != self.attempt:
            latest = other if other.attempt > self.attempt else self
            return replace(self, moves=latest.moves, seconds=latest.seconds, attempt=latest.attempt)
        moves = tuple(dict.fromkeys(self.moves + other.moves))
        return replace(self, moves=moves, seconds=max(self.seconds, other.seconds))


def game_key(puzzle: Puzzle) -> str:
    """A practice link and a test link to the same grid are different games."""
    terms = [puzzle.title, puzzle.clues, puzzle.show_list, puzzle.hints, puzzle.solvable]
    identity = json.dumps([puzzle.grid.to_rows(), puzzle.words, puzzle.rule, *terms])
    return "game:" + hashlib.sha256(identity.encode()).hexdigest()[:20]


def write_game(game: SavedGame) -> dict[str, Any]:
    moves = [[move.word, list(move.path), int(move.hint)] for move in game.moves]
    return {"version": 1, **vars(game), "moves": moves}


def early_board_fields(game: Game) -> dict[str, Any]:
    """What the early board needs to show a game and cannot tell from its moves.

    These are stored beside the other fields. Python never reads them back.
    """

    def revealed(word: int, grade: Grade) -> Path:
        return game.found.get(word) or game.own_place(word)[:grade]

    return {
        "hinted": [[word, list(revealed(word, grade))] for word, grade in game.hints.items()],
        "left_out": sorted(set(range(len(game.puzzle.words))) - set(game.goals)),
    }


def read_game(value: Any) -> SavedGame:
    """Nothing, or something that is not a saved game, reads as a game not yet begun."""
    try:
        moves = tuple(
            Move(int(word), tuple(map(int, path)), Grade(hint))
            for word, path, hint in value["moves"]
        )
        counts = {name: int(value[name]) for name in ("attempt", "found", "total")}
        link, title = str(value["link"]), str(value["title"])
        seconds, played = finite_number(value["seconds"]), finite_number(value["played"])
        return SavedGame(link, title, moves, seconds, played=played, **counts)
    except (TypeError, KeyError, ValueError, OverflowError):
        return SavedGame()


def finite_number(value: Any) -> float:
    if not math.isfinite(number := float(value)):
        raise ValueError(f"{number} is not a finite number.")
    return number
