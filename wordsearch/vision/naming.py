"""Each cell's letter, from the body that was voted for and the accent that is above it."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.vision.accents import (
    AccentShape,
    has_accent_beside,
    has_upturn,
    nearest_accents,
    shape_above,
)
from wordsearch.vision.alphabets import Accent, Forms, PrintedAlphabet
from wordsearch.vision.glyphs import Glyph, Guides
from wordsearch.vision.twins import told_apart
from wordsearch.vision.voting import UNREAD, VotedShape

_LIKE_AN_ACCENT = 0.55  # the distance from a typical one
_CLEARLY_NEARER = 0.12
# Bodies that reach no higher than x, so that any ink above that is an accent.
_SHORT = frozenset("acegijnorsuyzеиіоαεηιουω")
_BESIDE = dict(zip("dtΑΕΗΙΟΥΩ", "ďťΆΈΉΊΌΎΏ", strict=True))
_UPTURNED = {"Г": "Ґ", "г": "ґ"}
_DESCENDING = frozenset("JQÇŞĄĘДЦЩҐẞΆΈΉΊΌΎΏФß")


class Named(NamedTuple):
    letter: str
    is_sure: bool
    is_foreign: bool = False  # it has an accent that this language does not give it


def name_letters(
    count: int, voted_shapes: Sequence[VotedShape], guides: Guides, alphabet: PrintedAlphabet
) -> Job[list[Named]]:
    """Name the letter of each of so many cells."""
    named = [Named(UNREAD, False)] * count
    for number, voted in enumerate(voted_shapes):
        yield number / len(voted_shapes)
        glyphs, body, is_body_sure = told_apart(voted, guides, alphabet)
        for cell, glyph in glyphs.items() if body != UNREAD else ():
            yield number / len(voted_shapes)
            letter = _letter_of(glyph, body, guides, alphabet)
            tallest = 1.45 if letter.letter in _DESCENDING else 1.16
            is_whole = alphabet.lower_case or 0.86 < glyph.height / guides.height < tallest
            is_sure = is_body_sure and is_whole and not glyph.is_marred
            named[cell] = letter._replace(is_sure=is_sure and letter.is_sure)
    return named


def _letter_of(glyph: Glyph, body: str, guides: Guides, alphabet: PrintedAlphabet) -> Named:
    forms = alphabet.forms[body]
    if glyph.is_marred:
        return _with_accent(forms, None)
    line = guides.top_of_body(glyph) if alphabet.lower_case else glyph.box.top
    if _BESIDE.get(body) in alphabet.forms and has_accent_beside(glyph, on_left=body.isupper()):
        return Named(_BESIDE[body], True)
    if _UPTURNED.get(body) in alphabet.forms and has_upturn(glyph, line, guides.height):
        return Named(_UPTURNED[body], True)
    if alphabet.lower_case and body not in _SHORT:
        return _with_accent(forms, None)
    shape = shape_above(glyph, line)
    if shape is None and len(forms) > 1 and (shape := shape_above(glyph, line, tangled=True)):
        return Named(_with_accent(forms, shape).letter, False)
    return _with_accent(forms, shape)


def _with_accent(forms: Forms, shape: AccentShape | None) -> Named:
    """Choose among the letters of one body."""
    plain = forms.get(None) or forms.get(Accent.DOT) or next(iter(forms.values()))
    if shape is None:
        return Named(plain, True)
    distance, likeliest = nearest_accents(shape, Accent)[0]
    is_accent = distance < _LIKE_AN_ACCENT and likeliest is not Accent.DOT  # which a speck is like
    own = nearest_accents(shape, filter(None, forms))
    if not own:
        # Spanish puzzles often come with no language, and their Ñ is a letter of its own.
        letter = {"N": "Ñ", "n": "ñ"}.get(plain, plain)
        return Named(letter, False, is_accent)
    (distance, accent), *others = own
    is_clear = not others or others[0][0] > distance + _CLEARLY_NEARER
    is_alike = distance < _LIKE_AN_ACCENT or (accent is Accent.DOT and shape.width < 0.5)
    return Named(forms[accent], is_clear and is_alike, is_accent and not is_alike)
