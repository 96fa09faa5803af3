import pytest

from wordsearch.student.step_tables import LONGEST_TEXT
from wordsearch.student.worker.describing import Description
from wordsearch.student.worker.running import MODULE_NAME

CLASSES = """
from collections import *
from enum import Enum

class TrieNode:
    def __init__(self, **children):
        self.children, self.word = children, None

class Slotted:
    __slots__ = ("a", "b")

class Shared:
    children = {}
    is_end = False

class Heir(Shared):
    pass

class Loud:
    def fail(self, *_):
        raise AssertionError("The student's code was run.")
    __repr__ = __str__ = __iter__ = __len__ = __eq__ = __getattr__ = __bool__ = fail
    size = property(fail)

class LoudList(Loud, list):
    pass

def trie_of(*words):
    trie = {}
    for word in words:
        node = trie
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word
    return trie

Cell = namedtuple("Cell", "r c")
Way = Enum("Way", "UP DOWN")
"""


def scope_after(code):
    scope = {"__name__": MODULE_NAME}
    exec(CLASSES + code, scope)
    return scope


@pytest.mark.parametrize(
    "text",
    [
        *["None", "True", "-3", "1.5", "(1+2j)", "'a\\n'", "b'ab'", "range(0, 3)", "Way.UP"],
        *["[]", "()", "{}", "set()", "(1,)", "{(0, 1)}", "frozenset({1})", "deque([(0, 1)])"],
        *["[['a', 'b'], ['c', 'd']]", "[(0, 1, [(0, 0), (0, 1)])]", "Counter({'a': 2})"],
        *["{(0, 1): True}", "{'a': {}, '$': 'word'}", "Cell(1, 2)"],
    ],
)
def test_a_small_value_is_written_as_python_writes_it(text):
    assert Description(scope_after(f"x = {text}")["x"]).text == text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        (
            "x = TrieNode(a=TrieNode())",
            "TrieNode(children={'a': TrieNode(children={}, word=None)}, word=None)",
        ),
        ("x = [(1, TrieNode())]", "[(1, TrieNode(…))]"),
        ("x = Shared()", "Shared(children={}, is_end=False)"),
        ("x = Heir(); x.is_end = True", "Heir(children={}, is_end=True)"),
        ("x = Slotted(); x.b = 1", "Slotted(b=1)"),
        ("x = []; x.append(x)", "[[[[[…]]]]]"),
        ("x = iter([1])", "<list_iterator>"),
        ("x = object()", "<object>"),
        ("x = 1 << 10**5", "<huge int>"),
        ("x = Loud()", "Loud()"),
        ("x = LoudList([Loud()])", "[Loud()]"),
    ],
)
def test_other_values_are_folded_and_have_no_address(code, text):
    assert Description(scope_after(code)["x"]).text == text


@pytest.mark.parametrize("kind", ["list", "tuple", "deque"])
def test_a_long_sequence_shows_both_its_ends(kind):
    text = Description(scope_after(f"x = {kind}(range(10**5))")["x"]).text
    assert "0, 1, 2" in text and ", …, " in text and "99998, 99999" in text


@pytest.mark.parametrize(
    "value",
    [
        "'a' * 10**6",
        "[[[0] * 99] * 99] * 99",
        "set(range(10**5))",
        "dict.fromkeys(range(999), 'a' * 99)",
    ],
)
def test_a_large_value_is_short_and_little_of_it_is_read(value):
    description = Description(eval(value))
    assert len(description.text) <= LONGEST_TEXT and "…" in description.text
    assert description.written < 100


def test_describing_changes_nothing():
    scope = scope_after("x = [defaultdict(list, a=[]), iter('ab'), (n for n in (1, 2))]")
    assert Description(scope["x"]).is_current()
    table, letters, numbers = scope["x"]
    assert (table, list(letters), list(numbers)) == ({"a": []}, ["a", "b"], [1, 2])


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("x = [[0, 0]]", "x[0][1] = False"),
        ("x = list(range(99))", "x[-1] = 0"),
        ("x = (1, [])", "x[1].append(1)"),
        ("x = {1}", "x.clear(); x.add(2)"),
        ("x = {'a': 1}", "x['b'] = x.pop('a')"),
        ("x = {'a': {}}", "x['a']['b'] = {}"),
        ("x = trie_of('tea', 'team', 'trap')", "x['t']['r']['a']['m'] = {}"),
        ("x = trie_of('tea', 'team', 'trap')", "x['t']['e']['a']['m']['$'] = None"),
        ("x = [[0] * 30, [0]]", "x[1][0] = 1"),
        ("x = TrieNode(a=TrieNode(b=TrieNode()))", "x.children['a'].children['b'].word = 'ab'"),
        ("x = TrieNode()", "x.word = 'a'"),
        ("x = TrieNode()", "x.count = 1"),
        ("x = Shared()", "Shared().children[1] = 2"),
        ("x = Shared()", "Shared.is_end = True"),
        ("x = Slotted()", "x.a = 1"),
        ("x = bytearray(3)", "x[1] = 1"),
    ],
)
def test_a_change_in_place_is_noticed(code, change):
    scope = scope_after(code)
    description = Description(scope["x"])
    assert description.is_current()
    exec(change, scope)
    assert not description.is_current()
    assert description.differs_from(Description(scope["x"]))


@pytest.mark.parametrize("words", ["tea team trap tram", "oath pea eat rain", "abcdefghij"])
def test_a_small_trie_is_written_whole(words):
    trie = scope_after("")["trie_of"](*words.split())
    assert Description(trie).text == repr(trie)


def test_a_larger_trie_shows_all_its_first_letters_and_closes_its_brackets():
    text = Description(scope_after("")["trie_of"](*(one * 9 for one in "abcdef"))).text
    assert all(f"'{one}': {{" in text for one in "abcdef") and "{…}" in text
    assert text.count("{") == text.count("}")


@pytest.mark.parametrize("code", ["x = {}; x[0] = x", "x = TrieNode(); x.children = x.word = x"])
def test_a_node_that_holds_itself_is_short(code):
    description = Description(scope_after(code)["x"])
    assert "…" in description.text and description.written < 100
