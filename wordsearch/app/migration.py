"""Moves the drafts and shelves of the releases before My puzzles into it.

Those releases kept a form for each page, `draft:PAGE`, and eight earlier ones, `shelf:PAGE`.
"""

import hashlib
import json

from wordsearch.app.draft_kinds import draft_kind
from wordsearch.app.keeping import my_puzzles
from wordsearch.app.keeping.store import PUZZLE_PREFIX, WRONG_SHAPE, Store, Value, aside_key
from wordsearch.app.old_forms import PAGES_WITH_OLD_FORMS

_OLD_VERSION = 1


def migrate(store: Store) -> None:
    """Move all that there is. An old key goes only once all that it held is saved elsewhere."""
    for page in PAGES_WITH_OLD_FORMS:
        for key, move in ((f"draft:{page}", _move_draft), (f"shelf:{page}", _move_shelf)):
            if (text := store.text(key)) is None:
                continue
            try:
                value = json.loads(text)
                if value["version"] != _OLD_VERSION:
                    raise ValueError("No release that we know wrote this.")
                is_saved = move(store, page, value)
            except WRONG_SHAPE:
                is_saved = store.save_text(aside_key(key, text), text)
            if is_saved:
                store.forget(key)


def _move_draft(store: Store, page: str, value: Value) -> bool:
    """Keep the draft if it was the user's own, and have its page open with it in any case."""
    form = value["fields"]
    draft, is_saved = draft_kind(page).from_form(form), True
    on_show: Value = {"draft": draft.to_stored()}
    if value.get("own", True) and not draft.is_empty:
        is_saved = _keep(store, page, form, place=0)
        on_show = {"id": _id_of(page, form)}
    if store.text(f"open:{page}") is None:
        store.save(f"open:{page}", on_show)
    if page == "print":
        from wordsearch.app.pages.print.settings import keep_settings_of_form

        is_saved &= keep_settings_of_form(store, form)
    return is_saved and store.is_saved(f"open:{page}")


def _move_shelf(store: Store, page: str, value: Value) -> bool:
    if not isinstance(value["drafts"], list):
        raise TypeError("A shelf is a list.")
    is_saved = True
    for place, form in enumerate(value["drafts"], start=1):
        try:
            is_saved &= _keep(store, page, form, place)
        except WRONG_SHAPE:
            text = json.dumps(form, ensure_ascii=False)
            is_saved &= store.save_text(aside_key(f"shelf:{page}", text), text)
    return is_saved


def _keep(store: Store, page: str, form: Value, place: int) -> bool:
    """Make a record of a form, unless it has one, which the user may have changed since."""
    key = PUZZLE_PREFIX + _id_of(page, form)
    if store.text(key) is None:
        # Forms had no dates, so each is a second older than the one before it.
        draft = draft_kind(page).from_form(form)
        store.save(key, my_puzzles.record_of(draft, name="", changed=store.now() - place))
    return store.is_saved(key)


def _id_of(page: str, form: Value) -> str:
    """Give the same form the same id, however often and in whichever tab it is moved."""
    return (
        "old" + hashlib.sha256(json.dumps([page, form], sort_keys=True).encode()).hexdigest()[:12]
    )
