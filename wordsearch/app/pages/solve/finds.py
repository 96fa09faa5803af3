"""The dictionary's finds: the task that looks them up, and what the user can do with them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from wordsearch.app.page import Action, Host, Task
from wordsearch.app.pages.solve.dictionaries import load_dictionary
from wordsearch.app.pages.solve.questions import Finds, LookUp
from wordsearch.app.pages.solve.state import WORDS_A_PAGE, SolveState
from wordsearch.core.dictionary import Dictionary
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.finds import Find, Group, find_in_dictionary
from wordsearch.engine.solver import solve
from wordsearch.render.solved import finds_tally

_MOST_POINTED_AT = 1_000  # the first finds, which a cell of the board can light


def finding_tasks(state: SolveState) -> Iterator[Task]:
    if state.is_looking_up and (look_up := state.look_up):
        yield Task(_look_up, (look_up,), bar="busy", refused=partial(_failed, look_up=look_up))


def listed_in(state: SolveState, group: Group) -> int:
    """Say how many finds of a group are on show. Those inside longer ones begin folded away."""
    return state.finds_listed.get(group, 0 if group is Group.INSIDE else WORDS_A_PAGE)


def show_more(state: SolveState, *, group: Group) -> SolveState:
    return _with_listed(state, group, listed_in(state, group) + WORDS_A_PAGE)


def fold(state: SolveState, is_open: bool, *, group: Group) -> SolveState:
    if is_open == bool(listed_in(state, group)):  # the browser also tells of our own changes
        return state
    return _with_listed(state, group, WORDS_A_PAGE if is_open else 0)


def _with_listed(state: SolveState, group: Group, count: int) -> SolveState:
    return replace(state, finds_listed={**state.finds_listed, group: count})


async def _look_up(host: Host, look_up: LookUp) -> Action[SolveState]:
    dictionary = await load_dictionary(host, look_up.dictionary)
    finds = Finds(look_up, dictionary_size=len(dictionary.words))
    if look_up.grid.cells:
        finds = await host.run(_with_finds(finds, dictionary), 0.2, 1)
    await host.pause()
    return lambda state: replace(state, finds=finds, finds_listed={})


def _with_finds(finds: Finds, dictionary: Dictionary) -> Job[Finds]:
    grid, rule = finds.look_up.grid, finds.look_up.rule
    finding = find_in_dictionary(grid, rule, dictionary, finds.look_up.min_length)
    every = yield from stage(finding, 0, 0.8)
    groups: dict[Group, list[Find]] = {group: [] for group in Group}
    for _, batch in batches(every, 5_000):
        yield 0.8
        for find in batch:
            groups[find.group].append(find)
    in_order = list(chain(*groups.values()))
    first_at: dict[int, str] = {}
    for find in reversed(in_order[:_MOST_POINTED_AT]):
        yield 0.8
        first_at |= dict.fromkeys(chain(*find.paths), find.word)
    words = tuple(find.word for find in in_order)
    solution = yield from stage(solve(Puzzle(grid, words, rule)), 0.8, 1)
    return replace(
        finds,
        solution=solution,
        groups=groups,
        number_of={word: number for number, word in enumerate(words)},
        first_at=first_at,
        tally=finds_tally(every, rule),
    )


def _failed(state: SolveState, reason: str, *, look_up: LookUp) -> SolveState:
    return replace(state, finds=Finds(look_up, error=reason))
