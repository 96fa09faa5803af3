"""A checksum of each month of each game's dailies, to prove that a release has changed none."""

import json
import zlib
from pathlib import Path

FOLDER = Path(__file__).parent


def file_of(language):
    """Each language has a file, so that rewriting one can be seen to leave the others alone."""
    return FOLDER / ("fingerprints.json" if language == "en" else f"fingerprints.{language}.json")


def fingerprints_of(dailies):
    """Give the checksums of one language's dailies by month and game. A title may be reworded."""
    months = {}
    for puzzle in sorted(dailies, key=lambda puzzle: (puzzle.edition.day, puzzle.edition.game)):
        edition, rows = puzzle.edition, puzzle.grid.to_rows()
        text = json.dumps([edition.theme, rows, puzzle.words, puzzle.message, puzzle.rule])
        games = months.setdefault(edition.day.isoformat()[:7], {})
        before = int(games.get(edition.game.value, "0"), 16)
        games[edition.game.value] = f"{zlib.crc32(text.encode(), before):08x}"
    return months


def read_fingerprints(language):
    file = file_of(language)
    return json.loads(file.read_text("utf-8")) if file.exists() else {}


def write_fingerprints(language, months):
    lines = (f' "{month}": {json.dumps(games)}' for month, games in months.items())
    file_of(language).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def changed_months(months, recorded):
    """List each game and month that differs from the record. One that is not in it cannot."""
    return [
        (game, month)
        for month, games in months.items()
        for game, fingerprint in games.items()
        if recorded.get(month, {}).get(game, fingerprint) != fingerprint
    ]
