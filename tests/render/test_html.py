from tests.helpers import grid_of
from wordsearch.render.board import row_cells
from wordsearch.render.html import tag


def test_text_and_attributes_are_escaped():
    html = tag("p", "<b>&", tag("i", 1), title='"><', hidden=True, lang=None)
    assert html == '<p title="&quot;&gt;&lt;" hidden="">&lt;b&gt;&amp;<i>1</i></p>'


def test_cells_are_escaped():
    assert "<b>" not in row_cells(grid_of("<b> &"), 0, range(2), {})
