import io
import os
import pickle
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest

import wordsearch
from tests.paper.font_files import file_of, font_of
from wordsearch import OptionError, WordSearchWarning, make

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs modes, links and limits")


@pytest.fixture
def puzzle():
    return make(["otter", "heron", "badger"], size=10, title="River", seed=1)


def page_texts(data):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]


@pytest.mark.parametrize("suffix", ["pdf", "svg", "html", "json", "csv", "txt", "zip"])
def test_save_writes_the_bytes_that_export_gives(puzzle, suffix):
    puzzle.save(f"a.{suffix.upper()}")
    puzzle.save("plain", format=suffix)
    data = puzzle.export(suffix).data
    assert Path(f"a.{suffix.upper()}").read_bytes() == Path("plain").read_bytes() == data
    assert len(os.listdir()) == 2


def test_paper_options_reach_the_page(puzzle):
    file = puzzle.export("pdf", paper="letter", keys=0, capitals=True, labels={"name": "Nom"})
    [text] = page_texts(file.data)
    assert "BADGER" in text and "Nom" in text
    assert pypdfium2.PdfDocument(file.data)[0].get_size() == pytest.approx((612, 792))
    assert (file.pages, file.media_type) == (1, "application/pdf")


def test_any_puzzles_make_a_set_of_worksheets(puzzle):
    sheets = wordsearch.PuzzleSet([puzzle, make(theme="Music")])
    first, second, keys = page_texts(sheets.export("pdf", keys=2).data)
    assert "otter" in first and "Music" in second and "River" in keys
    names = zipfile.ZipFile(io.BytesIO(sheets.export("zip").data)).namelist()
    assert sum(name.endswith(".svg") for name in names) == 4
    with pytest.raises(OptionError, match="holds one puzzle"):
        sheets.save("set.svg")


@pytest.mark.parametrize(
    ("path", "options", "said"),
    [
        ("a.png", {}, ".pdf, .svg, .html, .json, .csv, .txt, .zip"),
        ("a.pdf", {"format": "svg"}, "another format"),
        ("a", {"format": "doc"}, "pdf, svg"),
        (None, {}, "is not a path"),
        ("a.pdf", {"labels": {"nmae": "Nom"}}, "Did you mean 'name'?"),
        ("a.pdf", {"keys": True}, "0, 1, 2, 4, 6"),
        ("a.pdf", {"paper": "A4"}, "Did you mean 'a4'?"),
        ("a.pdf", {"base_url": "example.org"}, "web address"),
        ("a.pdf", {"font": 3}, "font's path"),
        ("a.pdf", {"level": "easy"}, "no option 'level'"),
    ],
)
def test_a_wrong_argument_writes_nothing(puzzle, path, options, said):
    with pytest.raises(OptionError) as raised:
        puzzle.save(path, **options)
    assert said in str(raised.value) and not os.listdir()


def test_an_option_that_the_format_has_no_use_for_is_a_warning(puzzle):
    with pytest.warns(WordSearchWarning, match="paper= and keys= have no effect") as caught:
        puzzle.save("a.svg", paper="a4", keys=1, answers=True)
    assert caught[0].filename == __file__


def test_a_script_without_a_font_is_refused_as_pdf_and_left_to_the_browser_as_html():
    puzzle = make(["ねこ", "いぬ"])
    Path("a.pdf").write_text("earlier")
    with pytest.raises(wordsearch.MissingCharacters) as raised:
        puzzle.save("a.pdf")
    assert "ね" in pickle.loads(pickle.dumps(raised.value)).characters
    assert Path("a.pdf").read_text() == "earlier"
    assert "ねこ" in puzzle.export("html").data.decode() and "ね" in puzzle._repr_svg_()


def test_a_font_of_one_s_own_is_a_path_or_bytes():
    puzzle, font = make(["猫犬"], size=(1, 2)), file_of(font_of("猫犬"))
    Path("own.ttf").write_bytes(font)
    for given in (font, "own.ttf"):
        assert "猫犬" in page_texts(puzzle.export("pdf", font=given).data)[0]


@needs_unix
def test_a_write_that_fails_half_way_leaves_the_folder_as_it_was(puzzle):
    import resource

    file, limits = puzzle.export("html"), resource.getrlimit(resource.RLIMIT_FSIZE)
    Path("old.html").write_text("earlier")
    for name in ("old.html", "new.html"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000, limits[1]))
        try:
            with pytest.raises(OSError) as raised:
                file.save(name)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert raised.value.filename == name
    assert os.listdir() == ["old.html"] and Path("old.html").read_text() == "earlier"


@needs_unix
def test_saving_again_keeps_a_link_and_the_file_s_mode(puzzle):
    Path("real.txt").touch(0o600)
    Path("link.txt").symlink_to("real.txt")
    puzzle.save("link.txt")
    assert Path("link.txt").is_symlink() and Path("real.txt").stat().st_mode & 0o777 == 0o600
    assert Path("real.txt").read_text() == f"{puzzle}\n"


def test_a_notebook_gets_the_grid_and_a_solution_its_marks(puzzle):
    plain, marked = puzzle._repr_svg_(), wordsearch.solve(puzzle)._repr_svg_()
    letters = [text.text for text in ElementTree.fromstring(plain).iterfind(".//{*}text")]
    assert letters == [cell for row in puzzle.grid for cell in row]
    assert marked == puzzle.export("svg", answers=True).data.decode() != plain


def test_an_exported_file_is_not_saved_under_the_suffix_of_another_format(puzzle):
    file = puzzle.export("json")
    with pytest.raises(OptionError, match="which is json"):
        file.save("x.SVG")
    file.save("x.backup")
    assert os.listdir() == ["x.backup"]


def test_a_warning_that_is_raised_leaves_the_path_as_it_was(puzzle):
    with pytest.raises(WordSearchWarning, match="no effect"):
        puzzle.save("x.json", paper="a4")
    assert not os.listdir()


def test_saving_to_an_open_file_points_to_export(puzzle):
    with pytest.raises(OptionError, match=r"use export\(format\)"):
        puzzle.save(io.BytesIO(), format="pdf")
