import random
import string
from pathlib import Path

import pytest

from tests.documents.pdfs import (
    GRID,
    ROWS,
    column,
    grid,
    pdf,
    read,
    stream,
    table,
    text,
    texts,
    value,
)
from wordsearch.core.jobs import finish
from wordsearch.documents.pdf import read_pdf

UNMOVED = [1, 0, 0, 1, 0, 0]


def spaced(rows):
    return "\n".join(" ".join(cell.strip() or "·" for cell in row) for row in rows)


def each_row(show):
    return "".join(f"{show(row)} 0 -24 Td\n" for row in ROWS)


@pytest.mark.parametrize(
    "instructions",
    [
        grid(100, 100),
        grid(100, 100, step=20, size=19),
        grid(100, 100) + grid(100.3, 100),  # drawn twice, to look bold
        "".join(
            column(100 + 24 * n, 100, line, 24) for n, line in enumerate(zip(*ROWS, strict=True))
        ),
        "BT /Mono 12 Tf 100 700 Td 16 Tc " + each_row(lambda row: f"({row}) Tj") + "ET",
        "BT /Mono 12 Tf 100 700 Td " + each_row(lambda row: f"[({')-1400('.join(row)})] TJ") + "ET",
        "BT /Mono 1 Tf 12 0 0 12 100 700 Tm 1 Tw 80 Tz 2 TL "
        + "".join(f"({' '.join(row)}) '" for row in ROWS)
        + " ET",
        "q 0.5 0 0 0.5 0 0 cm q 3 0 0 3 9 9 cm Q " + grid(100, 100, step=60, size=30) + "Q",
    ],
    ids=["alone", "tight", "twice", "by column", "Tc", "TJ", "spaces", "scaled"],
)
def test_a_grid_is_found_however_it_is_drawn(instructions):
    (leaf,) = finish(read_pdf(pdf(instructions))).leaves
    assert (leaf.text, leaf.has_grid) == (GRID, True)


@pytest.mark.parametrize("matrix", ["0 1 -1 0 900 0", "-1 0 0 -1 595 842", "0 -1 1 0 -300 842"])
def test_a_page_on_its_side_or_its_head_is_turned_upright(matrix):
    page = text(100, 60, "Seaside", 20) + grid(100, 100) + column(100, 280, ["crab", "low tide"])
    assert read(f"{matrix} cm 1 0 0 1 0 -50 cm ", page) == f"Seaside\n\n{GRID}\n\ncrab\nlow tide"


def test_text_in_forms_is_placed_by_their_matrices():
    forms = {
        "Top": (grid(0, 0, ROWS[:3]), [1, 0, 0, 1, 100, -100]),
        "Rest": (grid(50, 86, ROWS[3:], step=12, size=6), [2, 0, 0, 2, 0, -842]),
        "Both": ("/Top Do /Rest Do", UNMOVED),
    }
    assert read("/Both Do ", text(100, 300, "crab"), forms=forms) == f"{GRID}\n\ncrab"


def test_words_typed_into_a_form_field_are_read():
    def fill_in(writer):
        look = stream(writer, "BT /Sans 12 Tf 2 4 Td (crab) Tj ET", BBox=[0, 0, 80, 20])
        field = {"Subtype": "Widget", "Rect": [100, 500, 180, 520], "AP": {"N": look}}
        writer.pages[0].update(value({"Annots": [field, {**field, "F": 2, "Rect": [0, 9, 9, 9]}]}))

    assert read(grid(100, 100), change=fill_in) == f"{GRID}\n\ncrab"


@pytest.mark.parametrize(
    "rows",
    [
        ["   A   ", "  BCD  ", " EFGHI ", "JKLMNOP", " QRSTU ", "  VWX  ", "   Y   "],
        ["ABCDEFG", "HIJKLMN", "OPQRSTU", "V     W", "X  Y  Z", "A     B", "CDEFGHI"],
        [["A", "B", "C", "Qu"], ["D", "E", "F", "G"], ["H", "I", "J", "K"], ["Ll", "M", "N", "O"]],
        ["1234", "5678", "9012", "3456"],
    ],
    ids=["tips", "island", "tiles", "digits"],
)
def test_shapes_tiles_and_digits_are_kept(rows):
    assert read(grid(100, 100, rows, step=30, font="Mono")) == spaced(rows)


def test_row_and_column_numbers_are_no_cells():
    rows = [" 123456", *(f"{n}{row}" for n, row in enumerate(ROWS, 1))]
    assert read(grid(100, 100, rows)) == f"{GRID}\n\n1 2 3 4 5 6 1 2 3 4 5 6"


def test_a_title_that_keeps_step_with_the_grid_is_no_row():
    title = table([100, 124, 148, 172], 76, ["SURF"], size=18)
    assert read(title, grid(100, 100)).splitlines()[1:] == ["", *GRID.splitlines()]


def test_a_short_row_is_left_short_for_the_reader_to_point_out():
    rows = [" ".join(row) for row in ("SHELL", "CRABX", "WAVEZ", "SAND", "GULLY")]
    assert read(column(100, 100, rows, font="Mono")) == "\n".join(rows)


def test_a_list_in_spaced_capitals_is_no_shape():
    words = ["SHELL", "CRAB", "WAVE", "LIGHTHOUSE", "GULL"]
    assert read("4 Tc ", column(100, 100, words, font="Mono")) == "\n".join(words)


def test_rows_that_drift_apart_in_proportional_type_lose_no_letter():
    rng = random.Random(1)
    for _ in range(30):
        rows = [" ".join(rng.choices(string.ascii_uppercase, k=12)) for _ in range(12)]
        assert read(column(100, 100, rows)) == "\n".join(rows)


def test_random_grids_and_their_words_come_back():
    rng = random.Random(2)
    for _ in range(40):
        letters = rng.choice([string.ascii_uppercase, string.ascii_lowercase, "AÉÑÖIWM"])
        height, width, step = rng.randint(3, 14), rng.randint(3, 14), rng.randint(15, 28)
        rows = ["".join(rng.choices(letters, k=width)) for _ in range(height)]
        words = ["".join(rng.choices(letters, k=rng.randint(2, 7))) for _ in range(12)]
        x, y = rng.choice([(110 + width * step, 100), (100, 130 + height * step), (10, 100)])
        page = grid(100, 100, rows, step, size=step * rng.uniform(0.4, 0.7))
        bank = column(x, y, words, rng.choice([13, 16]), size=10)
        assert read(text(100, 50, "Title", 20), page, bank) == "\n\n".join(
            ["Title", spaced(rows), "\n".join(words)]
        )


@pytest.mark.parametrize("bank", [(0, 170), (160, 30)], ids=["below", "beside"])
@pytest.mark.parametrize(
    "corners",
    [[(30, 60), (30, 400)], [(30, 60), (310, 60)], [(30, 60), (310, 60), (30, 400), (310, 400)]],
    ids=["two down", "two across", "four"],
)
def test_each_grid_on_a_page_is_a_leaf_with_its_own_title_and_words(corners, bank):
    page, expected = "", []
    for n, (x, y) in enumerate(corners):
        rows, words = ROWS[n:] + ROWS[:n], [f"crab {n}", f"wave {n}", f"sand {n}"]
        page += text(x, y, f"Puzzle {n}", 16) + grid(x, y + 30, rows, step=20)
        page += column(x + bank[0], y + bank[1], words)
        expected.append("\n\n".join([f"Puzzle {n}", spaced(rows), "\n".join(words)]))
    assert texts(pdf(page)) == expected


def test_text_at_other_angles_is_kept_after_the_rest():
    margin = "BT /Sans 8 Tf 0 1 -1 0 20 400 Tm (example.org) Tj ET "
    watermark = "BT /Sans 40 Tf .7 .7 -.7 .7 100 600 Tm (SAMPLE) Tj ET "
    assert read(margin, watermark, grid(100, 100)) == f"{GRID}\n\nexample.org\n\nSAMPLE"


def test_libreoffice_tables_and_typed_grids():
    data = (Path(__file__).parent / "fixtures/libreoffice.pdf").read_bytes()
    assert texts(data) == [
        f"Ruled table\n\n{GRID}\n\nshell\ncrab\nlow tide\nwave\nsand\ngull\npier",
        f"Wide cells\n\n{GRID}\n\n1. shell\n2. crab\n3. wave\n4. sand\n5. gull\n6. pier",
        f"Typewriter\n\n{GRID}\n\nshell\ncrab\nwave\nsand\ngull\npier",
        f"Spaced out\n\n{GRID}\n\n• shell\n• crab\n• wave",
        f"Plain type\n\n{GRID}\n\nshell, crab, wave",
        "Vocabulary\n\nWord\tMeaning\n"
        "otter\tA fine swimmer that lives by rivers, eats fish and floats on its back when it "
        "rests\nnewt\nsea lion\tIt barks",
        "German\n\ndog\tHund\ncat\tKatze\nbear\tBär",
        "Glossary\n\ndelta: the flat and often marshy land where a river splits into many smaller "
        "streams just before it reaches the sea\nford: a shallow place\nweir: a low dam",
        "Hebrew\n\nכלב\tdog\nבית ספר\tschool\nלרוץ (פועל)\tto run",
    ]
