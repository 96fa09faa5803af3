"""A report in words: a headline, and what bears it out."""

from dataclasses import dataclass

from wordsearch.app.pages.code.state import Report, Side
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.render.student import mistakes, troubles
from wordsearch.student.case import EntryPoint, Problem, Reply
from wordsearch.student.recording import Recording
from wordsearch.student.trouble import Trouble
from wordsearch.student.verdict import Failure, Verdict


@dataclass(frozen=True)
class Finding:
    headline: str
    sentences: tuple[str, ...]
    hint: str = ""  # the usual reason, which may not be the reason here


def finding_of(report: Report) -> Finding:
    verdict = report.checked
    if isinstance(verdict, Trouble):
        return _of_trouble(gettext("Your code could not be checked"), verdict)
    if verdict.failure and report.may_be_only_slow:
        return _of_slowness(verdict.failure)
    if verdict.failure:
        return _of_failure(verdict.failure)
    trouble = report.trouble_on(Side.OWN)
    if trouble and report.is_slow_on_own_board:
        advice = gettext(
            "Where many paths fit, rule words out before searching, and give a path up as soon "
            "as it cannot lead to one."
        )
        sentences = (troubles.what_happened(trouble), _passed(verdict))
        return Finding(gettext("Too slow on your own board"), sentences, advice)
    if trouble:
        return _of_trouble(gettext("No answer on your own board"), trouble, _passed(verdict))
    recording = report.recording_on(Side.OWN)
    if recording and isinstance(recording.outcome, Reply) and not report.has_passed:
        differences = _differences(recording, recording.outcome)
        return Finding(gettext("Wrong answer on your own board"), (*differences, _passed(verdict)))
    return Finding(gettext("No mistake found"), _what_was_tried(verdict))


def what_was_understood(entry: EntryPoint) -> str:
    if entry.problem is Problem.ONE_WORD:
        return gettext("Checked {name} as problem 79: one word, True or False.", name=entry.name)
    return gettext("Checked {name} as problem 212: a list of the words found.", name=entry.name)


def what_came_first(entry: EntryPoint) -> str:
    if not entry.takes_words_first:
        return ""
    return gettext("It takes the board second, though LeetCode gives it first.")


def what_was_left_out(entry: EntryPoint) -> str:
    if not entry.unused_from:
        return ""
    return gettext(
        "From line {line} on, the code only tries it out, and was not run.", line=entry.unused_from
    )


def _of_trouble(headline: str, trouble: Trouble, *also: str) -> Finding:
    return Finding(headline, (troubles.at_its_line(trouble), *also), troubles.usual_reason(trouble))


def _of_failure(failure: Failure) -> Finding:
    rows, cols = failure.recording.case.height, failure.recording.case.width
    if isinstance(failure.outcome, Trouble):
        headline = gettext("No answer on a {rows}×{cols} board", rows=rows, cols=cols)
    else:
        headline = gettext("Wrong answer on a {rows}×{cols} board", rows=rows, cols=cols)
    sentences = (mistakes.what_went_wrong(failure),)
    return Finding(headline, sentences, mistakes.what_to_look_for(failure))


def _of_slowness(failure: Failure) -> Finding:
    case = failure.recording.case
    headline = gettext("Did not finish on a {rows}×{cols} board", rows=case.height, cols=case.width)
    sentences = (
        mistakes.what_went_wrong(failure),
        gettext("It gave no wrong answer, so it is either stuck or very slow."),
    )
    return Finding(headline, sentences)


def _what_was_tried(verdict: Verdict) -> tuple[str, ...]:
    tried = ngettext(
        "It agrees with our solver on {count:,} board of up to {side}×{side}. That is no proof.",
        "It agrees with our solver on {count:,} boards of up to {side}×{side}. That is no proof.",
        verdict.boards_tried,
        side=verdict.largest_side,
    )
    if not verdict.is_cut_short:
        return (tried,)
    return tried, gettext("It takes so many steps that some boards were left out.")


def _passed(verdict: Verdict) -> str:
    return ngettext(
        "It passed {count:,} small board of ours.",
        "It passed {count:,} small boards of ours.",
        verdict.boards_tried,
    )


def _differences(recording: Recording, reply: Reply) -> list[str]:
    claimed, expected = reply.claimed, recording.expected
    if claimed is None:
        return [mistakes.wrong_type(recording.entry.problem)]
    missed = [word for word in expected if word not in claimed]
    extra = [word for word in dict.fromkeys(claimed) if word not in expected]
    repeated = [word for word in expected if claimed.count(word) > 1]
    sentences = []
    if missed:
        sentences.append(gettext("It misses {words}.", words=listed_in_quotes(missed)))
    if extra:
        sentences.append(gettext("It wrongly finds {words}.", words=listed_in_quotes(extra)))
    if repeated:
        words = listed_in_quotes(repeated)
        sentences.append(gettext("It reports {words} more than once.", words=words))
    return sentences
