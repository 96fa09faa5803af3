"""My puzzles: every draft that is the user's own, each under an id that no other has."""

import json
from typing import TypeVar

from wordsearch.app.keeping.draft import Draft
from wordsearch.app.keeping.store import PUZZLE_PREFIX, Store, Value
from wordsearch.core.grid import Grid

D = TypeVar("D", bound=Draft)

WORDS_KEPT = 400  # characters of a summary
_PICTURE_SIDE = 20  # cells


def keep(store: Store, puzzle_id: str, draft: Draft, is_handed_out: bool = False) -> None:
    """Save a draft soon, under the name that the user may have given it in My puzzles."""
    key = PUZZLE_PREFIX + puzzle_id

    def record() -> Value:
        name = store.load(key, lambda value: str(value["name"])) or ""
        return record_of(draft, name, store.now()) | {"handed_out": is_handed_out}

    store.save_soon(key, record)


def record_of(draft: Draft, name: str, changed: float) -> Value:
    summary = draft.summary()
    return {
        "page": draft.page,
        "name": name,
        "changed": round(changed),
        "title": draft.title.strip() or summary.title,
        "words": summary.words[:WORDS_KEPT],
        "picture": _picture(summary.grid) if summary.grid else [],
        "draft": draft.to_stored(),
    }


def content_of(record: Value) -> str:
    """Give what two records have in common if they are the same puzzle, whatever their dates."""
    return json.dumps([record["page"], record["name"], record["draft"]], sort_keys=True)


def kept_draft(store: Store, puzzle_id: str, kind: type[D]) -> D | None:
    def read(value: Value) -> D | None:
        return kind.from_stored(value["draft"]) if value["page"] == kind.page else None

    return store.load(PUZZLE_PREFIX + puzzle_id, read)


def is_handed_out(store: Store, puzzle_id: str) -> bool:
    return bool(store.load(PUZZLE_PREFIX + puzzle_id, lambda value: value.get("handed_out")))


def keep_open(store: Store, puzzle_id: str, draft: Draft) -> None:
    """Note what a page has on show. A draft with no id, such as an example, is noted whole."""
    store.save_soon(
        f"open:{draft.page}",
        lambda: {"id": puzzle_id} if puzzle_id else {"draft": draft.to_stored()},
    )


def open_draft(store: Store, kind: type[D]) -> tuple[str, D] | None:
    """Give the id and the draft that a page last had on show."""

    def read(value: Value) -> tuple[str, D] | None:
        if "id" not in value:
            return "", kind.from_stored(value["draft"])
        draft = kept_draft(store, value["id"], kind)
        return (value["id"], draft) if draft else None

    return store.load(f"open:{kind.page}", read)


def _picture(grid: Grid) -> list[str]:
    """Give the top corner of a grid as rows of one character a cell, with a space for no cell."""
    rows = (grid.row(row)[:_PICTURE_SIDE] for row in range(min(grid.rows, _PICTURE_SIDE)))
    return ["".join(cell[:1] or " " for cell in row) for row in rows]
