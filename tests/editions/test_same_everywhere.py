"""Everyone has the same dailies. `tests/runtime/` runs this on Pyodide too."""

from datetime import timedelta

import pytest

from tests.editions.fingerprints import fingerprints_of, read_fingerprints
from tests.editions.materials import SITE, daily
from wordsearch.catalogue import theme_languages
from wordsearch.core.edition import GameKind
from wordsearch.core.sentences import speaking
from wordsearch.core.translations import add_compiled, translations_path
from wordsearch.editions.dailies import FIRST_DAY
from wordsearch.editions.rota import games_in


@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    ("language", "game"), [(code, game) for code in theme_languages() for game in games_in(code)]
)
def test_the_first_months_are_as_recorded(language, game):
    count, wanted = (62, ["2026-12", "2027-01"]) if language == "en" else (31, ["2026-12"])
    months = fingerprints_of(daily(game, FIRST_DAY + timedelta(n), language) for n in range(count))
    recorded = read_fingerprints(language)
    assert months == {month: {game: recorded[month][game]} for month in wanted}


@pytest.mark.parametrize("game", GameKind)
def test_the_language_of_the_interface_changes_nothing(game):
    add_compiled("de", (SITE / translations_path("de")).read_bytes())
    with speaking("de"):
        in_german = daily(game, FIRST_DAY)
    assert in_german == daily(game, FIRST_DAY)
