"""How often random texts are read right: `python -m bench.reading [COUNT [FIRST_SEED]]`.

`tests/reader/layouts/` writes puzzles, lists and books in random combinations of layouts.
"""

import argparse
import sys
from collections import Counter

from bench.tables import row, table
from tests.reader.layouts.judging import WRITERS, Verdict, case_of, judge


def figures(judgements):
    verdicts = Counter(each.verdict for each in judgements)
    needless = sum(each.has_doubts for each in judgements if each.verdict is Verdict.RIGHT)
    return [
        len(judgements),
        f"{verdicts[Verdict.RIGHT]} ({verdicts[Verdict.RIGHT] / max(len(judgements), 1):.1%})",
        verdicts[Verdict.UNSURE],
        verdicts[Verdict.WRONG],
        needless,
        sum(each.is_one_tap_away for each in judgements),
    ]


def show_failure(seed, case, judgement):
    print(f"\nSeed {seed}, a {case.kind}, {judgement.verdict}: {'; '.join(case.layouts)}")
    for line in case.text.splitlines():
        print("    " + repr(line)[1:-1])
    for part, meant, read in judgement.differences:
        print(f"  {part}, expected: {meant}\n  {part}, got:      {read}")


def show_worst_layouts(cases, failed):
    """List the layouts whose texts fail most often."""
    used = Counter((case.kind, layout) for case in cases.values() for layout in case.layouts)
    failing = Counter((cases[seed].kind, each) for seed in failed for each in cases[seed].layouts)
    table("Kind", "Layout", "Texts", "Not right")
    for key in sorted(failing, key=lambda key: -failing[key] / (used[key] + 5))[:25]:
        row(*key, used[key], failing[key])


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.reading")
    parser.add_argument("count", nargs="?", type=int, default=10_000)
    parser.add_argument("first_seed", nargs="?", type=int, default=0)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="the N shortest failures")
    parser.add_argument("--only", default="", metavar="TEXT", help="a kind, or part of a layout")
    options = parser.parse_args()
    cases = {}
    for seed in range(options.first_seed, options.first_seed + options.count):
        case = case_of(seed)
        if options.only == case.kind or any(options.only in each for each in case.layouts):
            cases[seed] = case
    judgements = {seed: judge(case) for seed, case in cases.items()}
    failed = [seed for seed in cases if judgements[seed].verdict is not Verdict.RIGHT]
    for seed in sorted(failed, key=lambda seed: len(cases[seed].text))[: options.show]:
        show_failure(seed, cases[seed], judgements[seed])
    if options.show and failed:
        show_worst_layouts(cases, failed)
    table("Kind", "Texts", "Right", "Unsure", "Wrong", "Needless doubts", "Put right by a doubt")
    for kind in WRITERS:
        row(kind, *figures([judgements[seed] for seed in cases if cases[seed].kind == kind]))
    row("all", *figures(list(judgements.values())))
    return any(each.verdict is Verdict.WRONG for each in judgements.values())


if __name__ == "__main__":
    sys.exit(main())
