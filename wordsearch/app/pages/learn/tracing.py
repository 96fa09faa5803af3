"""The tasks that read an exercise, find its steps and count them. Only tasks touch a timeline."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app.effects import Announce, Effect, Reveal, RevealCell
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.learn.draft import Detail
from wordsearch.app.pages.learn.quiz import quiz_after
from wordsearch.app.pages.learn.state import (
    COMPARED,
    Counted,
    Destination,
    Effort,
    Exercise,
    LearnState,
    NumberedStep,
    Playback,
    Run,
    counter_of,
    with_playback,
)
from wordsearch.app.pages.learn.theatre import step_count
from wordsearch.app.parts.player import Jump, seconds_per_step
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.engine.trace.timeline import Timeline, TraceStep
from wordsearch.reader.boxes import read_grid
from wordsearch.reader.lists import read_words
from wordsearch.render.learn.heat_map import visits_by_area
from wordsearch.render.learn.scene import Scene, scene_of
from wordsearch.render.learn.story import Story
from wordsearch.render.learn.trie import TrieDrawing

_BLOCKS_TO_A_TURN = 8  # so few that a step never waits long for the counting
# In seconds:
_TIME_TO_DRAW = 0.01  # background work waits this long, which is less than a held key takes
_TIME_BETWEEN_COUNTS = 0.4


def tracing_tasks(state: LearnState) -> Iterator[Task]:
    playback, detail = state.live, state.draft.detail
    if not playback:
        before = state.playback.run if state.playback else None
        # The very first step shows none of the tries that follow it, which a quiz is to ask for.
        first_detail = Detail.EVERY if state.is_predicting else detail
        yield Task(_load, (state.exercise, first_detail, before), refused=_in_trouble)
        return
    run, step = playback.run, playback.scene.step
    number = counter_of(detail)(step)
    is_left_by_quiz = not playback.quiz.going_to  # as when Undo switches Predict off
    if playback.destination or playback.detail is not detail or is_left_by_quiz:
        destination = playback.destination or NumberedStep(number, detail)
        yield Task(_go, (run, step, destination, detail), bar="busy")
    elif playback.is_playing:
        following = NumberedStep(number + 1, detail)
        yield Task(_play_on, (run, step, following, seconds_per_step(state.speed)))
    else:
        yield Task(_prepare_to_go_back, (run, step))
    if playback.is_counting:
        yield Task(_count, (run,))


async def _load(
    host: Host, exercise: Exercise, detail: Detail, before: Run | None
) -> Action[LearnState]:
    run = await host.run(_read(exercise, before))
    timeline = run.story.timeline
    first = await host.run(timeline.seek(counter_of(detail), 1))
    scene = await host.run(_scene(run, first, detail))
    playback = Playback(run, scene, detail, counted_so_far(timeline), quiz=quiz_after(scene))

    def loaded(state: LearnState) -> Step[LearnState]:
        is_linked = state.linked_step and state.history.present.is_link
        destination = NumberedStep(state.linked_step, Detail.EVERY) if is_linked else None
        shown = replace(playback, destination=destination)
        effects = in_view(shown, looks_ahead=not state.is_predicting)
        return Step(replace(state, playback=shown, trouble="", linked_step=0), *effects)

    return loaded


def _read(exercise: Exercise, before: Run | None) -> Job[Run]:
    """Read the boxes. What has been counted is kept if only the algorithm has changed."""
    algorithm = exercise.algorithm
    grid = yield from read_grid(exercise.grid)
    board = Puzzle(grid, rule=algorithm.rule(exercise.diagonals))
    listed = yield from read_words(exercise.words, within=board)
    puzzle = replace(board, words=listed.words)
    kept = before.timelines if before and before.puzzle == puzzle else {}
    timelines = {}
    for wanted in COMPARED if algorithm.bends else [algorithm]:
        timelines[wanted] = kept.get(wanted) or Timeline(puzzle, wanted)
        yield 1
    story = Story(timelines[algorithm])
    code = tuple(story.timeline.program.lines)
    yield 1
    trie = TrieDrawing(story) if story.is_trie else None
    yield 1
    return Run(exercise, puzzle, code, trie, timelines=timelines, story=story)


def _in_trouble(state: LearnState, reason: str) -> LearnState:
    return replace(with_playback(state, destination=None, is_playing=False), trouble=reason)


async def _go(
    host: Host, run: Run, start: TraceStep, destination: Destination, detail: Detail
) -> Action[LearnState]:
    timeline = run.story.timeline
    step: TraceStep | None
    if isinstance(destination, NumberedStep):
        step = await host.run(timeline.seek(counter_of(destination.detail), destination.number))
    else:
        find = timeline.next_find if destination is Jump.TO_FIND else timeline.next_backtrack
        step = await host.run(find(start))
    if step is None:
        counted = counted_so_far(timeline)
        return partial(with_playback, destination=None, failed_jump=destination, counted=counted)
    scene = await host.run(_scene(run, step, detail))
    return partial(_arrive, scene=scene, detail=detail, counted=counted_so_far(timeline))


async def _play_on(
    host: Host, run: Run, start: TraceStep, following: NumberedStep, seconds: float
) -> Action[LearnState]:
    await host.sleep(seconds)
    return await _go(host, run, start, following, following.detail)


def _scene(run: Run, step: TraceStep, detail: Detail) -> Job[Scene]:
    """Describe a step, with the tries that the brief level would pass over after it."""
    upcoming: list[TraceStep] = []
    if detail is Detail.BRIEF and step.is_move:
        upcoming = yield from run.story.timeline.upcoming(step)
    return scene_of(run.story, step, upcoming)


def _arrive(
    state: LearnState, *, scene: Scene, detail: Detail, counted: Counted
) -> Step[LearnState]:
    assert state.playback
    playback = replace(
        state.playback,
        scene=scene,
        detail=detail,
        counted=counted,
        destination=None,
        failed_jump=None,
        quiz=quiz_after(scene),
    )
    effects = list(in_view(playback))
    if not playback.is_playing:
        said = gettext("{step}. {narration}", step=step_count(playback), narration=scene.narration)
        effects.append(Announce(said))
    elif playback.is_at_end:
        playback = replace(playback, is_playing=False)
    return Step(replace(state, playback=playback), *effects)


def in_view(playback: Playback, *, looks_ahead: bool = True) -> Iterator[Effect]:
    """Scroll each panel, and never the window, to the part that the step is about."""
    scene, trie = playback.scene, playback.run.trie
    if scene.cell is not None:
        yield RevealCell("board", scene.cell)
    yield Reveal(f"line-{scene.step.line}", within="code")
    if scene.path:
        yield Reveal(f"slot-{len(scene.path)}", within="slots")
    if trie:
        node = trie.number_of[scene.prefix]
        if looks_ahead:
            yield Reveal(f"trie-node-{node + 1}", within="trie")  # where the search may go next
        yield Reveal(f"trie-node-{node}", within="trie")


async def _prepare_to_go_back(host: Host, run: Run, step: TraceStep) -> None:
    await host.sleep(_TIME_TO_DRAW)
    await host.run(run.story.timeline.prepare_to_go_back(step))


async def _count(host: Host, run: Run) -> Action[LearnState]:
    """Count every timeline to its end. The one on show gets two turns to the other's one."""
    await host.sleep(_TIME_TO_DRAW)
    turns, last_shown = [run.story.timeline, *run.timelines.values()], 0.0
    while unfinished := [timeline for timeline in turns if not timeline.is_complete]:
        for timeline in unfinished:
            await host.run(timeline.count_ahead(_BLOCKS_TO_A_TURN))
            await host.pause()
        if host.now() > last_shown + _TIME_BETWEEN_COUNTS:
            host.send(_show_counts(run))
            last_shown = host.now()
    return _show_counts(run)


def _show_counts(run: Run) -> Action[LearnState]:
    efforts = []
    if run.story.bends:
        for algorithm in COMPARED:
            timeline = run.timelines[algorithm]
            areas = visits_by_area(run.puzzle.grid, timeline.heat)
            efforts.append(Effort(counted_so_far(timeline), areas))
    return partial(
        with_playback, counted=counted_so_far(run.story.timeline), comparison=tuple(efforts)
    )


def counted_so_far(timeline: Timeline) -> Counted:
    return Counted(timeline.last, timeline.is_complete)
