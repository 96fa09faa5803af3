import random

from tests.documents.pdfs import GRID, column, grid, read, table, text

PUZZLE = grid(100, 100)
ACROSS = [["shell", "wave", "gull"], ["crab", "low tide", "pier"], ["sand"]]
DOWN = "shell\ncrab\nsand\nwave\nlow tide\ngull\npier"


def test_a_bank_is_read_down_its_columns_between_its_heading_and_the_footer():
    heading, footer = text(230, 280, "Find these words"), text(100, 800, "Page 1 of 1")
    assert read(footer, PUZZLE, heading, table([100, 250, 400], 300, ACROSS)) == (
        f"{GRID}\n\nFind these words\n\n{DOWN}\n\nPage 1 of 1"
    )


def test_a_bank_in_two_columns_that_is_drawn_down_them_is_a_list():
    assert read(column(100, 100, ["dog", "cat"]), column(300, 100, ["hen", "owl"])) == (
        "dog\ncat\nhen\nowl"
    )


def test_columns_that_may_be_a_table_are_left_to_the_reader():
    assert read(table([100, 300], 100, [["dog", "Hund"], ["cat", "Katze"]])) == (
        "dog\tHund\ncat\tKatze"
    )
    assert read(table([100, 250, 400], 100, ACROSS)) == "\n".join(map("\t".join, ACROSS))


def test_numbers_that_run_across_the_columns_keep_their_order():
    rows = [["1.", "dog", "2.", "cat"], ["3.", "hen", "4.", "owl"], ["5.", "pig"]]
    assert read(table([100, 125, 300, 325], 100, rows)) == "1. dog\n2. cat\n3. hen\n4. owl\n5. pig"


def test_a_number_that_is_part_of_a_phrase_stays_as_typed():
    assert read(column(100, 100, ["1 Kings", "2 Kings"])) == "1 Kings\n2 Kings"


def test_a_list_beside_the_grid_stays_whole_though_it_is_taller():
    words = [f"word {letter}" for letter in "abcdefghijklmn"]
    assert read(text(100, 40, "Title", 20), PUZZLE, column(300, 70, words)) == "\n\n".join(
        ["Title", GRID, "\n".join(words)]
    )


def test_wrapped_clues_are_joined_in_each_column():
    left = text(100, 100, "1. It lives by rivers and eats") + text(114, 114, "Scottish fish")
    left += text(100, 130, "2. It barks")
    right = text(300, 100, "3. A bird that is very well-") + text(314, 114, "known")
    assert read(left, right).splitlines() == [
        "1. It lives by rivers and eats Scottish fish",
        "2. It barks",
        "3. A bird that is very well-known",
    ]


def test_a_table_whose_first_clue_starts_above_its_word():
    clue = column(200, 93, ["It lives by rivers and", "eats fish"], step=14)
    assert read(text(100, 100, "otter"), clue, table([100, 200], 128, [["dog", "It barks"]])) == (
        "otter\tIt lives by rivers and eats fish\ndog\tIt barks"
    )


def test_a_tall_first_row_stays_with_the_heading_row():
    clue = column(200, 128, ["It lives by rivers and", "eats fish"], step=14)
    assert read(table([110, 240], 100, [["Word", "Clue"]]), text(100, 135, "otter"), clue) == (
        "Word\tClue\notter\tIt lives by rivers and eats fish"
    )


def test_a_phrase_that_wraps_in_a_list_between_commas_is_joined():
    lines = ["APPLE, BANANA, CHERRY, ELDERBERRY, FIG, GRAPE, KIWI, DRAGON", "FRUIT, LEMON"]
    assert read(column(50, 100, lines)) == " ".join(lines)
    assert read(column(50, 100, ["ant, bee, cat, dog", "eel, fox"])).count("\n") == 1


def test_a_table_keeps_its_heading_row_and_its_empty_cells():
    rows = [
        ["No", "Word", "Clue"],
        ["1", "otter", ""],
        ["2", "", "It barks"],
        ["3", "owl", "Hoots"],
    ]
    assert read(table([100, 140, 260], 100, rows, step=24)) == (
        "No\tWord\tClue\n1\totter\n2\t\tIt barks\n3\towl\tHoots"
    )


def test_words_and_clues_stay_paired_when_drawn_a_column_at_a_time():
    clues = column(250, 100, ["It swims in rivers", "It barks at night"])
    assert read(column(100, 100, ["otter", "dog"]), clues) == (
        "otter\tIt swims in rivers\ndog\tIt barks at night"
    )


def test_a_widely_spaced_list_is_one_list():
    assert read(column(100, 100, ["dog", "cat", "hen"], step=34)) == "dog\ncat\nhen"


def test_lists_under_their_own_headings_stay_apart():
    page = column(100, 100, ["Pets:", "dog", "cat", "", "Birds:", "hen", "owl"], step=14)
    assert read(page) == "Pets:\ndog\ncat\n\nBirds:\nhen\nowl"


def test_spaces_that_are_only_gaps_and_raised_letters():
    gaps = "BT /Sans 12 Tf 100 700 Td [(lo)20(w)-330(tide)] TJ 0 -16 Td (2) Tj /Sans 8 Tf "
    assert read(gaps, "6.7 4 Td (nd) Tj /Sans 12 Tf 12 -4 Td (wave) Tj ET") == "low tide\n2nd wave"


def test_no_letter_of_a_jumbled_page_is_lost():
    rng = random.Random(3)
    pieces = ["A", "B", "7", "1.", "•", "crab", "low tide", "It lives by the sea, mostly"]
    for _ in range(60):
        drawn = rng.choices(pieces, k=30)
        places = rng.sample([(x, y) for x in (20, 250, 420) for y in range(260, 800, 19)], 30)
        page = "".join(
            text(x + rng.choice([0, 0, 9]), y, piece, rng.choice([9, 12, 12]))
            for (x, y), piece in zip(places, drawn, strict=True)
        )
        found = read(PUZZLE, page)
        assert sorted(filter(str.isalnum, found)) == sorted(
            filter(str.isalnum, GRID + "".join(drawn))
        )
