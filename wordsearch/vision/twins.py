"""Letters that a model takes for one another, mostly as it lacks one, told apart by their shapes.

Each test gives about 1 for yes and -1 for no.
"""

from collections.abc import Callable
from typing import NamedTuple

from wordsearch.core.jobs import finish
from wordsearch.vision.alphabets import MODELS, PrintedAlphabet
from wordsearch.vision.averages import median
from wordsearch.vision.blobs import Blob, find_blobs
from wordsearch.vision.glyphs import Guides
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.voting import UNREAD, VotedShape

_CLEARLY = 0.25  # how far from 0 a test must come out to leave no doubt
_GLYPHS_TESTED = 12  # of one shape
_NOT_INK = bytes.maketrans(b"\0\1", b"\1\0")


class _Twin(NamedTuple):
    read_as: str  # any of these bodies
    body: str  # may be this one
    test: Callable[[Bitmap, int], float]  # takes its ink, and the height of a plain letter
    is_proof: bool = False  # no other letter passes the test, so unsure votes do not matter
    is_tall: bool = False  # it is a small letter whose top is no accent


def told_apart(voted: VotedShape, guides: Guides, alphabet: PrintedAlphabet) -> VotedShape:
    """Correct or doubt what a shape was read as, if it has a twin."""
    glyphs = list(voted.glyphs.values())[:_GLYPHS_TESTED]
    for twin in _TWINS.get(MODELS[alphabet.language], ()):
        if voted.body in twin.read_as and twin.body in alphabet.forms:
            inks = (
                g.ink_from(g.box.top if twin.is_tall else guides.top_of_body(g)) for g in glyphs
            )
            results = [twin.test(ink, guides.height) for ink in inks]
            result = median(results)
            is_mixed = min(results) <= -1 and max(results) >= 1  # twins may be grouped as one
            is_read = voted.is_sure or (twin.is_proof and result > 0)
            is_sure = is_read and abs(result) > _CLEARLY and not is_mixed
            if result > 0:
                return voted._replace(body=twin.body, is_sure=is_sure)
            voted = voted._replace(is_sure=is_sure)
    return voted


def _band(ink: Bitmap, top: float, bottom: float) -> list[bytes]:
    """Return the rows that have ink between two shares of the height."""
    rows = map(ink.row, range(round(top * ink.height), round(bottom * ink.height)))
    return [row for row in rows if 1 in row] or [b"\1" * ink.width]


def _left(ink: Bitmap, top: float, bottom: float) -> int:
    return min(row.index(1) for row in _band(ink, top, bottom))


def _corner_ink(ink: Bitmap, across: int, down: int) -> float:
    """Measure how far the ink reaches from its middle towards a corner, in its own heights."""
    rows = [(y, ink.row(y)) for y in range(ink.height) if 1 in ink.row(y)]
    ends = [(row.rindex(1) if across > 0 else row.index(1), y) for y, row in rows]
    x0, y0 = (ink.width - 1) / 2, (ink.height - 1) / 2
    return max(((x - x0) * across + (y - y0) * down for x, y in ends), default=0) / ink.height


def _holes(ink: Bitmap) -> list[Blob]:
    paper = Bitmap(ink.width, ink.height, ink.pixels.translate(_NOT_INK))
    return [
        blob
        for blob in finish(find_blobs(paper))
        if blob.left and blob.top and blob.right < ink.width and blob.bottom < ink.height
    ]


def _has_tail(ink: Bitmap, plain: int) -> float:
    """Ç hangs below the line on which C stands."""
    return (ink.height - plain - 3) / 3


def _has_tail_or_corner(ink: Bitmap, plain: int) -> float:
    """The tail of Q hangs below the line, or fills a corner that O leaves empty."""
    return max(
        _has_tail(ink, plain), (_corner_ink(ink, 1, 1) - _corner_ink(ink, 1, -1) - 0.11) / 0.08
    )


def _has_left_horn(ink: Bitmap, plain: int) -> float:
    """The accent of Ό fills a corner that Ο leaves empty."""
    return (_corner_ink(ink, -1, -1) - _corner_ink(ink, 1, -1) - 0.11) / 0.08


def _has_right_horn(ink: Bitmap, plain: int) -> float:
    """The accent of ď reaches past the stem of d."""
    top, stem = (
        max(row.rindex(1) for row in _band(ink, *band)) for band in ((0, 0.2), (0.45, 0.7))
    )
    return ((top - stem) / plain - 0.09) / 0.08


def _has_straight_tail(ink: Bitmap, plain: int) -> float:
    """The tail of q keeps to the right. That of g curls back under its bowl, and a has none."""
    if ink.height > 1.65 * plain:  # it has run into the letter below
        return -1
    return min(_has_tail(ink, plain), (_left(ink, 0.86, 1) / ink.width - 0.36) / 0.2)


def _has_bar_beside(ink: Bitmap, plain: int) -> float:
    """Ы has ink at the far right above its bowl, where Ь and Ъ have none."""
    reach = min(row.rindex(1) for row in _band(ink, 0.1, 0.36)) / ink.width
    return (reach - 0.68) / 0.2


def _has_bowl_and_bar(ink: Bitmap, plain: int) -> float:
    """Ы has one low bowl beside its bar. Н, И and М have none, and В has a high one too."""
    holes = [hole for hole in _holes(ink) if hole.mass > 3]
    is_bowl = [
        hole.top > 0.35 * ink.height and hole.centre.real < 0.45 * ink.width for hole in holes
    ]
    has_gap = any(not any(ink.pixels[x :: ink.width]) for x in range(ink.width // 2, ink.width))
    return 1 if any(is_bowl) and has_gap and _has_bar_beside(ink, plain) > 0 else -0.5


def _has_flag(ink: Bitmap, plain: int) -> float:
    """The top of Ъ reaches further left than its foot."""
    return ((_left(ink, 0.6, 1) - _left(ink, 0, 0.3)) / ink.height - 0.07) / 0.08


def _lacks_flag(ink: Bitmap, plain: int) -> float:
    return -_has_flag(ink, plain)


def _has_hood(ink: Bitmap, plain: int) -> float:
    """The top of ß arches over its bowl, where b has only its stem."""
    return (max(row.rindex(1) for row in _band(ink, 0.05, 0.2)) / ink.width - 0.6) / 0.2


def _has_round_back(ink: Bitmap, plain: int) -> float:
    """The right side of Э bulges at the middle, where that of З has a notch."""
    above, middle, below = (
        [row.rindex(1) for row in _band(ink, *band)]
        for band in ((0.15, 0.33), (0.38, 0.58), (0.62, 0.85))
    )
    return ((min(middle) - min(max(above), max(below))) / ink.height + 0.035) / 0.05


def _is_open_on_left(ink: Bitmap, plain: int) -> float:
    """Э has only the tip of its tongue where О has its left side."""
    return min((_left(ink, 0.44, 0.58) / ink.width - 0.14) / 0.1, _has_round_back(ink, plain))


def _lacks_arm(ink: Bitmap, plain: int) -> float:
    """Б has an arm over its bowl, and Ь has at most a serif."""
    arm, bowl = (max(row.rindex(1) for row in _band(ink, *band)) for band in ((0, 0.2), (0.5, 1)))
    return min((0.7 - arm / (bowl or 1)) / 0.15, _CLEARLY)  # a neighbour can mislead it


def _is_open_arch(ink: Bitmap, plain: int) -> float:
    """ẞ begins with a round shoulder and has no closed bowl above, unlike B and R."""
    if any(
        hole.centre.imag < ink.height / 2 and hole.bottom < 0.6 * ink.height for hole in _holes(ink)
    ):
        return -1
    stem = median(row.index(1) for row in _band(ink, 0.3, 0.7))
    return 1 if _left(ink, 0, 0.08) > stem else -0.2  # a faded hairline opens a bowl too


_SMALL_Q = _Twin("ag", "q", _has_straight_tail)
_SMALL_Q_FOR_G = _SMALL_Q._replace(read_as="g")
_CAPITAL_Q = _Twin("O", "Q", _has_tail_or_corner)
_CEDILLA = _Twin("C", "Ç", _has_tail), _Twin("c", "ç", _has_tail)
# By model. The first that passes its test is taken.
_TWINS = {
    "bul": (_Twin("Ъ", "Ь", _lacks_flag), _Twin("ъ", "ь", _lacks_flag)),
    "ces": (_SMALL_Q, _CAPITAL_Q, _Twin("d", "ď", _has_right_horn, is_tall=True)),
    "deu": (
        _SMALL_Q,
        _Twin("BR", "ẞ", _is_open_arch, is_proof=True),
        _Twin("b", "ß", _has_hood, is_tall=True),
    ),
    "ell": (_Twin("Ο", "Ό", _has_left_horn), _Twin("Ω", "Ώ", _has_left_horn)),
    "eng": (_SMALL_Q_FOR_G,),
    "fra": (_SMALL_Q, *_CEDILLA),
    "ita": (_SMALL_Q,),
    "pol": (
        _SMALL_Q_FOR_G,  # ą has such a tail too
        *(_Twin(plain, hooked, _has_tail) for plain, hooked in ("AĄ", "aą", "EĘ", "eę")),
    ),
    "por": (_SMALL_Q, *_CEDILLA),
    "spa": (_SMALL_Q,),
    "swe": (_SMALL_Q,),
    "tur": (
        _SMALL_Q,
        _CAPITAL_Q,
        *_CEDILLA,
        _Twin("S", "Ş", _has_tail),
        _Twin("s", "ş", _has_tail),
    ),
    "ukr": (
        _Twin(f"ЬБВИМН{UNREAD}", "Ы", _has_bowl_and_bar, is_proof=True),
        _Twin(f"ьбвимн{UNREAD}", "ы", _has_bowl_and_bar, is_proof=True),
        _Twin("Ь", "Ы", _has_bar_beside),  # a heavy serif on the arm of Б would pass too
        _Twin("ь", "ы", _has_bar_beside),
        _Twin("ЬБ", "Ъ", _has_flag),
        _Twin("ь", "ъ", _has_flag),
        _Twin("Б", "Ь", _lacks_arm),
        _Twin("З", "Э", _has_round_back),
        _Twin("з", "э", _has_round_back),
        _Twin("О", "Э", _is_open_on_left),
        _Twin("о", "э", _is_open_on_left),
    ),
}
