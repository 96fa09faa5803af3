"""The leftover letters under Solve's board, and the places that put them in doubt."""

from functools import partial

from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.pages.solve import actions
from wordsearch.app.pages.solve.display import MESSAGE_LENGTH, Display
from wordsearch.app.pages.solve.state import Spotlight
from wordsearch.core.grid import Path
from wordsearch.core.sentences import gettext
from wordsearch.engine.solution import Solution
from wordsearch.render.omissions import lost_message
from wordsearch.render.places import course_of
from wordsearch.render.solved import (
    message_depends_on_paths,
    message_found,
    message_in_doubt,
    missing_among_leftovers,
)

_DOUBTS_OFFERED = 12
_LEFTOVERS_SHOWN = 3_000


@remembered
def leftovers(display: Display | None, spared: frozenset[Path]) -> Node:
    content = None
    if display and display.shows_message:
        content = _letters(display.solution, spared), _own_message(display.solution)
    return el("div", content, id="leftovers", class_="leftovers", on_leave=actions.point_away)


def _own_message(solution: Solution) -> Node | None:
    if solution.has_lost_message:
        return el("p", lost_message(), id="own-message", class_="notice")
    found = message_found(solution)
    return el("p", found, id="own-message") if found else None


def _letters(solution: Solution, spared: frozenset[Path]) -> Content:
    text, count = solution.leftover_text, len(solution.leftovers.cells)
    if not text:
        return el("p", gettext("No letters are left over."), class_="note")
    if solution.leftovers.path_dependent:
        return el("p", message_depends_on_paths(), class_="note")
    notes = []
    if len(text) > _LEFTOVERS_SHOWN:
        notes.append(
            gettext(
                "These are the first {shown:,} of {count:,}.", shown=_LEFTOVERS_SHOWN, count=count
            )
        )
    if not solution.is_complete:
        notes.append(missing_among_leftovers())
    is_filler = solution.puzzle.rule.bends and not solution.leaves_few
    size = "large" if count <= MESSAGE_LENGTH and not is_filler else "long"
    return [
        el("h2", gettext("Leftover letters"), class_="kicker"),
        el("p", text[:_LEFTOVERS_SHOWN], id="message", class_=size, dir="auto", tabindex=0),
        el("p", " ".join(notes), class_="note") if notes else None,
        _doubts(solution, spared) if solution.leftovers.doubts else None,
    ]


def _doubts(solution: Solution, spared: frozenset[Path]) -> Node:
    doubts = solution.leftovers.doubts

    def choice(word: str, path: Path) -> Node:
        course = course_of(solution.puzzle.grid, path)
        if match := solution.matches.get(word):
            word = match.read_along(path)
        strike = partial(actions.strike, path=path)
        return el(
            "label",
            el("input", type="checkbox", checked=path not in spared, on_input=strike),
            el("span", gettext("Strike {word} at {course}", word=word, course=course)),
            class_="check",
            on_point=partial(actions.point_at, spotlight=Spotlight(path=path)),
        )

    legend = el("p", message_in_doubt(list(doubts)), " ", gettext("Untick a place to unstrike it."))
    choices = [
        choice(word, path)
        for word, paths in list(doubts.items())[:_DOUBTS_OFFERED]
        for path in paths[:_DOUBTS_OFFERED]
    ]
    return el("div", legend, choices, class_="notice doubts", role="group")
