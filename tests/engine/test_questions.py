"""Questions about the next step, against a student who knows only the rule and the question."""

import pytest

from tests.engine.test_trace import random_timelines
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Algorithm
from wordsearch.engine.trace.misses import Miss, miss_of
from wordsearch.engine.trace.questions import NoCell, Topic, next_question
from wordsearch.engine.trace.timeline import by_number
from wordsearch.render.learn.correcting import correction
from wordsearch.render.learn.story import Story

PREDICTED = [Algorithm.DFS, Algorithm.TRIE, Algorithm.SEARCH]


def questions_of(timeline, every_try, first=1):
    step = finish(timeline.seek(by_number, first))
    while True:
        step, question = finish(next_question(timeline, step, every_try=every_try))
        if not question:
            assert (timeline.is_complete, step) == (True, timeline.last)
            return
        assert question.leads_to.number > step.number
        yield question
        step = question.leads_to


def fitting(question):
    """Every cell that the rule allows and that has not been tried, in the order of trying."""
    board, path, untried = question.board, question.path, question.first_untried
    if question.topic is Topic.START:
        return [cell for cell in board.cells if cell >= untried and board[cell] in question.wanted]
    if question.topic is Topic.DIRECTION:
        lines = [board.line(path[0], way, len(question.word)) for way in board.directions[untried:]]
        return [line[1] for line in lines if board.read(line) == question.word]
    around = [NoCell.OFF_BOARD if cell is None else cell for cell in board.around(path[-1])]
    if question.topic is Topic.TRY:
        return around[untried:]
    free = [cell for cell in around[untried:] if cell in board.cells and cell not in path]
    return [cell for cell in free if board[cell] in question.wanted]


def giving_up(question):
    by_topic = {Topic.START: NoCell.NO_START, Topic.DIRECTION: NoCell.NO_DIRECTION}
    return by_topic.get(question.topic, NoCell.STUCK)


@pytest.mark.parametrize("first", [1, 4])
@pytest.mark.parametrize("every_try", [False, True])
@pytest.mark.parametrize("algorithm", PREDICTED)
def test_the_rule_gives_each_answer_and_a_true_reason_for_each_miss(algorithm, every_try, first):
    asked = 0
    for puzzle, timeline in random_timelines(algorithm, 25):
        story = Story(timeline)
        for question in questions_of(timeline, every_try, first):
            asked += 1
            fits = fitting(question)
            assert question.answer == [*fits, giving_up(question)][0]
            guesses = [*range(len(puzzle.grid.cells)), *question.no_cell_choices]
            misses = {guess: miss_of(question, guess) for guess in guesses}
            step_back = question.path[-2:-1] if question.answer is NoCell.STUCK else ()
            right = {guess for guess in guesses if not misses[guess]}
            assert right == {question.answer, *step_back}
            later = {guess for guess in guesses if misses[guess] is Miss.TRIED_LATER}
            assert later == {cell for cell in fits[1:] if isinstance(cell, int)}
            for guess, miss in misses.items():
                assert fits or miss is not Miss.NOT_STUCK
                assert not miss or correction(story, question, guess, miss).endswith((".", "?"))
    assert asked > 50
