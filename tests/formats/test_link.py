import random
import re
import string

import pytest

from tests.formats.saving import by_hand
from tests.helpers import golden_links, puzzle_of
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Direction, Rule
from wordsearch.formats.address import base_url, is_loopback
from wordsearch.formats.link import Link, is_link, read_link, write_link

CYRILLIC = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
SCRIPTS = [
    string.ascii_uppercase,
    CYRILLIC,
    "אבגדה",
    "가나다ガア漢",
    ["कि", "ता", "ब", "น้ำ"],
    ["Qu", "CH", "a", "", "<", "👩‍👩‍👧", "7"],
    ["x", ""],
]
LINK = next(golden_links())[0]


@pytest.mark.parametrize(("link", "puzzle", "view"), list(golden_links()))
def test_golden_links(link, puzzle, view):
    assert read_link(link) == Link(
        puzzle, algorithm=view.get("a"), every_try="e" in view, step=int(view.get("s", 0))
    )


@pytest.mark.parametrize("letters", SCRIPTS)
def test_round_trip(letters):
    rng = random.Random(3)

    def text():
        return "".join(rng.choices([*letters, " ", ",", '"', "\n"], k=rng.randint(0, 9)))

    for _ in range(60):
        rows, cols, count = rng.randint(1, 9), rng.randint(1, 9), rng.randint(0, 6)
        puzzle = Puzzle(
            Grid(rows, cols, tuple(rng.choices(letters, k=rows * cols))),
            tuple("w" + text() for _ in range(count)),
            rng.choice(list(Rule)),
            text(),
            tuple("c" + text() for _ in range(count * rng.randint(0, 1))),
            tuple(rng.sample(list(Direction), rng.randint(0, 8))),
            text(),
            *rng.choices([True, False], k=3),
        )
        link = write_link("play", Link(puzzle, step=12, hint_mode=True), "https://example.org/a/")
        assert re.fullmatch(r"https://example.org/a/#/play/v1/[A-Za-z0-9]+", link)
        assert read_link(link) == Link(puzzle, step=12, hint_mode=True)


@pytest.mark.parametrize(("letters", "most"), [(string.ascii_uppercase, 500), (CYRILLIC, 700)])
def test_length(letters, most):
    rng = random.Random(5)
    for _ in range(20):
        grid = Grid(15, 15, tuple(rng.choices(letters, k=225)))
        words = tuple(
            "".join(rng.choices(letters, k=rng.randint(4, 10))).lower() for _ in range(20)
        )
        assert len(write_link("play", Link(Puzzle(grid, words)), "https://example.org/ws/")) <= most


def test_damage_never_gives_another_puzzle():
    original = read_link(LINK)
    for at in range(len("#/play/"), len(LINK)):
        with pytest.raises(InputError, match="cut off"):
            read_link(LINK[:at])
        for other in ("", "A", "z", "7", "é", LINK[at] * 2):
            try:
                assert read_link(LINK[:at] + other + LINK[at + 1 :]) == original
            except InputError as error:
                assert "altered" in str(error) or "newer" in str(error)


@pytest.mark.parametrize(
    "link",
    [LINK + "/", LINK + "?fbclid=a", f"<{LINK}>", LINK + ").", f"{LINK[:70]}\r\n{LINK[70:]}"],
)
def test_what_mail_and_chat_add_is_ignored(link):
    assert read_link(link) == read_link(LINK)


@pytest.mark.parametrize("marks", ["“{}”", "«{}»", "{}’", "{}…", "{}。", "({}!)", "{}%E2%80%9D"])
def test_a_link_in_a_sentence_s_punctuation_opens(marks):
    text = marks.format("https://example.org/" + LINK)
    assert is_link(text)
    assert read_link(text) == read_link(LINK)


def test_unknown_fields_are_ignored():
    assert read_link(by_hand("gAB\x1ec2\x1eZnew\x1eoz")).puzzle == puzzle_of("AB", [])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK.replace("/v1/", "/v2/"), "newer version"),
        (by_hand(b"g" + b"A" * 50_000_000), "limit"),
        (by_hand("g" + "A" * 501 + "\x1ec1"), "limit"),
        (by_hand("gABC\x1ec2"), "altered"),
        (by_hand("gAB\x1ec0"), "altered"),
        (by_hand("gAB\x1ec2\x1erspiral"), "altered"),
        (by_hand("gAB\x1ec2\x1ewAB\x1eqa\x1fb"), "altered"),
        (by_hand(b"g\xff\x1ec1"), "altered"),
    ],
    ids=range(8),
)
def test_refusals(link, cause):
    with pytest.raises(InputError, match=cause):
        read_link(link)


def test_addresses():
    assert base_url("https://example.org/my puzzles#/play") == "https://example.org/my%20puzzles/"
    assert base_url("http://example.org/index.html") == "http://example.org/index.html"
    for bad in ("example.org", "javascript:alert(1)", "http://["):
        with pytest.raises(InputError):
            base_url(bad)
    assert all(map(is_loopback, ["http://127.0.0.2:80/", "http://[::1]/", "http://a.localhost/"]))
    assert not any(map(is_loopback, ["http://127.example.org/", "http://192.168.1.4/"]))
