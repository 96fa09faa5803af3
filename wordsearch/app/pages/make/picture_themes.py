"""What the dialog of picture themes does. Its words are fetched when it opens."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wordsearch.app import editing
from wordsearch.app.effects import CloseDialog, Focus, ShowDialog
from wordsearch.app.fetching import load_translations
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.make import actions, kinds, recipes
from wordsearch.app.pages.make.starters import message_without_theme
from wordsearch.app.pages.make.state import MakeState
from wordsearch.core.sentences import current_language
from wordsearch.pictures.lists import ClueStyle, read_vocabulary, title_of, vocabulary_path
from wordsearch.reader.boxes import write_words

DIALOG_ID = "picture-dialog"


def open_picture_themes(state: MakeState) -> Step[MakeState]:
    language = state.draft.language or current_language()
    return Step(_changed(state, is_wanted=True, language=language), ShowDialog(DIALOG_ID))


def close_picture_themes(state: MakeState) -> Step[MakeState]:
    if not state.picture_dialog.is_wanted:
        return Step(state)
    return Step(_changed(state, is_wanted=False), CloseDialog(DIALOG_ID))


def choose_language(state: MakeState, language: str) -> MakeState:
    return _changed(state, language=language)


def choose_clue_language(state: MakeState, language: str) -> MakeState:
    return _changed(state, chosen_clue_language=language)


def choose_style(state: MakeState, _: bool, *, style: ClueStyle) -> MakeState:
    return _changed(state, style=style)


def choose_count(state: MakeState, count: str) -> MakeState:
    return _changed(state, count=int(count))


def try_again(state: MakeState) -> Step[MakeState]:
    return Step(_changed(state), Focus("picture-close"))  # its own button is going


def choose_theme(state: MakeState, *, theme: str) -> Step[MakeState]:
    """Put the theme in the list's place, as one step. A classic puzzle suits any of them."""
    dialog = state.picture_dialog
    chosen = (dialog.themes or {})[theme][: dialog.count]
    words = [each.word for each in chosen]
    text = write_words(words, [each.clue(dialog.style) for each in chosen])
    draft = kinds.choose_kind(state, True, every_cell=False).draft
    draft = replace(draft, language=dialog.language, message=message_without_theme(draft))
    draft = actions.with_list(draft, title_of(theme, dialog.language), text)
    draft = recipes.at_level_of_theme(draft, "easy")
    is_new = draft.request != state.draft.request
    return close_picture_themes(editing.show(state, draft) if is_new else state)


def picture_theme_tasks(state: MakeState) -> Iterator[Task]:
    """Fetch the clues' language for any style, since the samples of the others show it."""
    dialog = state.picture_dialog
    if not dialog.is_wanted:
        return
    for language in (dialog.language, dialog.clue_language):
        if language not in dialog.vocabularies:
            yield Task(_fetch_words, (language, dialog.attempt), refused=_failed)
    if dialog.titled_in != dialog.language:
        yield Task(_fetch_titles, (dialog.language, dialog.attempt), refused=_failed)


async def _fetch_words(host: Host, language: str, _attempt: int) -> Action[MakeState]:
    fetched = {language: read_vocabulary(await host.fetch_text(vocabulary_path(language)))}
    return lambda state: _with(state, vocabularies={**state.picture_dialog.vocabularies, **fetched})


async def _fetch_titles(host: Host, language: str, _attempt: int) -> Action[MakeState]:
    await load_translations(host, language)
    return lambda state: _with(state, titled_in=language)


def _failed(state: MakeState, reason: str) -> MakeState:
    return _with(state, failure=reason)


def _changed(state: MakeState, **fields: Any) -> MakeState:
    """Take a choice, after which whatever failed to come is worth another try."""
    dialog = state.picture_dialog
    return _with(state, failure="", attempt=dialog.attempt + bool(dialog.failure), **fields)


def _with(state: MakeState, **fields: Any) -> MakeState:
    return replace(state, picture_dialog=replace(state.picture_dialog, **fields))
