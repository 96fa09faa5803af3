"""Every sentence that the site can show, collected for translators."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from sitebuild.node import ROOT
from wordsearch.core.package_data import data_values

_KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")}
_NOTE_TAG = "Translators:"  # a comment that begins so is copied to the sentence below it
# The command and the library speak English. The others hold no source of ours.
_NOT_IN_SITE = ("cli", "library", "api.py", "site", "data")
# The keys of a data file whose texts go through `translated`.
_DATA_KEYS = {
    "examples": ("name",),
    "lessons": ("name", "text", "algorithms"),
    "code_samples": ("name", "text", "hint"),
}


def english_sentences() -> Catalog:
    """Return the template from which every language's file starts."""
    template = Catalog(project="wordsearch", fuzzy=False)
    for file in _sources():
        found = extract_from_file("python", file, _KEYWORDS, [_NOTE_TAG], strip_comment_tags=True)
        for _, text, notes, context in found:
            template.add(text, locations=[_place(file)], auto_comments=notes, context=context)
    for name, keys in _DATA_KEYS.items():
        for text in _texts(data_values(name), keys):
            template.add(text, locations=[_place(ROOT / "wordsearch" / "data" / f"{name}.json")])
    return template


def _sources() -> list[Path]:
    package = ROOT / "wordsearch"
    files = [
        f for f in package.rglob("*.py") if f.relative_to(package).parts[0] not in _NOT_IN_SITE
    ]
    return sorted([*files, *ROOT.glob("sitebuild/*.py")], key=Path.as_posix)


def _place(file: Path) -> tuple[str, int]:
    """Give a sentence's place with no line, or any edit would change every language's file."""
    return file.relative_to(ROOT).as_posix(), 0


def _texts(value: object, keys: tuple[str, ...], is_wanted: bool = False) -> Iterator[str]:
    """Yield the texts that lie under these keys, at any depth."""
    if isinstance(value, str) and is_wanted:
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, keys, is_wanted)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, keys, is_wanted or key in keys)
