"""The frame and each page's blank state as markup, so that they show while Python loads."""

import pkgutil
from importlib import import_module

from wordsearch.app import pages
from wordsearch.app.markup import html_of
from wordsearch.app.shell import frame_parts

PAGES = [module.name for module in pkgutil.iter_modules(pages.__path__)]
_FRONT_DOOR = "home"


def with_frame(index: str, offered_languages: list[str]) -> str:
    """Put each part of the frame in the place that index.html marks for it."""
    for name, nodes in frame_parts(offered_languages).items():
        index = index.replace(f"<!-- frame: {name} -->", "\n".join(map(html_of, nodes)))
    return index


def front_door() -> str:
    """Give the one page that is in the document as it is served, and so needs no script."""
    return _blank_markup(_FRONT_DOOR)


def page_templates() -> list[str]:
    return [
        f'<template id="page-{name}">{_blank_markup(name)}</template>'
        for name in PAGES
        if name != _FRONT_DOOR
    ]


def _blank_markup(name: str) -> str:
    page = import_module(f"{pages.__name__}.{name}.page").PAGE
    return html_of(page.view(page.blank))
