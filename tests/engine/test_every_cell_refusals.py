"""Why an every-cell puzzle is refused, and the changes that are offered."""

from dataclasses import replace

import pytest

from tests.checker import offensive
from tests.engine.every_cell_making import MANY, ORCHESTRA, painted, recipe, refusal_of
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import Remedy
from wordsearch.core.rules import Rule
from wordsearch.engine.make.every_cell import layout_refusals, refusals
from wordsearch.engine.make.maker import make
from wordsearch.engine.make.refusals import MessageTooLong, SizeOutOfRange


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("kansas arkansas ohio", "“kansas” lies inside “arkansas”, so it would have two places."),
        ("here there where ox", "“here” can be read in “where” too, so change or remove it."),
        ("pot stops frog", "“pot” lies backwards inside “stops”"),
        ("stop pots", "“stop” is “pots” backwards"),
        ("run(verb) run(noun)", "“run(verb)” and “run(noun)” put the same letters in the grid"),
        ("cat dog hotdog catnip", "Inside other words as well: “dog”."),
    ],
)
def test_a_word_that_reads_along_another_is_named(words, reason):
    assert reason in refusal_of(recipe(words)).reason


def test_letters_that_fit_no_board_are_told_how_many_to_add_or_remove():
    refusal = refusal_of(recipe(ORCHESTRA + " tuba"))
    assert refusal.reason == (
        "The words have 52 letters. No board has just that many cells. "
        "Add 2 letters for 9 × 6. Remove 2 letters for 10 × 5."
    )
    [remedy] = refusal.remedies
    assert remedy.promise in [
        f"Without “{word}”, the rest fit in 8 × 6" for word in ("oboe", "harp", "tuba")
    ]


@pytest.mark.parametrize(
    ("asked", "cause", "remedies"),
    [
        (recipe(size=(8, 8)), refusals.TooFewLetters, [Remedy(size="auto")]),
        (recipe("frog newt duck", size=(3, 3)), refusals.NoChoiceFits, [Remedy(size="auto")]),
        (recipe(size=(6, 6), pick=4), refusals.NoPickFits, [Remedy(size="auto"), Remedy(pick=6)]),
        (recipe("cat dog pig hen", pick=1), refusals.NoPickFitsAnyBoard, [Remedy(pick=2)]),
        (recipe(size=(26, 26)), refusals.TooManyCells, [Remedy(size="auto")]),
        (recipe(MANY), refusals.TooManyLetters, []),
        (recipe(size=(2, 4), spanning=True), refusals.SpanningWordTooLong, [Remedy(size="auto")]),
        (recipe(size=(3, 3), message="Far too long"), MessageTooLong, []),
        (
            recipe(tuple(ORCHESTRA.split())[::-1], spanning=True),
            layout_refusals.SpanningWordTooShort,
            [Remedy(no_spanning=True)],
        ),
        (
            recipe("cat snail", **painted("##.## ##.##")),
            layout_refusals.ShapeInParts,
            [Remedy(size="auto", rectangle=True)],
        ),
        (
            recipe("frog newt", spanning=True, **painted("##... ##... ..... ...## ...##")),
            layout_refusals.NoWayAcross,
            [Remedy(no_spanning=True), Remedy(size="auto", rectangle=True)],
        ),
        (
            recipe("frog", rule=Rule.SNAKE, **painted("### .#.")),
            layout_refusals.UnevenColours,
            [Remedy(diagonal_steps=True), Remedy(size="auto", rectangle=True)],
        ),
        (
            recipe("abcdefghi", **painted("..#.. ..#.. ##### ..#.. ..#..")),
            layout_refusals.NoLayoutFound,
            [Remedy(size="auto", rectangle=True)],
        ),
        (recipe("a" * 9), layout_refusals.TooRepetitive, [Remedy(diagonal_steps=False)]),
    ],
)
def test_a_refusal_has_its_cause_and_remedies_that_work(asked, cause, remedies):
    refusal = refusal_of(asked)
    assert type(refusal.cause) is cause and refusal.reason.endswith(".")
    assert [replace(one, left_out=()) for one in refusal.remedies] == remedies


def test_a_search_that_gives_up_names_the_word_and_what_it_borrows_from():
    refusal = refusal_of(recipe("ab ac"))
    assert {refusal.cause.word, refusal.cause.lender} == {"ab", "ac"}
    refusal = refusal_of(recipe("ab", message="ax"))
    assert "“ab” could most often be traced a second way, with letters of the message" in str(
        refusal
    )


def test_a_straight_rule_and_an_impossible_size_are_errors():
    with pytest.raises(refusals.RuleMustBend):
        finish(make(recipe(rule=Rule.EIGHT), offensive()))
    with pytest.raises(SizeOutOfRange):
        finish(make(recipe(size=(0, 5)), offensive()))


@pytest.mark.parametrize(
    "words",
    [
        "cat hat mat bat rat sat pat fat",
        "light night right sight fight might",
        "sixteen seventeen eighteen nineteen thirteen fourteen",
    ],
)
def test_a_word_family_is_offered_no_diagonal_steps(words):
    [remedy] = refusal_of(recipe(words)).remedies
    assert remedy == Remedy(diagonal_steps=False)
    assert remedy.promise == "It works with this change: do without diagonal steps"


def test_no_word_is_dropped_if_a_size_keeps_them_all():
    [remedy] = refusal_of(recipe(size=(8, 8))).remedies
    assert remedy.promise.endswith("let the size be automatic, which gives 8 × 6")


def test_a_pick_of_one_is_refused_in_plain_words():
    assert refusal_of(recipe("cat dog", pick=1)).reason.startswith("None of these words fills")
    reason = refusal_of(recipe("cat dog", pick=1, size=(2, 2))).reason
    assert reason.startswith("None of these words has just the 4 letters")
