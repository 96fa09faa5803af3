"""A game from a file of the user's own."""

from dataclasses import replace
from functools import partial

from wordsearch.app.effects import Go
from wordsearch.app.opening import photo_refusal, read_opening
from wordsearch.app.page import Action, Host, Step
from wordsearch.app.pages.play.state import GameFile, PlayState
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.documents.excerpt import Wanted
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, write_link
from wordsearch.play.playable import puzzle_to_play
from wordsearch.reader.puzzles import read_puzzle


class NoWordsInFile(InputError):
    def __str__(self) -> str:
        return gettext("This file has a grid but no words. Add them on the Solve page.")


async def read_file(host: Host, chosen: GameFile) -> Action[PlayState]:
    if chosen.opening.file.is_photo:
        raise InputError(photo_refusal(chosen.opening.file))
    opening, link = await read_opening(host, chosen.opening, Wanted.PUZZLE, partial(_link_of, host))
    if isinstance(link, InputError):
        refused = GameFile(opening, is_refused=True)
        return lambda state: replace(state, file=refused, error=str(link))
    return lambda state: Step(replace(state, file=GameFile(opening, link)), Go(link))


async def _link_of(host: Host, text: str) -> str:
    puzzle = (await host.run(read_puzzle(text), 0, 0.2)).puzzle
    if not puzzle.words:
        raise NoWordsInFile
    return write_link("play", Link(puzzle_to_play(await host.run(solve(puzzle), 0.2, 1))))
