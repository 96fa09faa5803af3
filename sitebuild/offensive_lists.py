"""Each language's offensive words: the published lists, as amended in `offensive_words/`."""

import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from sitebuild.node import MODULES
from wordsearch.core.letters import fold, script_of

FOLDER = Path(__file__).parent / "offensive_words"
_LISTS = ("gravest", "offensive", "stems", "double_meaning", "insults", "delicate", "innocent")
_SURE_IN_CUSS = re.compile(r"^  '?([a-z ]+)'?: 2,?$", re.MULTILINE)


@dataclass(frozen=True)
class OffensiveLists:
    """One language's folded words. `offensive` includes the published, gravest and stems."""

    code: str
    name: str
    offensive: set[str]
    gravest: set[str]
    stems: set[str]
    double_meaning: set[str]
    insults: set[str]
    delicate: set[str]
    innocent: set[str]
    short: set[str]  # the published words that are left out of `offensive` for being short


def read_all_lists() -> list[OffensiveLists]:
    return [read_lists(file) for file in sorted(FOLDER.glob("*.toml"))]


def lists_of(language: str) -> OffensiveLists | None:
    file = FOLDER / f"{language}.toml"
    return read_lists(file) if file.exists() else None


def read_lists(file: Path) -> OffensiveLists:
    fields = tomllib.loads(file.read_text("utf-8"))
    if unknown := set(fields) - {"name", "published", *_LISTS}:
        raise SystemExit(f"{file.name} has an unknown list: {', '.join(sorted(unknown))}.")
    gravest, offensive, stems, double_meaning, insults, delicate, innocent = (
        _folded(fields.get(name, "").split()) for name in _LISTS
    )
    ours = gravest | offensive | stems
    if both := (ours | double_meaning | insults) & innocent:
        raise SystemExit(f"{file.name} calls these innocent and not: {', '.join(sorted(both))}.")
    published = _folded([word for name in fields.get("published", ()) for word in _published(name)])
    published -= innocent | double_meaning | insults
    short = set(filter(_is_short_latin, published))
    return OffensiveLists(
        code=file.stem,
        name=fields["name"],
        offensive=ours | (published - short),
        gravest=gravest,
        stems=stems,
        double_meaning=double_meaning,
        insults=insults,
        delicate=delicate,
        innocent=innocent,
        short=short,
    )


def _published(name: str) -> list[str]:
    """Read a list of `naughty-words`, or the English words that `cuss` rates as sure."""
    if name == "cuss":
        return _SURE_IN_CUSS.findall((MODULES / "cuss" / "index.js").read_text("utf-8"))
    return list(json.loads((MODULES / f"{name}.json").read_bytes()))


def _folded(typed: list[str]) -> set[str]:
    """Fold words; one with a dotless i both as a Turkish puzzle does and as others do."""
    return {fold(word, turkish) for word in typed for turkish in (False, "ı" in word)}


def _is_short_latin(word: str) -> bool:
    """Three Latin letters often spell a harmless word elsewhere, so we choose those ourselves."""
    return len(word) <= 3 and script_of(word) == "LATIN"
