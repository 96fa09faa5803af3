"""The task that goes on to the next question."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app.effects import Announce, Focus
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.learn.draft import Detail
from wordsearch.app.pages.learn.quiz import CELLS_ID
from wordsearch.app.pages.learn.quiz_panel import prompt, score
from wordsearch.app.pages.learn.state import Counted, LearnState, Playback, Run
from wordsearch.app.pages.learn.tracing import counted_so_far, in_view
from wordsearch.core.sentences import gettext
from wordsearch.engine.trace.questions import NoCell, Question, next_question
from wordsearch.engine.trace.timeline import by_number
from wordsearch.render.learn.scene import Scene, scene_of
from wordsearch.render.learn.story import Story


def questioning_tasks(playback: Playback, detail: Detail) -> Iterator[Task]:
    if playback.quiz.going_to or playback.detail is not detail:
        number = playback.quiz.going_to or playback.scene.step.number
        yield Task(_ask, (playback.run, number, detail), bar="busy")


async def _ask(host: Host, run: Run, number: int, detail: Detail) -> Action[LearnState]:
    story, timeline = run.story, run.story.timeline
    start = await host.run(timeline.seek(by_number, number))
    every_try = detail is Detail.EVERY
    step, question = await host.run(next_question(timeline, start, every_try=every_try))
    return partial(
        _pose,
        scene=scene_of(story, step, upcoming=[]),
        question=question,
        explanation=_explanation(story, question) if question else "",
        has_gone_back=story.is_trie and len(scene_of(story, start, []).path) > _depth(question),
        detail=detail,
        counted=counted_so_far(timeline),
    )


def _depth(question: Question | None) -> int:
    return len(question.path) if question else 0


def _explanation(story: Story, question: Question) -> str:
    if question.answer is NoCell.NO_DIRECTION:
        return gettext(
            "No direction spells {word} from this start.", word=story.name(question.word)
        )
    return scene_of(story, question.leads_to, upcoming=[]).narration


def _pose(
    state: LearnState,
    *,
    scene: Scene,
    question: Question | None,
    explanation: str,
    has_gone_back: bool,
    detail: Detail,
    counted: Counted,
) -> Step[LearnState]:
    assert state.playback
    before = state.playback.quiz
    feedback = before.feedback if before.going_to else ""
    if feedback and has_gone_back:
        feedback = gettext(
            "{feedback} That branch is done, so the search steps back.", feedback=feedback
        )
    quiz = replace(
        before,
        going_to=0,
        question=question,
        explanation=explanation,
        wrong_guesses=frozenset(),
        feedback=feedback,
        cursor=scene.cell or 0,
    )
    playback = replace(state.playback, scene=scene, quiz=quiz, detail=detail, counted=counted)
    said = [feedback, score(quiz), *prompt(playback.run.story, quiz)]
    return Step(
        replace(state, playback=playback),
        *in_view(playback, looks_ahead=False),
        # "Show me" goes when there is nothing to show, and would take the focus with it.
        Focus(CELLS_ID) if feedback and not quiz.open_question else None,
        Announce(" ".join(filter(None, said))),
    )
