"""The docs lead nowhere that does not exist."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SOURCE_FOLDERS = ("bench", "sitebuild", "static", "tests", "translations", "wordsearch", ".ci")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """Give each heading's anchor, as GitHub spells it."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@cache
def source_paths():
    """List the source's files and folders, and those of the built site, each after a slash."""
    paths = (path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*"))
    return "".join(f"/{path.relative_to(ROOT).as_posix()}\n" for path in paths)


@each_page
def test_every_link_within_the_project_leads_to_a_file_or_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_every_source_file_and_folder_that_is_named_exists(page):
    """A path may leave out its first folders. A form such as `themes/CODE/` is not checked."""
    named = re.findall(r"`([a-z0-9_./-]+(?:/|\.py|\.js)|[a-z]+/[a-z0-9_./-]+\.\w+)`", prose(page))
    missing = [name for name in named if f"/{name.rstrip('/')}\n" not in source_paths()]
    assert [name for name in missing if not (ROOT / name).exists()] == []
