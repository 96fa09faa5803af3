"""How soon the pages answer, how long they ever block, and whether they leak."""

from dataclasses import replace
from itertools import product

from bench.harness import longest_task, measure
from bench.tables import row, table
from bench.workloads import straight
from tests.checker import LISTS, made
from tests.e2e.steps import link_to
from tests.helpers import puzzle_of
from wordsearch.app.keeping.my_puzzles import record_of
from wordsearch.app.keeping.store import text_of_value
from wordsearch.app.pages.solve.draft import draft_of_puzzle

# Milliseconds from an action until an element's text matches; with no pattern, until it changes.
_TIMED = """async ([field, value, watched, pattern]) => {
    const [target, box] = [field, watched].map(selector => document.querySelector(selector));
    const done = new Promise(resolve => new MutationObserver((_, observer) => {
        if (new RegExp(pattern).test(box.textContent)) resolve(observer.disconnect());
    }).observe(box, {childList: true}));
    const start = await new Promise(resolve => {
        const due = performance.now();
        setTimeout(() => resolve(due));  // an input waits its turn too
    });
    if (value === null) target.click();
    else target.value = value, target.dispatchEvent(new Event("input", {bubbles: true}));
    await done;
    return performance.now() - start;
}"""

_TIME_TO_SHOW = """async ([address, selector]) => {
    const start = performance.now();
    location.hash = address;
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""

_LINK_BUTTON = """href => document.body.append(
    Object.assign(document.createElement("a"), {id: "long-link", href}))"""


def timed(page, field, value, watched, pattern=""):
    return page.evaluate(_TIMED, [field, value, watched, pattern])


def time_to_show(page, address, selector):
    """Milliseconds from going to an address until an element is there."""
    return page.evaluate(_TIME_TO_SHOW, [address, selector])


def report(page, what, time):
    page.wait_for_timeout(500)
    row(what, f"{time:,.0f} ms", longest_task(page))


def responses(site):
    table("Action", "Time", "Longest task")
    with site.open("#/solve") as page:
        for side, count in ((140, 50), (250, 1_000)):
            rows, words = straight(side, count)
            timed(page, "#words", "\n".join(words), "#understood")
            time = timed(page, "#grid", "\n".join(rows), "#tally", f"Found {len(words):,} of")
            report(page, f"Solve and draw {side} × {side}, {count:,} words", time)
        report(
            page,
            "Every English word on a Boggle board",
            timed(page, "#example", "4", "#tally", "worth"),
        )
        page.get_by_label("Dictionary", exact=True).select_option("none")
        page.fill("#grid", "\n".join(["aaaaaxaaaaa"] * 5))
        page.fill("#words", "\n".join("a" * length for length in range(26, 32)))
        page.wait_for_timeout(1_000)
        report(
            page,
            "Cancel a long search",
            timed(page, "#busy button", None, "#prompt", "Stopped"),
        )

    with site.open("#/solve") as page:
        words = ["".join(letters) for letters in product("abcdefghij", repeat=5)]
        page.evaluate(_LINK_BUTTON, link_to("solve", puzzle_of("BADGE/XXXXX", words)))
        longest_task(page)
        time = timed(page, "#long-link", None, "#tally", "of 100,000")
        report(page, "Open a Solve link with 100,000 words", time)

    with site.open("#/learn") as page:
        report(page, "Learn: first of 2.2 million steps", timed(page, "#lesson", "3", "#status"))
        page.get_by_label("Detail").select_option("every")
        report(
            page,
            "Learn: jump to the last, uncounted",
            timed(page, "#last", None, "#status", "not on"),
        )
        timed(page, "#scrubber", "1200001", "#step-count")
        steps = [
            timed(page, button, None, "#step-count") for button in ["#back"] * 300 + ["#next"] * 600
        ]
        report(page, "Learn: slowest of 900 steps back and on", max(steps))

    with site.open("#/make") as page:
        page.get_by_label("Size").select_option("fixed")
        timed(page, "#words", "\n".join(LISTS["animals20"]), "#understood", "20 words")
        times = [timed(page, "#shuffle", None, "#board [role=row]") for _ in range(20)]
        report(page, "Make and draw animals20 in 15 × 15, slowest of 20", max(times))
        page.get_by_role("button", name="Print").click()
        page.get_by_text("Answers and QR code").click()
        page.get_by_label("QR code to play").check()
        page.wait_for_selector(".page .qr")
        report(
            page,
            "30 worksheets with QR codes and keys",
            timed(page, "#kind-set", None, "#summary", "60 pages"),
        )
        page.get_by_role("link", name="Make a puzzle book").click()
        page.wait_for_selector("#kdp")
        book = "\n".join(
            f"# List {n}\n{', '.join(LISTS['kitchen25'][n % 6 :][:20])}" for n in range(100)
        )
        report(
            page,
            "A book of 100 puzzles with QR codes",
            timed(page, "#lists", book, "#summary", "1\\d\\d pages"),
        )


def my_puzzles(site):
    table("With 500 puzzles kept", "Time", "Longest task")
    puzzle = made(LISTS["animals20"], size=(15, 15))
    records = {}
    for number in range(500):
        draft = draft_of_puzzle(replace(puzzle, title=f"Week {number}"))
        record = record_of(draft, "", 1_700_000_000 + 86_400 * number)
        records[f"wordsearch:puzzle:p{number}"] = text_of_value(record)
    with site.open("#/solve") as page:
        page.evaluate("records => Object.assign(localStorage, records) && null", records)
        longest_task(page)
        report(page, "Open My puzzles", time_to_show(page, "#/puzzles", "#kept-puzzles li"))
        report(page, "Search", timed(page, "#query", "week 47", "#tally", "^1\\d puzzles"))
        report(page, "Clear the search", timed(page, "#query", "", "#tally", "of 500"))
        report(page, "Turn the page", timed(page, "#older", None, "#tally", "^25 to"))
        time = timed(page, "#puzzle-p470-delete", None, "#tally", "of 499")
        report(page, "Delete one", time)
        report(page, "Back up", timed(page, "#back-up", None, "#report", "downloads"))


def memory(site):
    table("After solves and page changes", "Python objects", "JS heap", "DOM nodes", "Listeners")
    with site.open("#/solve", measuring=True) as page:
        devtools = page.context.new_cdp_session(page)
        for turn in range(1, 553):
            timed(page, "#example", str(turn % 4), "#tally", "Found")
            for name in (("make", "learn", "play", "print")[turn % 4], "solve"):
                page.evaluate(f"location.hash = '#/{name}'")
                page.wait_for_selector(f"[data-page={name}]")
            if turn in (52, 300, 552):
                page.wait_for_timeout(1_000)
                objects = measure(page, "live_objects")[1]
                for _ in range(2):
                    devtools.send("HeapProfiler.collectGarbage")
                heap, dom = (
                    devtools.send("Runtime.getHeapUsage"),
                    devtools.send("Memory.getDOMCounters"),
                )
                row(
                    turn,
                    f"{objects:,}",
                    f"{heap['usedSize'] / 1e6:.1f} MB",
                    f"{dom['nodes']:,}",
                    dom["jsEventListeners"],
                )
