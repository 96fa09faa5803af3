"""The task that writes what the user has done, and then reads the store again."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.effects import Announce, Focus
from wordsearch.app.keeping.rewrites import carry_out
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.puzzles.inventory import Inventory, take_inventory
from wordsearch.app.pages.puzzles.state import Deed, PuzzlesState
from wordsearch.core.sentences import gettext


def listing_tasks(state: PuzzlesState) -> Iterator[Task]:
    if state.waiting:
        yield Task(_write, (state.waiting[0], state.inventory, state.revision))
    elif state.revision != state.revision_read:
        yield Task(_read, (state.inventory, state.revision))


async def _read(host: Host, known: Inventory | None, revision: int) -> Action[PuzzlesState]:
    inventory = await _inventory(host, known)
    return lambda state: replace(state, inventory=inventory, revision_read=revision)


async def _write(
    host: Host, deed: Deed, known: Inventory | None, revision: int
) -> Action[PuzzlesState]:
    report = deed.report
    if not await host.run(carry_out(deed.rewrite, host.store)):
        report = gettext("What has been changed elsewhere since then was left as it is.")
    inventory = await _inventory(host, known)

    def written(state: PuzzlesState) -> Step[PuzzlesState]:
        state = replace(state, inventory=inventory, revision_read=revision)
        state = replace(state, waiting=state.waiting[1:], report=report)
        return Step(state, Announce(report), Focus(deed.focus) if deed.focus else None)

    return written


async def _inventory(host: Host, known: Inventory | None) -> Inventory:
    inventory = await host.run(take_inventory(host, known))
    await host.pause()  # so that drawing has a turn to itself
    return inventory
