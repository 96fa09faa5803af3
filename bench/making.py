"""How tightly the maker packs in the browser, beside the PyPI package word-search-generator."""

from statistics import median

from bench.harness import measure
from bench.peer import ask_peer
from bench.tables import row, table
from tests.checker import LISTS, offensive

_TARGETS = {
    "animals20": 9,
    "spanish20": 10,
    "russian20": 10,
    "kitchen25": 11,
    "elements30": 14,
    "states50": 20,
}
_SEEDS = range(1, 11)


def packing(site):
    table("List", "Size", "Seeds of 10", "Median", "Slowest", "word-search-generator")
    requests = [(name, {"size": [side, side]}) for name, side in _TARGETS.items()]
    requests += [("kitchen25", {"size": [10, 10]}), ("states50", {"size": [19, 19]})]
    requests += [("rocks10", {"size": [7, 8], "rule": "four", "message": "PUMICE"})]
    peers = {name: ask_peer("smallest_side", LISTS[name]) for name in _TARGETS}
    with site.open(measuring=True) as page:
        for name, settings in requests:
            runs = [
                measure(page, "make", LISTS[name], settings | {"seed": s}, offensive())
                for s in _SEEDS
            ]
            times = [time / 1000 for time, _ in runs]
            size = "{} × {}".format(*settings["size"]) + ", PUMICE" * ("message" in settings)
            made = sum(side is not None for _, side in runs)
            row(
                name,
                size,
                made,
                f"{median(times):.2f} s",
                f"{max(times):.2f} s",
                peers.get(name, "no messages"),
            )
        table("Smallest, seed 1", "Side", "Time")
        for name in _TARGETS:
            time, side = measure(page, "make", LISTS[name], {"size": "smallest"}, offensive())
            row(name, side, f"{time / 1000:.1f} s")
