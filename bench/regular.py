"""What five years of three dailies and two more games a day cost in room and in time."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

from bench.harness import longest_task
from bench.pages import time_to_show
from bench.tables import row, table
from tests.app.regular import DAY, Phone, Regular
from wordsearch.app.keeping.results import file_old_results, keep_result
from wordsearch.core.edition import Daily, GameKind
from wordsearch.core.jobs import finish
from wordsearch.formats.saved_results import daily_key, game_id_of

_DAYS = 5 * 365


class Roomy(Phone):
    def write(self, key, text):
        self.stored[key] = text
        return True


def played(game, is_finished):
    """Play a real daily, and give its stored game and link, and its result if it has one."""
    tab = Regular(f"#/play/today/{game}")
    tab.find_words(None if is_finished else len(tab.puzzle.words) // 2, seconds=200)
    stored, results = tab.device.stored, tab.device.standing().results
    texts = stored[tab.state.sitting.key], stored[daily_key(Daily(game, tab.puzzle.edition.day))]
    found = game_id_of(tab.state.sitting.key), *texts, results[0] if results else None
    tab.leave()
    return found


def five_years(unfinished):
    """Store copies of real games under new names. They all look long unplayed to the tidying."""
    samples = {game: played(game, game not in unfinished) for game in GameKind}
    phone, today = Roomy(), date.today()
    store = phone.store()
    phone.set_clock(date(3000, 1, 1))
    a_day = [*((game, True) for game in GameKind), *[(GameKind.CLASSIC, False)] * 2]
    for age in range(_DAYS, 0, -1):
        day = today - age * DAY
        for number, (game, is_daily) in enumerate(a_day):
            sample_id, game_text, daily_text, result = samples[game]
            game_id = f"{age:010}{number:010}"
            store.save_text(f"game:{game_id}", game_text)
            if is_daily:
                store.save_text(daily_key(Daily(game, day)), daily_text.replace(sample_id, game_id))
            if result:
                edition = replace(result.edition, day=day if is_daily else None)
                keep_result(result._replace(game_id=game_id, edition=edition, finished=day), store)
        if age % 30 == 1:
            finish(file_old_results(day, store))
    return {f"wordsearch:{key}": text for key, text in phone.stored.items()}


def regular(site):
    table(
        "Stored",
        "Characters",
        "Today’s puzzles",
        "Recent games",
        "Again",
        "My puzzles",
        "Longest task",
    )
    with ThreadPoolExecutor(1) as thread:  # Playwright holds this thread's event loop
        finished, partly = thread.map(five_years, [(), {GameKind.FIND_ALL}])
    histories = {
        "Nothing": {},
        "Five years, all finished": finished,
        "Five years, Find them all never finished": partly,
    }
    for name, values in histories.items():
        with site.open("#/learn") as page:
            page.evaluate("values => Object.assign(localStorage, values) && null", values)
            longest_task(page)
            today = time_to_show(page, "#/play", "#dailies")
            recent = time_to_show(page, "#/play", "#recent")
            time_to_show(page, "#/learn", "[data-page=learn]")
            again = time_to_show(page, "#/play", "#recent")
            kept = time_to_show(page, "#/puzzles", "#fullness")
            times = (f"{time:,.0f} ms" for time in (today, today + recent, again, kept))
            characters = sum(len(key) + len(text) for key, text in values.items())
            row(name, f"{characters:,}", *times, longest_task(page))
