"""The words of the picture themes: CLDR's names for their emoji, where those are plain."""

import json
import re
import tomllib
from collections.abc import Collection
from pathlib import Path

from sitebuild.node import MODULES
from sitebuild.offensive_lists import lists_of
from wordsearch.core.languages import languages
from wordsearch.core.letters import composed, fold, letters_of, script_of, without_accents
from wordsearch.pictures.lists import Vocabulary, vocabulary_path
from wordsearch.pictures.themes import PICTURES

_CORRECTIONS = Path(__file__).with_suffix(".toml")
_LEFT_OUT = "-"
_SELECTOR = "\ufe0f"  # which CLDR leaves off its emoji
_JOINING = re.compile("[-’· \u200c]")
_VOWEL_MARKS = re.compile("[\u0591-\u05c7\u064b-\u0652]")  # of Hebrew and Arabic
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_SHORTEST, _LONGEST = 2, 14  # letters
_LONGEST_UNSPACED = {"ja": 8, "th": 7, "zh": 4}  # where only its length gives a phrase away
_MOST_SPACES = {"vi": 2}  # where they stand between syllables


def write_picture_words(site: Path) -> None:
    for language in languages():
        target = site / vocabulary_path(language)
        target.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(vocabulary_of(language), ensure_ascii=False, separators=(",", ":"))
        target.write_bytes(text.encode())


def vocabulary_of(language: str) -> Vocabulary:
    names = {
        picture: name
        for picture, given in _cldr_names(language).items()
        if is_plain(name := _tidied(given, language), language)
    }
    names |= corrections().get(language, {})
    offensive = _offensive(language)
    return {theme: _words(pictures, names, offensive) for theme, pictures in PICTURES.items()}


def corrections() -> dict[str, dict[str, str]]:
    """Give each language's own names by picture, without its selector."""
    return {
        language: dict(entry.replace(_SELECTOR, "").split(maxsplit=1) for entry in _entries(text))
        for language, text in tomllib.loads(_CORRECTIONS.read_text("utf-8")).items()
    }


def is_plain(name: str, language: str) -> bool:
    """Tell whether a name is one word of one script, of a length that suits a child's grid."""
    letters = letters_of(_JOINING.sub("", name))
    scripts = {script_of(letter).removesuffix("-HIRAGANA") for letter in letters}
    return (
        name.count(" ") <= _MOST_SPACES.get(language, 0)
        and _SHORTEST <= len(letters) <= _LONGEST_UNSPACED.get(language, _LONGEST)
        and all(letter[0].isalpha() for letter in letters)
        and (scripts == {"KATAKANA"} if language == "ja" else len(scripts) == 1)
    )


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.split("[,\n]", text) if entry.strip()]


def _cldr_names(language: str) -> dict[str, str]:
    file = MODULES / "cldr-annotations-full" / "annotations" / language / "annotations.json"
    if not file.exists():
        return {}
    annotations = json.loads(file.read_bytes())["annotations"]["annotations"]
    wanted = {picture.removesuffix(_SELECTOR) for each in PICTURES.values() for picture in each}
    return {
        picture: name for picture in wanted for name in annotations.get(picture, {}).get("tts", ())
    }


def _tidied(name: str, language: str) -> str:
    """Write a name as a list for children would. Japanese puzzles are set in katakana."""
    name = _VOWEL_MARKS.sub("", composed(name)).strip("\u200c").translate(_KATAKANA)
    has_idle_capital = language != "de" and name[1:2].islower()
    return name[0].lower() + name[1:] if has_idle_capital else name


def _offensive(language: str) -> set[str]:
    lists = lists_of(language)
    return lists.offensive | lists.short if lists else set()


def _words(
    pictures: tuple[str, ...], names: dict[str, str], offensive: Collection[str]
) -> dict[str, str]:
    """Name a theme's pictures. Of two with one name, accents apart, the first keeps it."""
    words, taken = {}, set()
    for picture in pictures:
        name = names.get(picture.removesuffix(_SELECTOR), _LEFT_OUT)
        key = without_accents(fold(name))
        if name != _LEFT_OUT and key not in taken and fold(name) not in offensive:
            words[picture] = name
            taken.add(key)
    return words
