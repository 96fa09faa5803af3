"""The guessed words of an every-cell board, each of which can be kept or rejected."""

from collections.abc import Mapping, Sequence
from functools import partial

from wordsearch.app import editing
from wordsearch.app.effects import Announce, Focus
from wordsearch.app.markup import Node, classes, el
from wordsearch.app.page import Step
from wordsearch.app.pages.solve import actions
from wordsearch.app.pages.solve.display import Display
from wordsearch.app.pages.solve.state import SolveState, Spotlight
from wordsearch.app.pages.solve.ticking import tick
from wordsearch.app.pages.solve.word_list import advice_details
from wordsearch.app.parts.controls import button, notice, row
from wordsearch.core.grid import Grid
from wordsearch.core.languages import html_lang
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import shortened
from wordsearch.engine.advice import Advice
from wordsearch.engine.cover.cover import Piece
from wordsearch.engine.finds import USUAL_MIN_LENGTH
from wordsearch.render.cover import guess_warning, other_cells, unplaced_words
from wordsearch.render.places import course_of


def cover_view(
    display: Display, rejected: Sequence[str], advice: Mapping[str, Advice], lit: tuple[int, ...]
) -> list[Node]:
    cover = display.cover
    assert cover
    items = [
        _item(display, index, piece, index in lit)
        for index, piece in enumerate(cover.pieces)
        if piece.is_kept
        or piece.text not in rejected  # the last guess shows until the next is made
    ]
    missing = display.of_kept.missing if display.of_kept else []
    what_to_do = gettext("Keep those that fit. Reject one, and the rest is guessed again.")
    can_keep = not all(piece.is_kept for piece in cover.pieces)
    warning = [guess_warning(), " ", what_to_do if can_keep else None]
    return [
        el("p", warning, id="guess", class_="note", hidden=not (can_keep or display.hints)),
        notice(unplaced_words(cover.unplaced, missing), "unplaced"),
        _typos(display.solution.puzzle.grid, advice),
        el("ul", items, id="answers", class_="answers pieces", on_leave=actions.point_away),
        notice(other_cells(cover, display.solution.puzzle.grid), "unexplained"),
        _rejected_words(rejected),
    ]


def reject(state: SolveState, *, word: str) -> Step[SolveState]:
    rejected = tuple(dict.fromkeys([*state.draft.rejected, word]))
    return Step(
        editing.change(state, rejected=rejected),
        Focus(f"rejected-{rejected.index(word)}"),  # the button that was pressed is about to go
        Announce(gettext("{word} is rejected.", word=word)),
    )


def keep_part(state: SolveState, *, word: str) -> Step[SolveState]:
    step = tick(state, True, word=word)
    return Step(step.state, *step.effects, Focus("results"))  # its button is about to go


def allow(state: SolveState, *, word: str) -> Step[SolveState]:
    rejected = tuple(other for other in state.draft.rejected if other != word)
    return Step(editing.change(state, rejected=rejected), Focus("results"))


def _item(display: Display, index: int, piece: Piece, is_lit: bool) -> Node:
    word, grid = piece.text, display.solution.puzzle.grid
    remark = gettext("kept") if piece.is_kept else ""
    if piece.is_spanning and not piece.is_kept:
        remark = gettext("spanning word")
    place = el("span", course_of(grid, piece.path), class_="unseen")
    lang = html_lang(display.solution.puzzle.language, word)
    name = [el("bdi", word, lang=lang), el("small", remark), place]
    # Keep and Remove are one button, so that the focus stays on it.
    if piece.is_kept:
        keep, keep_in_full = gettext("Remove"), gettext("Remove {word} from my list", word=word)
    else:
        keep, keep_in_full = gettext("Keep"), gettext("Keep {word}", word=word)
    return el(
        "li",
        button(name, partial(actions.choose, word=word), class_="name"),
        button(
            keep,
            partial(tick, is_ticked=not piece.is_kept, word=word),
            class_="small",
            aria_label=keep_in_full,
        ),
        button(
            gettext("Reject"),
            partial(reject, word=word),
            class_="small",
            aria_label=gettext("Reject {word}", word=word),
            hidden=piece.is_kept,
        ),
        _words_of_phrase(word) if piece.is_phrase and not piece.is_kept else None,
        id=f"piece-{min(piece.path)}",
        class_=classes("found", display.style_of(index), kept=piece.is_kept, lit=is_lit),
        on_point=partial(actions.point_at, spotlight=Spotlight((index,))),
    )


def _words_of_phrase(phrase: str) -> Node | None:
    buttons = [
        button(
            el("bdi", word),
            partial(keep_part, word=word),
            class_="small",
            aria_label=gettext("Keep only {word}", word=word),
        )
        for word in dict.fromkeys(phrase.split())
        if len(word) >= USUAL_MIN_LENGTH
    ]
    label = el("span", gettext("Keep only:"), class_="note")
    return row(label, buttons, class_="wrap parts") if buttons else None


def _typos(grid: Grid, advice: Mapping[str, Advice]) -> Node:
    items = [
        el("li", el("bdi", word), el("div", details, class_="details"), class_="missing")
        for word, about_word in advice.items()
        if (details := advice_details(grid, word, about_word))
    ]
    return el(
        "ul", items, id="typos", class_="answers", hidden=not items, on_leave=actions.point_away
    )


def _rejected_words(rejected: Sequence[str]) -> Node:
    buttons = [
        button(
            el("s", el("bdi", shortened(word))),
            partial(allow, word=word),
            id=f"rejected-{number}",
            class_="small",
            aria_label=gettext("Allow {word} again", word=word),
        )
        for number, word in enumerate(rejected)
    ]
    heading = el("p", gettext("Rejected. Choose one to allow it again:"), class_="note")
    return row(heading, buttons, id="rejected", class_="wrap rejected", hidden=not rejected)
