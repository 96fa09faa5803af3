import re

import pytest

from wordsearch.render.student.marks import grid_of, path_mark
from wordsearch.student.case import Case

GRID = grid_of(Case(("abc", "def", "ghi"), ()))


def leap(path):
    dashed = re.search('d="([^"]*)" class="leap"', path_mark(GRID, path))
    return dashed and dashed[1]


@pytest.mark.parametrize(
    ("path", "dashed"),
    [
        ((0, 1, 4), None),
        ((0, 2), "M0.0 0.5L0.5 0.5M3.0 0.5L2.5 0.5"),  # out at the left and in at the right
        ((6, 0), "M0.5 3.0L0.5 2.5M0.5 0.0L0.5 0.5"),
        ((2, 3), "M3.0 0.5L2.5 0.5M0.0 1.5L0.5 1.5"),  # on into the next row
        ((0, 4), "M0.5 0.5L1.5 1.5"),
    ],
)
def test_a_forbidden_step_is_dashed_and_a_wrap_crosses_no_cell_between(path, dashed):
    assert leap(path) == dashed


def test_a_cell_that_is_used_twice_shows_both_its_places():
    assert re.findall('class="order">([^<]*)', path_mark(GRID, (0, 1, 0))) == ["1,3", "2"]
