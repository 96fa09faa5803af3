"""Fetches the dictionary that judges extras, once a game that has them can be played."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app.page import Action, Host, Task
from wordsearch.app.pages.play.state import PlayState, Sitting, on_sitting
from wordsearch.app.retrying import until_it_loads
from wordsearch.core.dictionary import Dictionary
from wordsearch.render.hidden_list import checked_text


def dictionary_tasks(sitting: Sitting) -> Iterator[Task]:
    game = sitting.game
    if game.extras.dictionary is None and (game.extras.unchecked or not game.is_over):
        yield Task(_fetch_dictionary, (sitting.key,))


async def _fetch_dictionary(host: Host, _key: str) -> Action[PlayState]:
    await host.pause()  # so that the game is on the screen first
    from wordsearch.app.fetching import load_english

    english = await until_it_loads(
        partial(load_english, host), host.sleep, on_failure=lambda: host.send(_note_failure)
    )
    return partial(_take_dictionary, english=english)


@on_sitting
def _note_failure(sitting: Sitting) -> Sitting:
    return replace(sitting, lacks_dictionary=True)


@on_sitting
def _take_dictionary(sitting: Sitting, *, english: Dictionary) -> Sitting:
    before, after = sitting.game, sitting.game.with_dictionary(english)
    remark = checked_text(before, after) if before.extras.unchecked else sitting.feedback
    return replace(sitting.with_game(after), lacks_dictionary=False, feedback=remark)
