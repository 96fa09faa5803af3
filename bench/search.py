"""Our search against the baselines, and how straight search and memory scale."""

from bench.harness import HERE, measure
from bench.tables import row, table
from bench.workloads import straight, workloads

_RUNS = 3


def bending(site):
    table("Workload", "Words", "Ours", "Python trie", "JS trie", "JS word by word")
    with site.open(measuring=True) as page:
        page.evaluate((HERE / "baselines.js").read_text())
        for name, given in workloads().items():
            ours, found = min(measure(page, "ours", *given) for _ in range(2 * _RUNS))
            others = [
                min(measure(page, "textbook_trie", *given) for _ in range(_RUNS)),
                min(
                    page.evaluate("given => baselines.trie(...given)", given) for _ in range(_RUNS)
                ),
                page.evaluate("given => baselines.wordByWord(...given)", given),
            ]
            assert all(words in (found, None) for _, words in others), name
            ratios = (
                f"{'over ' * (words is None)}{time / ours:,.{2 * (time < 10 * ours)}f}×"
                for time, words in others
            )
            row(name, f"{len(given[1]):,}", f"{ours:.1f} ms", *ratios)


def straight_rules(site):
    table("Straight: grid", "Words", "Time", "Per 1,000 cells and words")
    with site.open(measuring=True) as page:
        for side, count in ((79, 100), (250, 1_000), (250, 10_000), (250, 100_000)):
            rows, words = straight(side, count)
            time, found = min(measure(page, "straight", rows, words) for _ in range(_RUNS))
            assert found == len(words)
            each = 1000 * time / (side * side + len(words))
            row(f"{side} × {side}", f"{len(words):,}", f"{time:,.0f} ms", f"{each:.1f} ms")
