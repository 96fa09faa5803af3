"""A slice of `python -m bench.reading`, which shows the texts that fail."""

from tests.reader.layouts.judging import Verdict, case_of, judge

COUNT = 500


def test_random_layouts_are_read_right_or_with_a_doubt():
    seeds = {verdict: [] for verdict in Verdict}
    for seed in range(COUNT):
        seeds[judge(case_of(seed)).verdict].append(seed)
    assert seeds[Verdict.WRONG] == []
    assert len(seeds[Verdict.UNSURE]) <= COUNT // 100
