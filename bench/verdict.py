"""How soon a student's code is judged, on the page "Your code"."""

from statistics import median

from bench.tables import row, table
from tests.student.corpus import RIGHT, WRONG

_STARTS = 7
# Each script gives the milliseconds from a press of the button until the page shows what is asked.
_UNTIL = """const until = async (isDone) => {
    while (!isDone()) await new Promise(resolve => setTimeout(resolve, 5));
};
const run = () => document.querySelector("#run");
const type = (value) => Object.assign(document.querySelector("#code"), {value})
    .dispatchEvent(new Event("input", {bubbles: true}));
const isAt = (stage) => document.querySelector(`progress[aria-label^="${stage}"]:not([hidden])`);"""
_VERDICT = f"""async (code) => {{
    {_UNTIL}
    type(code);
    const start = performance.now();
    run().click();
    await until(() => document.querySelector("#verdict:is(.passed, .failed):not(.outdated)"));
    const time = performance.now() - start;
    await until(() => run().textContent !== "Stop");
    return time;
}}"""
_RESTART = f"""async () => {{
    {_UNTIL}
    type("import time\\ndef exist(board, word): time.sleep(5)");
    run().click();
    await until(() => isAt("Checking"));
    const start = performance.now();
    run().click();  // Stop ends the busy worker
    run().click();
    await until(() => isAt("Checking"));
    const time = performance.now() - start;
    run().click();
    return time;
}}"""


def verdict(site):
    table("Your code", "Median", "Slowest")
    with site.open("#/code") as page:
        starts = [page.evaluate(_RESTART) for _ in range(_STARTS)]
        _report("The sandbox starts, after Stop", starts)
        page.evaluate(_VERDICT, WRONG["never_marks"])  # the last Stop is to cost no solution's time
        for kind, solutions in (("right", RIGHT), ("wrong", WRONG)):
            times = {name: page.evaluate(_VERDICT, code) for name, code in solutions.items()}
            what = f"A verdict on each of {len(times)} {kind} solutions"
            _report(what, times.values(), f" (`{max(times, key=times.get)}`)")


def _report(what, times, slowest=""):
    row(what, f"{median(times):,.0f} ms", f"{max(times):,.0f} ms{slowest}")
