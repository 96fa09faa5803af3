"""A fixed dozen of the themes, for tests that must stay quick and benches that must not drift."""

from functools import cache
from pathlib import Path

from wordsearch.catalogue import read_catalogue

# Found from here, since the package that the tests run on in Pyodide has no themes.
_FOLDER = Path(__file__).parents[1] / "wordsearch" / "data" / "themes" / "en"
_IDS = (
    *("space", "under-the-sea", "in-the-garden", "weather", "music", "baking", "sports"),
    *("dinosaurs", "the-human-body", "countries", "mathematics", "fairy-tales"),
)


@cache
def sample_themes():
    groups = ",".join(file.read_text("utf-8") for file in _FOLDER.glob("*.json"))
    by_id = read_catalogue(f"[{groups}]").by_id
    return tuple(by_id[theme_id] for theme_id in _IDS)
