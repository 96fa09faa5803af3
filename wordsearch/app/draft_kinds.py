"""The pages that keep drafts, and the class of each one's draft."""

from importlib import import_module

from wordsearch.app.keeping.draft import Draft
from wordsearch.app.keeping.store import Store

PAGES_WITH_OLD_FORMS = ("solve", "make", "learn", "print")
EDITING_PAGES = (*PAGES_WITH_OLD_FORMS, "code")


def draft_kind(page: str) -> type[Draft]:
    """Import a page's draft class, which most visits to other pages do not need."""
    module = import_module(f"wordsearch.app.pages.{page}.draft")
    kind: type[Draft] = getattr(module, f"{page.title()}Draft")
    return kind


def has_old_forms(store: Store) -> bool:
    """Tell whether a release before My puzzles has left anything for app/migration.py."""
    return any(
        store.text(f"draft:{page}") or store.text(f"shelf:{page}") for page in PAGES_WITH_OLD_FORMS
    )
