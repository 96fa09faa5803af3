"""What one step of a recording did, in sentences."""

from collections.abc import Iterator
from functools import lru_cache

from wordsearch.core.sentences import gettext
from wordsearch.core.wording import listed, quoted, shortened
from wordsearch.render.student import troubles
from wordsearch.render.student.python_text import place
from wordsearch.student.case import Case
from wordsearch.student.recording import (
    Access,
    Call,
    Event,
    Evidence,
    Recording,
    Snapshot,
    Touch,
    Variable,
)
from wordsearch.student.trouble import Trouble

_MOST_TOLD = 2  # uses of cells, one by one
_LONGEST_TOLD = 24  # characters of a variable's value


@lru_cache(maxsize=4)
def snapshot_of(recording: Recording, number: int) -> Snapshot:
    """Give a step. It and its neighbours are asked for many times, and a deep one is slow."""
    return recording.snapshot(number)


def step_label(recording: Recording, number: int) -> str:
    return gettext("Step {number:,} of {total:,}", number=number, total=recording.step_count)


def is_cut_short(recording: Recording) -> bool:
    return recording.steps_run > recording.step_count


def where_it_ends(recording: Recording) -> str:
    """Say so, if the recording ends before the run did."""
    if not is_cut_short(recording):
        return ""
    return gettext(
        "Only the first {recorded:,} steps were recorded. The run went on to step {run:,}.",
        recorded=recording.step_count,
        run=recording.steps_run,
    )


def narration(recording: Recording, number: int) -> str:
    now = snapshot_of(recording, number)
    before = snapshot_of(recording, number - 1) if number > 1 else None
    after = snapshot_of(recording, number + 1) if number < recording.step_count else None
    sentences = [
        *_deeds(recording, now, before, after),
        *_path_changes(recording, number, now, before),
    ]
    if number == recording.step_count:
        if is_cut_short(recording):
            sentences.append(gettext("The recording ends here, but the run went on."))
        elif isinstance(recording.outcome, Trouble):
            sentences.append(troubles.what_happened(recording.outcome))
    return " ".join(sentences)


def path_source(recording: Recording) -> str:
    """Say where the path was read from, or that it could not be."""
    source = recording.path_source
    if not source:
        return gettext("The path could not be inferred, so only reads and writes are shown.")
    match source.evidence:
        case Evidence.ARGUMENTS:
            return gettext("Read from the arguments of the calls to {name}.", name=source.name)
        case Evidence.VARIABLE:
            return gettext("Read from the variable {name}.", name=source.name)
        case Evidence.OVERWRITTEN_CELLS:
            return gettext("Read from the cells that are overwritten.")


def _deeds(
    recording: Recording, now: Snapshot, before: Snapshot | None, after: Snapshot | None
) -> Iterator[str]:
    call = now.calls[-1]
    is_new_call = not before or len(now.calls) > len(before.calls)
    if is_new_call:
        yield gettext("{call} is called.", call=_written(call))
    if now.event is Event.RAISE:
        yield gettext("Line {line} fails.", line=now.line)
    elif after and len(after.calls) > len(now.calls):
        callee = _written(after.calls[len(now.calls)])
        yield gettext("Line {line} calls {call}.", line=now.line, call=callee)
    else:
        yield gettext("Line {line} runs.", line=now.line)
    yield from _uses_of_cells(recording.case, now)
    # After a write, the variable that has changed is the board, and that has just been said.
    if all(touch.access is Access.READ for touch in now.touches):
        given = {one.name for one in call.arguments} if is_new_call else set()
        yield from _changes([one for one in call.variables if one.name not in given])
    if printed := recording.output[before.printed if before else 0 : now.printed].strip():
        yield gettext("It prints {text}.", text=quoted(printed))
    if now.event is Event.RETURN:
        yield gettext(
            "{function} returns {value}.", function=call.function, value=shortened(now.returned)
        )


def _written(call: Call) -> str:
    """Write a call without its long values, which would crowd out the rest of the step."""
    arguments = (
        f"{one.name}={one.text if len(one.text) <= _LONGEST_TOLD else '…'}"
        for one in call.arguments
    )
    return f"{call.function}({', '.join(arguments)})"


def _changes(variables: list[Variable]) -> Iterator[str]:
    changed = [one for one in variables if one.has_changed]
    if short := [f"{one.name} = {one.text}" for one in changed if len(one.text) <= _LONGEST_TOLD]:
        yield gettext("Now {values}.", values=listed(short, 3))
    if long := [one.name for one in changed if len(one.text) > _LONGEST_TOLD]:
        yield gettext("It changes {variables}.", variables=listed(long, 3))


def _uses_of_cells(case: Case, snapshot: Snapshot) -> Iterator[str]:
    touches = list(dict.fromkeys(snapshot.touches))
    if len(touches) <= _MOST_TOLD:
        yield from (_use_of_cell(case, touch) for touch in touches)
    else:
        places = [place(case, cell) for cell in dict.fromkeys(touch.cell for touch in touches)]
        if all(touch.access is Access.READ for touch in touches):
            yield gettext("It reads {cells}.", cells=listed(places, 4))
        else:
            yield gettext("It reads or writes {cells}.", cells=listed(places, 4))
    if wrapped := [touch.cell for touch in touches if touch.has_wrapped]:
        yield gettext("A negative index has wrapped round to {cell}.", cell=place(case, wrapped[0]))


def _use_of_cell(case: Case, touch: Touch) -> str:
    cell, text = place(case, touch.cell), quoted(touch.text)
    match touch.access:
        case Access.READ:
            return gettext("It reads {text} at {cell}.", text=text, cell=cell)
        case Access.OVERWRITE:
            return gettext("It overwrites {cell} with {text}.", text=text, cell=cell)
        case Access.RESTORE:
            return gettext("It restores {text} at {cell}.", text=text, cell=cell)


def _path_changes(
    recording: Recording, number: int, now: Snapshot, before: Snapshot | None
) -> Iterator[str]:
    earlier = before.path if before else ()
    if now.path == earlier:
        return
    spelt, words = recording.case.spelling(now.path), recording.case.words
    letters = quoted(spelt)
    if not now.path:
        yield gettext("The path is empty again.")
    elif number in recording.finds and (spelt in words or spelt[::-1] in words):
        yield gettext("The path spells the whole word {word}.", word=letters)
    elif number in recording.finds:  # the code has read a mark as a letter
        yield gettext("The path is {letters}, which it takes for a whole word.", letters=letters)
    elif now.path == earlier[: len(now.path)]:
        yield gettext("The path backtracks to {letters}.", letters=letters)
    else:
        yield gettext("The path is now {letters}.", letters=letters)
    if now.path and now.path[-1] in now.path[:-1] and len(now.path) > len(earlier):
        yield gettext("It holds {cell} twice.", cell=place(recording.case, now.path[-1]))
