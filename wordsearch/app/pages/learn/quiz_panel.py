"""What takes the player's place while a student predicts: question, buttons, feedback and score."""

from functools import partial

from wordsearch.app.markup import Node, classes, el
from wordsearch.app.pages.learn import predicting
from wordsearch.app.pages.learn.quiz import QUESTIONS_TO_A_ROUND, Quiz
from wordsearch.app.pages.learn.state import Playback
from wordsearch.app.parts.controls import button, row
from wordsearch.core.sentences import gettext
from wordsearch.render.learn.asking import asked, choice_label, situation
from wordsearch.render.learn.story import Story


def quiz_panel(playback: Playback) -> Node:
    quiz = playback.quiz
    standing, asking = prompt(playback.run.story, quiz)
    verdict = classes(right=quiz.was_right is True, wrong=quiz.was_right is False)
    return el(
        "div",
        el("p", el("span", standing), " ", el("b", asking), id="question"),
        row(_buttons(quiz)),
        el("p", _feedback(quiz), id="feedback", class_=verdict),
        id="quiz",
        role="group",
        aria_label=gettext("Question"),
    )


def score_line(quiz: Quiz) -> Node:
    again = button(gettext("Start again"), predicting.start_again, id="again", class_="link")
    is_offered = quiz.asked and not quiz.is_over
    return row(
        el("b", score(quiz), id="score"), again if is_offered else None, class_="spread quiz-score"
    )


def score(quiz: Quiz) -> str:
    if not quiz.asked:
        return ""
    return gettext("Right first time: {right:,} of {asked:,}.", right=quiz.right, asked=quiz.asked)


def prompt(story: Story, quiz: Quiz) -> tuple[str, str]:
    """Say how things stand, and what the student is to do about it."""
    if quiz.is_over and not quiz.asked:
        no_choice = gettext("From here on this run has no choice to make.")
        return no_choice, gettext("Try another lesson.")
    if quiz.is_over:
        if quiz.right == quiz.asked:
            return gettext("The search is over."), gettext("You predicted every step!")
        return gettext("The search is over."), gettext("Start again, and try for every step.")
    if quiz.is_between_rounds:
        ended = gettext("That was a round of {count} questions.", count=QUESTIONS_TO_A_ROUND)
        return ended, gettext("Stop here, or keep going?")
    return (situation(story, quiz.question), asked(quiz.question)) if quiz.question else ("", "")


def _feedback(quiz: Quiz) -> str:
    """Until there has been a guess, also say how to make one."""
    if quiz.asked or quiz.wrong_guesses or not quiz.open_question:
        return quiz.feedback
    how_to_answer = gettext("Tap a cell, or use the arrow keys and Enter.")
    return f"{quiz.feedback} {how_to_answer}".strip()


def _buttons(quiz: Quiz) -> list[Node]:
    if quiz.is_over or quiz.is_between_rounds:
        label, action = gettext("Keep going"), predicting.keep_going
        if quiz.is_over:
            label, action = gettext("Start again"), predicting.start_again
        watch = predicting.go_back_to_watching
        return [
            button(label, action, id="go-on", class_="primary grow"),
            button(gettext("Back to watching"), watch, id="watch", class_="grow"),
        ]
    buttons = []
    for choice in quiz.question.no_cell_choices if quiz.question else ():
        choose = partial(predicting.guess, choice=choice)
        buttons.append(button(choice_label(choice), choose, id=choice.name.lower(), class_="grow"))
    return [*buttons, button(gettext("Show me"), predicting.show_answer, id="show-me")]
