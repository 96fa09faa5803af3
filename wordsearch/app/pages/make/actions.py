"""What the Make page's boxes, menus and buttons do."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from wordsearch.app import editing
from wordsearch.app.box_reading import text_for_box
from wordsearch.app.choosing import choices_after_edit
from wordsearch.app.edits import is_pasted, is_typed_over
from wordsearch.app.effects import Focus, OpenSave, OpenShare, Output, hand_over, hand_over_for
from wordsearch.app.events import Key, Paste
from wordsearch.app.page import Host, Step
from wordsearch.app.pages.make import recipes
from wordsearch.app.pages.make.draft import MakeDraft, Remarks, Sizing, blank_draft
from wordsearch.app.pages.make.starters import (
    message_with,
    starter_of,
    starter_text,
    titling_starter,
    untouched_starter,
    words_to_offer,
)
from wordsearch.app.pages.make.state import MakeState
from wordsearch.app.parts.theme_dialog import close_themes
from wordsearch.catalogue import Theme
from wordsearch.content import Starter
from wordsearch.core.errors import InputError
from wordsearch.core.languages import starting_language
from wordsearch.core.puzzle import in_language
from wordsearch.core.recipe import LEVELS, Remedy
from wordsearch.core.rules import Direction
from wordsearch.formats.link import Link
from wordsearch.reader.account import NO_CHOICES
from wordsearch.reader.opened import OpenedPuzzle
from wordsearch.reader.puzzles import read_puzzle_or_list, read_word_source
from wordsearch.reader.refusals import OnlyClues

_MOST_SEED = 99_999


def with_list(draft: MakeDraft, title: str, words: str) -> MakeDraft:
    """Give a draft with the same settings for another list."""
    return replace(
        draft,
        title=title,
        words=words,
        choices=NO_CHOICES,
        puzzle=None if draft.is_unchecked else draft.puzzle,  # on show until the next is made
        made_for=(),
        base=None,
        is_unchecked=False,
        lost_its_grid=False,
        remarks=Remarks(),
    )


def with_starter(draft: MakeDraft, starter: Starter) -> MakeDraft:
    draft = replace(draft, message=message_with(starter, draft))
    words = starter_text(starter, draft)
    return replace(with_list(draft, starter.name, words), starter=starter, starter_words=words)


def choose_theme(state: MakeState, *, theme: Theme) -> Step[MakeState]:
    draft = replace(with_starter(state.draft, starter_of(theme)), language=theme.language)
    draft = recipes.at_level_of_theme(draft, theme.level)
    if draft.request != state.draft.request:
        state = editing.show(state, draft)
    elif draft.starter != state.draft.starter:  # the example has none of the spare words
        state = editing.amend(state, starter=draft.starter)
    return close_themes(state)


def add_spare_words(state: MakeState) -> Step[MakeState]:
    words = "\n".join([state.draft.words, *words_to_offer(state.draft)])
    return Step(editing.change(state, words=words, starter_words=words), Focus("theme"))


def toggle_message(state: MakeState, *, message: str) -> MakeState:
    """Hide one of the theme's messages, or take it out. An untouched list makes room for it."""
    draft = state.draft
    changes = {"message": "" if draft.message.strip() == message else message}
    if draft.every_cell and (starter := untouched_starter(draft)):
        words = starter_text(starter, replace(draft, message=changes["message"]))
        changes |= {"words": words, "starter_words": words}
    return editing.change(state, **changes)


def start_new(state: MakeState) -> Step[MakeState]:
    """Clear the page for another puzzle of the same kind."""
    blank = replace(blank_draft(state.draft.every_cell), language=starting_language())
    state = editing.show(state, blank)
    return Step(replace(state, wants_to_edit=False), Focus("words"))


def type_words(state: MakeState, text: str) -> MakeState:
    """Take the list. A starter list's title goes with the last of its words, or with a paste."""
    draft = state.draft
    title = draft.title
    if titling_starter(draft):
        is_pasted_over = is_pasted(draft.words, text) and is_typed_over(draft.words, text)
        if is_pasted_over or not titling_starter(replace(draft, words=text)):
            title = ""
    choices = choices_after_edit(draft.choices, draft.words, text)
    history = state.history.type("words", text, title=title, choices=choices)
    return editing.with_history(state, history)


def paste_words(state: MakeState, paste: Paste) -> Step[MakeState] | None:
    """Let a pasted list take the place of a starter list that is untouched."""
    if untouched_starter(state.draft):
        return editing.select_for_list(state, paste, box="words")
    return None


def choose_level(state: MakeState, name: str) -> MakeState:
    return editing.change(state, **recipes.settings_of_level(LEVELS[name]))


def allow_direction(state: MakeState, is_allowed: bool, *, way: Direction) -> MakeState:
    ways = {*state.draft.ways, way} if is_allowed else set(state.draft.ways) - {way}
    return editing.change(state, directions=" ".join(one.name for one in Direction if one in ways))


def apply_remedy(state: MakeState, *, remedy: Remedy) -> Step[MakeState]:
    changes = recipes.settings_of_remedy(remedy)
    if remedy.spare_word and state.to_hide:
        from wordsearch.reader.list_edits import TypedList, remove_word  # seldom needed

        typed = TypedList(state.draft.words, state.draft.choices, state.to_hide)
        shorter = remove_word(typed, remedy.spare_word, within=None)
        changes = {"words": shorter.text, "choices": shorter.choices, "size": Sizing.AUTO}
    return Step(editing.change(state, **changes), Focus("shuffle"))


def shuffle(state: MakeState) -> MakeState:
    """Draw another seed. The visit's token is all the randomness that an action has."""
    history = state.history
    rng = Random(f"{history.token} {state.draft.seed} {len(history.past)} {len(history.future)}")
    return editing.change(state, seed=str(rng.randint(2, _MOST_SEED)))


def show_answers(state: MakeState, are_shown: bool) -> MakeState:
    return replace(state, shows_answers=are_shown)


def open_in(state: MakeState, *, page: str) -> Step[MakeState] | None:
    puzzle = state.draft.made
    kept = _kept(state, is_handed_out=page == "print")
    return Step(kept, hand_over(page, Link(puzzle))) if puzzle else None


def output_at_once(state: MakeState, *, output: Output) -> Step[MakeState] | None:
    puzzle = state.draft.made
    return Step(_kept(state), *hand_over_for(output, puzzle)) if puzzle else None


def press_key(state: MakeState, key: Key) -> Step[MakeState] | None:
    if key.is_print:
        return output_at_once(state, output=Output.PAPER)
    return editing.undo_by_key(state, key)


def hand_out(state: MakeState) -> MakeState | None:
    return _kept(state) if state.draft.made else None


def share(state: MakeState) -> Step[MakeState] | None:
    if not (puzzle := state.draft.made):
        return None
    return Step(_kept(state), OpenShare(to_play=puzzle, as_shown=("solve", Link(puzzle))))


def save(state: MakeState) -> Step[MakeState] | None:
    puzzle = state.draft.made
    return Step(_kept(state), OpenSave(puzzle)) if puzzle else None


async def read_file(host: Host, text: str, _: str) -> Callable[[MakeState], MakeState]:
    """Open a whole puzzle as itself. Put anything else in the box, with the settings on show."""
    text = text_for_box(text)
    try:
        opened = await host.run(read_puzzle_or_list(text))
    except InputError:
        opened = await host.run(read_word_source(text))  # a faulty grid may have sound words
    if isinstance(opened, OpenedPuzzle) and opened.has_only_clues:
        raise OnlyClues
    if isinstance(opened, OpenedPuzzle) and (opened.puzzle.words or opened.names_rule):
        puzzle = opened.puzzle
        if not (opened.names_rule or puzzle.language):  # it is not one of our own files
            puzzle = in_language(puzzle, starting_language())
        draft = replace(recipes.draft_of_puzzle(puzzle), remarks=Remarks(file=opened))
        return lambda state: editing.begin(state, draft)
    return lambda state: editing.begin(state, with_list(state.draft, _waiting_title(state), text))


def _waiting_title(state: MakeState) -> str:
    """Give the title, if the user typed it before there was a list of their own to bear it."""
    draft = state.draft
    is_waiting = draft.is_empty or (untouched_starter(draft) and not titling_starter(draft))
    return draft.title if is_waiting else ""


def _kept(state: MakeState, is_handed_out: bool = True) -> MakeState:
    """Keep the puzzle in My puzzles, and its words in their places from now on."""
    history = state.history.amend(base=state.draft.puzzle)
    return replace(state, history=history.hand_out() if is_handed_out else history.settle())
