import pytest

from wordsearch.app import patches
from wordsearch.app.parts.code_editor import code_editor, indent_of


def editor(text="pass", **marks):
    return code_editor("code", text, label="Your code", on_input=print, **marks)


def test_a_step_of_the_player_changes_only_the_marks():
    [(_, change)] = patches.patches(editor(running_line=1), editor(running_line=2))
    assert change.widget.running_line == 2


def test_a_new_text_comes_before_the_marks_that_count_its_lines():
    changes = [change for _, change in patches.patches(editor(), editor("a\nb", trouble_line=2))]
    assert [type(change) for change in changes] == [patches.SetValue, patches.DrawWidget]


@pytest.mark.parametrize(
    ("code", "indent"),
    [
        ("", "    "),
        ("class Solution:\n", "    "),
        ("class Solution:\n  def exist(self):\n    pass", "  "),
        ("def exist(board, word):\n\n\treturn True", "\t"),
        ("    def exist(self):\n      pass", "  "),
        ("STEPS = [\n (0, 1),\n]\ndef exist():\n   pass", "   "),
    ],
)
def test_tab_indents_as_the_code_already_does(code, indent):
    assert indent_of(code) == indent


def test_a_line_has_one_mark_and_trouble_outweighs_the_others():
    [box] = editor(running_line=4, waiting_lines=(9, 4, 2, 9), trouble_line=2).elements
    assert box.widget.marks == [(2, "trouble"), (4, "running"), (9, "waiting")]
    assert editor().elements[0].widget.marks == []
