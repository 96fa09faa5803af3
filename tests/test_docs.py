"""The docs name only what exists, and the command's reference is complete."""

import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from sitebuild.translations import read_translations
from wordsearch.cli.arguments import parser
from wordsearch.paper.page_setup import usual_labels

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
GUIDES = re.findall(
    r"\((docs/[a-z-]+\.md)\)",
    (ROOT / "README.md").read_text("utf-8").split("| For teachers")[1].split("\n\n")[0],
)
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


@cache
def site_texts():
    """Give a pattern that matches the site's labels, with their fields filled in."""
    ids = [message.id for message in read_translations("de")]
    texts = [text for id in ids for text in ([id] if isinstance(id, str) else id)]
    labels = [text for text in texts if text[:1].isupper() and "}" not in text.split()[0]]
    field = r"(\d+|\d+ × \d+|“.+”|[A-Z])"
    patterns = [field.join(map(re.escape, re.split("{.*?}", text))) for text in labels]
    return re.compile("|".join([*patterns, "PDF", "PNG", "SVG"]))


@pytest.mark.parametrize("guide", GUIDES)
def test_what_a_guide_sets_in_bold_is_worded_as_on_the_site(guide):
    names = re.findall(r"\*\*(.+?)\*\*", " ".join(prose(ROOT / guide).split()))
    assert [name for name in names if not site_texts().fullmatch(name)] == []


def test_the_reference_has_exactly_the_commands_options_and_every_label(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")  # or the help breaks an option at a hyphen

    def options_in(text):
        return set(re.findall(r"(?<![\w-])--(?:no-)?([a-z][a-z-]*)", text))

    for command in ("", "make", "solve", "themes", "pictures", "serve", "build"):
        with pytest.raises(SystemExit):
            parser().parse_args(f"{command} --help".split())
    reference = prose(ROOT / "docs/reference.md")
    assert options_in(reference) == options_in(capsys.readouterr().out)
    assert [label for label in usual_labels() if f"`{label}`" not in reference] == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_the_references_terminal_sessions_print_what_they_show(tmp_path):
    page = (ROOT / "docs/reference.md").read_text("utf-8")
    lines = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL)).splitlines()
    script = [f'wordsearch() {{ "{sys.executable}" -m wordsearch "$@"; }}', "exec 2>&1"]
    script += [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    printed = subprocess.check_output(
        ["sh", "-ec", "\n".join(script)], cwd=tmp_path, env=environment, encoding="utf-8"
    )
    assert printed and printed.splitlines() == [line for line in lines if not line.startswith("$ ")]
