"""The ways to solve a grid that came with no word list, or with only a part of one."""

from dataclasses import replace
from functools import partial
from typing import Any

from wordsearch.app import editing
from wordsearch.app.effects import Focus, Reveal
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Step
from wordsearch.app.pages.solve.draft import WhichDictionary, is_example
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.parts.controls import button, notice, row, stack
from wordsearch.core.languages import html_lang
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import ENGLISH, current_language, gettext
from wordsearch.core.wording import quoted
from wordsearch.reader.account import NO_CHOICES


def set_dictionary(state: SolveState, name: str) -> SolveState:
    if name == WhichDictionary.NONE:
        return editing.change(state, dictionary=WhichDictionary.NONE, every_cell=False)
    return _with_dictionary(state, dictionary=WhichDictionary(name))


def set_every_cell(state: SolveState, is_on: bool, **also: Any) -> SolveState:
    """Bring in what a guess needs, a bending rule and a dictionary, in the same step."""
    if not is_on:
        return editing.change(state, every_cell=False)
    rule = state.draft.rule if state.draft.rule.bends else Rule.BOGGLE
    return _with_dictionary(state, every_cell=True, rule=rule, **also)


def look_in_dictionary(state: SolveState) -> Step[SolveState]:
    return _to_results(_with_dictionary(state))


def guess_words(state: SolveState, *, hint_mode: bool) -> Step[SolveState]:
    return _to_results(set_every_cell(state, True, hint_mode=hint_mode, revealed=frozenset()))


def swap_lists(state: SolveState) -> Step[SolveState]:
    swapped = vars(state.draft.with_lists_swapped())
    return Step(editing.change(state, may_type_over=False, **swapped), Focus("words"))


def offer(state: SolveState) -> Node | None:
    """Offer the dictionary for a grid that has no words of its own."""
    outcome = state.outcome
    if not (outcome and outcome.word_list and state.grid.cells):
        return None
    has_words = outcome.word_list.words and not _has_list_of_example(state)
    if has_words or state.draft.dictionary is not WhichDictionary.NONE:
        return None
    of_example = gettext("Words still holds the example’s list. Type your own, or do without.")
    return stack(
        el("h2", gettext("No word list?")),
        el("p", of_example, class_="note") if outcome.word_list.words else None,
        button(gettext("Look in the dictionary"), look_in_dictionary, class_="primary"),
        english_only(state, "offer-english"),
        el("p", gettext("Do the words bend, and use every cell once?"), class_="note"),
        row(
            button(gettext("Guess them all"), partial(guess_words, hint_mode=False), class_="grow"),
            button(gettext("Hints only"), partial(guess_words, hint_mode=True), class_="grow"),
            class_="wrap",
        ),
        id="offer",
        class_="offer",
    )


def english_only(state: SolveState, id: str) -> Node | None:
    """Warn that the built-in dictionary is English, unless the puzzle surely is too."""
    language = state.draft.language or current_language()
    if html_lang(language, state.grid.cells) == ENGLISH:
        return None
    sentence = gettext(
        "The built-in dictionary has only English words. For another language, choose "
        "“My own file” under “Dictionary”."
    )
    return notice(sentence, id=id)


def unused_list(state: SolveState) -> Node | None:
    draft = state.draft
    if not draft.unused_words:
        return None
    start = quoted(" ".join(draft.unused_words[:200].split()))
    label = gettext("Swap the two lists") if draft.words.strip() else gettext("Put it back")
    return el(
        "p",
        el("span", gettext("This list is not in use: {start}", start=start), " "),
        button(label, swap_lists, class_="link"),
        id="unused-list",
        class_="note",
    )


def _with_dictionary(state: SolveState, **fields: Any) -> SolveState:
    if state.draft.dictionary is WhichDictionary.NONE:
        fields = {"dictionary": WhichDictionary.ENGLISH} | fields
    if _has_list_of_example(state):
        fields |= {"words": "", "choices": NO_CHOICES}
    return editing.change(state, may_type_over=False, **fields)


def _has_list_of_example(state: SolveState) -> bool:
    """Say whether the Words box is left over from an example whose grid has been replaced."""
    solution = state.outcome.solution if state.outcome else None
    if not (solution and is_example(state.draft.words)) or is_example(state.draft.grid):
        return False
    return len(solution.missing) > len(solution.found)


def _to_results(state: SolveState) -> Step[SolveState]:
    return Step(replace(state, chosen=""), Focus("results"), Reveal("results-panel"))
