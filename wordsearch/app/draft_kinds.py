"""The pages that keep drafts, and the class of each one's draft."""

from importlib import import_module

from wordsearch.app.keeping.draft import Draft

EDITING_PAGES = ("solve", "make", "learn", "print", "code")


def draft_kind(page: str) -> type[Draft]:
    """Import a page's draft class, which most visits to other pages do not need."""
    module = import_module(f"wordsearch.app.pages.{page}.draft")
    kind: type[Draft] = getattr(module, f"{page.title()}Draft")
    return kind
