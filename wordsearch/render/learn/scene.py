"""Everything on screen for one step, as a function of that step alone."""

from dataclasses import dataclass

from wordsearch.core.grid import Path
from wordsearch.core.limits import MAX_TRACED_WORD
from wordsearch.core.rules import Algorithm
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import shortened
from wordsearch.engine.taught.board import Word
from wordsearch.engine.trace.moment import Moment, moment_of
from wordsearch.engine.trace.stepping import Kind
from wordsearch.engine.trace.timeline import FAILURES, FINDS, TraceStep
from wordsearch.render.board import Mark, capsules, colour
from wordsearch.render.html import Html, join, tag
from wordsearch.render.learn.cell_names import cell_names
from wordsearch.render.learn.marks import try_sign
from wordsearch.render.learn.narration import narration, status, try_in_brief
from wordsearch.render.learn.story import Story

_CELLS_LISTED = MAX_TRACED_WORD  # so a path is always listed whole
_FINDS_DRAWN = 60


@dataclass(frozen=True)
class Scene:
    step: TraceStep
    last_shown: int  # the number of the last step that the tries tell of, or else of this one
    path: Path  # the cells that match
    cell: int | None  # where the search stands
    found: tuple[Word, ...]
    prefix: Word  # the trie's current node
    leaving: Word  # a node that is stepped back from, and so is not yet pruned
    status: str
    narration: str
    visited: str
    calls: tuple[str, ...]  # the call stack, innermost first
    # The items of lists.
    slots: Html
    tries: Html
    verdicts: Html
    # On the board.
    cell_styles: dict[int, str]
    found_marks: Html
    path_mark: Html
    try_signs: Html


def scene_of(story: Story, step: TraceStep, upcoming: list[TraceStep]) -> Scene:
    """Describe a step. Those of the `upcoming` tries that go on from it are shown with it."""
    timeline, grid = story.timeline, story.grid
    now = moment_of(timeline, step)
    verdicts = [moment_of(timeline, verdict) for verdict in timeline.verdicts(step)]
    finds = [moment for moment in verdicts if moment.path]
    found = tuple(dict.fromkeys(moment.word for moment in finds))
    struck, leftover = _struck_and_leftover(story, now, finds)
    tries = _tries_from(story, now, upcoming)
    signed = [now] if now.kind in FAILURES else []
    signed += [attempt for attempt in tries.values() if attempt.kind is not Kind.BACK]
    path_mark = Mark(now.path, "complete" if now.kind in FINDS else "c0", story.bends)
    return Scene(
        step=step,
        last_shown=max(tries, default=step.number),
        path=now.path,
        cell=now.path[-1] if now.path and story.bends else now.start,
        found=found,
        prefix=now.word,
        leaving=timeline.board.read((*now.path, now.cell or 0)) if now.kind is Kind.BACK else (),
        status=status(story, now),
        narration=narration(story, now, found, leftover),
        visited="{" + cell_names(grid, now.path if story.bends else struck, _CELLS_LISTED) + "}",
        slots=_slots(story, now),
        tries=join(
            tag("li", try_in_brief(story, t), class_=t.kind.name.lower()) for t in tries.values()
        ),
        calls=_calls(story, now),
        verdicts=_verdicts(story, now, verdicts),
        cell_styles=dict.fromkeys(struck, "struck") | dict.fromkeys(leftover, "leftover ringed"),
        found_marks=capsules(grid, _marks_behind(story, now, finds)),
        path_mark=capsules(grid, [path_mark] if now.path else []),
        try_signs=join(try_sign(grid, attempt) for attempt in signed),
    )


def _struck_and_leftover(story: Story, now: Moment, finds: list[Moment]) -> tuple[Path, Path]:
    if story.timeline.algorithm is not Algorithm.SOLUTION:
        return (), ()
    struck = {cell for moment in finds for cell in moment.path}
    cells = story.timeline.board.cells if now.kind is Kind.DONE else []
    return tuple(sorted(struck)), tuple(cell for cell in cells if cell not in struck)


def _tries_from(story: Story, now: Moment, upcoming: list[TraceStep]) -> dict[int, Moment]:
    """Keep only the tries that go on from this step's path, by their steps' numbers."""
    if not now.path or (now.kind is Kind.FOUND and not story.is_trie):
        return {}
    tries = {}
    for step in upcoming:
        moment = moment_of(story.timeline, step)
        goes_on = moment.path[: len(now.path)] == now.path or moment.kind is Kind.BACK
        if goes_on and moment.start == now.start and try_in_brief(story, moment):
            tries[step.number] = moment
    return tries


def _marks_behind(story: Story, now: Moment, finds: list[Moment]) -> list[Mark]:
    """Mark the words found so far, unless they would hide a bending path, and a move undone."""
    marks = []
    if not (story.bends and now.path):
        for number, moment in list(enumerate(finds, 1))[-_FINDS_DRAWN:]:
            marks.append(Mark(moment.path, colour(number), story.bends))
    if now.kind in (Kind.BACK, Kind.PRUNE) and now.cell is not None:
        marks.append(Mark((*now.path[-1:], now.cell), "spared"))
    return marks


def _slots(story: Story, now: Moment) -> Html:
    """Give a slot for each letter of the word or, under a trie, for one more than has matched."""
    count = len(now.word)
    if story.is_trie and now.kind is not Kind.FOUND:
        count += 1
    slots = []
    for number, cell in enumerate(now.path, 1):
        parts = tag("small", story.cell(cell)), tag("b", story.grid.cells[cell])
        slots.append(tag("li", parts, id=f"slot-{number}", class_="matched"))
    empty = tag("li", tag("small"), tag("b", "—"))
    return join(slots, [empty] * (count - len(now.path)))


def _calls(story: Story, now: Moment) -> tuple[str, ...]:
    """List the calls that are running, innermost first."""
    algorithm = story.timeline.algorithm
    calls = ["solution(…)" if algorithm is Algorithm.SOLUTION else "find_words(…)"]
    if algorithm is Algorithm.DFS:
        calls.append(f"exists(word={story.name(now.word)})")
    elif algorithm is Algorithm.SEARCH:
        calls.append(f"search(word={story.name(now.word)})")
    if story.bends and now.start is not None:
        cells = now.path if now.kind in (Kind.ENTER, Kind.FOUND) else (*now.path, now.cell)
        for depth, cell in enumerate(cells):
            name = "None" if cell is None else story.cell(cell)
            calls.append(f"dfs(cell={name}, {_second_argument(story, now.word, depth)})")
        if now.kind in (Kind.BACK, Kind.PRUNE):
            call = f"dfs(cell={name})"
            calls[-1] = gettext("↩ {call} returns", call=call)
    return tuple(reversed(calls))


def _second_argument(story: Story, word: Word, depth: int) -> str:
    if not story.is_trie:
        return f"i={depth}"
    return f"'{shortened(story.in_board_case(word[:depth]), 16)}'" if depth else "root"


def _verdicts(story: Story, now: Moment, verdicts: list[Moment]) -> Html:
    """List the words, with a tick or a cross on each that is settled."""
    is_found = {moment.word: bool(moment.path) for moment in verdicts}
    items = []
    for word, text in story.timeline.as_typed.items():
        name = tag("bdi", shortened(text, 24))
        if is_found.get(word):
            items.append(tag("li", name, " ✓", class_="found"))
        elif word in is_found or now.kind is Kind.DONE:
            items.append(tag("li", name, " ✗", class_="missing"))
        else:
            items.append(tag("li", name))
    return join(items)
