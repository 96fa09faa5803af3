from tests.documents.office_files import fixture


def test_the_page_that_was_read_is_told_and_can_be_named(run):
    code, out, err = run("solve p", p=fixture("worksheets.docx"))
    assert (code, "cat" in out, "fig" in out) == (0, True, False)
    assert "page 1 of 2 was read. --page names another" in err
    code, out, err = run("solve p --page 2")
    assert (code, "fig" in out, "--page" in err) == (0, True, False)
    code, out, err = run("solve p --page 3")
    assert (code, out) == (2, "")
    assert "no text on page 3" in err


def test_a_book_has_a_puzzle_for_each_sheet(run):
    code, out, err = run("make w --book", w=fixture("lists.xlsx"))
    assert (code, "Pets" in out, "Fruit" in out) == (0, True, True)
    assert "Every page of w was read" in err


def test_the_code_page_goes_by_the_locale(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    _, out, err = run("make w", w="кошка\nсобака".encode("cp1251"))
    assert ("собака" in out, "Windows-1251" in err) == (True, True)


def test_our_own_svg_is_not_read_as_words(run):
    svg = run("make w --format svg", w="cat\ndog")[1]
    code, out, err = run("make picture", picture=svg)
    assert (code, out) == (2, "")
    assert "This is an SVG picture" in err


def test_our_own_worksheet_as_a_web_page_gives_its_grid_and_words(run):
    sheet = run("make w --format html --seed 1", w="cat\ndog\nrabbit")[1]
    assert "Found 3 of 3 words" in run("solve sheet", sheet=sheet)[1]
