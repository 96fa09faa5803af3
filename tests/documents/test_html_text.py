import pytest

from tests.documents.office_files import fixture
from tests.documents.reading import text_of
from wordsearch.core.errors import InputError
from wordsearch.documents.refusals import DocumentTooIntricate


def table(*rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def test_a_page_that_libreoffice_saved():
    assert text_of(fixture("worksheets.html")).startswith(
        "Pets\n\nC\tA\tT\tH\nD\tO\tG\tI\nH\tE\tN\tS\n\n1. cat\n2. dog\n3. hen\n\n# Fruit\n\nF\tI"
    )


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<ul><li hidden>a<li>cat<li>dog</ul>", "• cat\n• dog"),
        (
            "<table><tr><td>cat<td>pet<td hidden>7<tr><td>dog<td>barks</table>",
            "cat\tpet\ndog\tbarks",
        ),
        ("<p>fish &amp;\n chips<p>caf&eacute;<br>t<b>e</b>a &", "fish & chips\ncafé\ntea &"),
        ("<p>cat</p> <p>&nbsp;</p> <p>dog<br></p><p>hen", "cat\n\ndog\nhen"),
        (
            "<h1>Pets</h1><ol start=3><li><p>cat<li>dog</ol><ul><li>owl",
            "# Pets\n3. cat\n4. dog\n• owl",
        ),
        ("<div><pre>C A T\n  O X</pre></div>", "C A T\n  O X"),
        ("<table><tr><td>A<td>B<tr><th>C<td>D</table>after", "A\tB\nC\tD\n\nafter"),
        ("<table><caption>Pets</caption><td>A</div><td>B", "Pets\n\nA\tB"),
        (table(["<div>A</div>", "<p>B</p>"], ["&nbsp;", "<button>D</button>"]), "A\tB\n\tD"),
        ("<table><td colspan=2 rowspan=2>A<td>B<tr><td>C<tr><td>D<td>E", "A\t\tB\n\t\tC\nD\tE\t"),
        (
            "<div role=grid><p role=row><i role=gridcell>A</i><i role=gridcell>B</i></p></div>",
            "A\tB",
        ),
    ],
)
def test_paragraphs_lists_and_tables(html, text):
    assert text_of(html) == text


def test_what_a_browser_does_not_show_is_left_out():
    html = """<!DOCTYPE html><title>Site</title><style>td {}</style><nav><a>Home</a></nav>
        <script>let a = "<td>x"</script><div hidden><p>key</div><p style="display: none">key</p>
        <!-- note --><p>elep<span style='display:none'>hant</span>"""
    assert text_of(html) == "elephant"


def test_a_table_as_word_puts_it_on_the_clipboard():
    html = """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta charset=utf-8>
        <!--[if gte mso 9]><xml><o:Words>4</o:Words></xml><![endif]--></head><body>
        <!--StartFragment--><table class=MsoTableGrid><tr><td valign=top>
        <p class=MsoNormal><![if !supportLists]><span>1.<span>&nbsp;&nbsp; </span></span><![endif]>
        cat<o:p></o:p></p></td><td><p><o:p>&nbsp;</o:p></p></td><td><p>a small
        pet<o:p></o:p></p></td></tr></table><!--EndFragment--></body></html>"""
    assert text_of(html) == "1. cat\t\ta small pet"


def test_letters_that_are_drawn_give_rows_and_an_icon_gives_nothing():
    letters = "".join(f'<text y="{y}">{letter}</text>' for y, letter in ("1A", "1B", "2C", "2D"))
    icon = "<svg><title>tick</title><path/></svg>"
    assert text_of(f"<div><svg>{letters}</svg><ul><li>{icon}cab") == "A\tB\nC\tD\n\n• cab"


def test_a_clue_of_two_paragraphs_is_one_cell():
    html = table(["cat", "<p>a pet</p><p>that purrs</p>"], ["dog", "barks"])
    assert text_of(html) == "cat\ta pet that purrs\ndog\tbarks"


def test_cells_that_hold_lists_keep_a_word_to_a_line():
    assert text_of(table(["cat<br>dog", "hen<br>owl"])) == "cat\ndog\n\nhen\nowl"
    html = table(["Pets", "Birds"], ["cat<br>dog", "hen<br>owl<br>tit"])
    assert text_of(html) == "Pets\tBirds\ncat\then\ndog\towl\n\ttit"


def test_a_grid_in_a_table_that_only_arranges_the_page():
    html = table(["<h2>Pets</h2>"], [table("CAT", "DOG"), "cat<br>dog"])
    assert text_of(html) == "# Pets\n\nC\tA\tT\nD\tO\tG\n\ncat\ndog"


def test_text_that_only_looks_a_little_like_html_stays_as_it_is():
    for text in ("<3 hearts\ncat", "<pets>\ncat", "cat\n<table>\ndog"):
        assert text_of(text) == text


def test_tables_without_end_are_refused():
    with pytest.raises(DocumentTooIntricate):
        text_of("<table><td>" * 1_000)
    with pytest.raises(InputError, match="10 MB"):
        text_of("<table><tr>" + "<td colspan=500>x" * 100 + "<tr><td>x" * 1_000)


@pytest.mark.parametrize("direction", [1, -1])
def test_a_drawn_shape_keeps_its_gaps(direction):
    places = [(1, 0, "A"), (0, 1, "B"), (1, 1, "C"), (2, 1, "D"), (0.3, 0.7, "1"), (2, 2, "E")]
    texts = (f'<text x="{x * direction}" y="{y}">{letter}</text>' for x, y, letter in places)
    lines = text_of(f"<html><svg>{''.join(texts)}</svg>".encode()).split("\n")
    assert [line.rstrip() for line in lines] == ["\tA", "B\tC\tD", "\t\tE", "", "1"]
