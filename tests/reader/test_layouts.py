"""A slice of `python -m bench.reading`, which shows the texts that fail."""

from tests.reader.layouts.judging import Verdict, case_of, judge

COUNT = 500


def test_random_layouts_are_read_right():
    verdicts = {seed: judge(case_of(seed)).verdict for seed in range(COUNT)}
    assert {seed: one for seed, one in verdicts.items() if one is not Verdict.RIGHT} == {}
