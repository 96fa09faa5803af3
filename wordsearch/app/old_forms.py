"""Whether release 0.1.0 has left anything in the store for app/migration.py to move."""

from wordsearch.app.keeping.store import Store

PAGES_WITH_OLD_FORMS = ("solve", "make", "learn", "print")


def has_old_forms(store: Store) -> bool:
    return any(
        store.text(f"draft:{page}") or store.text(f"shelf:{page}") for page in PAGES_WITH_OLD_FORMS
    )
