import re

import pytest

from tests.student.corpus import WRONG
from wordsearch.student import wire
from wordsearch.student.case import Case, Reply
from wordsearch.student.requests import Check, Measure, Request, Watch
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.verdict import Verdict
from wordsearch.student.worker.checking.check import check
from wordsearch.student.worker.loading import load


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (Watch("é\n\ud800", Case(("ab",), ("a", "b"))), Request),
        (Check("x"), Request),
        (Measure("x"), Request),
        (Reply("None", None), Reply | Trouble),
        (Trouble(Cause.SYNTAX, 3, "oops"), tuple[Reply, ...] | Trouble),
        (((1, "a"), (2, "b")), tuple[tuple[int, str], ...] | Trouble),
    ],
)
def test_a_value_comes_back_the_same(value, kind):
    assert wire.read(wire.write(value), kind) == value


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[" * 100_000,
        '{"class": "Check", "code": "x"}',
        '{"class": "Reply", "text": "x"}',
        '{"class": "Reply", "text": 1, "claimed": null}',
        '{"class": "Reply", "text": "x", "claimed": ["a", 1]}',
        '{"class": "Trouble", "cause": "other", "line": 1, "detail": "", "limit": 0}',
        '{"class": "Trouble", "cause": "syntax", "line": 1.5, "detail": "", "limit": 0}',
    ],
    ids=lambda text: text[:40],
)
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError):
        wire.read(text, Reply | Trouble)


@pytest.mark.parametrize(
    ("field", "value"), [("path", "[99]"), ("step", "99999"), ("rows", '["ab","c"]')]
)
def test_a_verdict_that_does_not_hold_together_is_refused(field, value):
    text = wire.write(check(load(WRONG["never_marks"])))
    forged = re.sub(rf'"{field}":(\d+|\[[^]]*\])', f'"{field}":{value}', text)
    assert wire.read(text, Verdict).failure
    with pytest.raises(ValueError):
        wire.read(forged, Verdict)
