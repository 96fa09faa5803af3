"""A picture clue is a clue that is an emoji, or that has one before a few words.

So links, files and drafts hold pictures as they hold any clue.
"""

import re
from typing import NamedTuple

# Unicode's pictorial emoji: not digits, arrows and other signs that are also ordinary text.
_EMOJI = (
    "[⌚⌛⌨⏰-⏳☀-☄☎☑☔☕☘☝☠☢☣☦☪☮☯☸-☺♈-♓♟♠♣♥♦♨♻♾♿⚒-⚗⚙⚛⚜⚠⚡⚪⚫⚰⚱⚽⚾⛄⛅⛈⛎⛏⛑⛓⛔⛩⛪⛰-⛵⛷-⛺⛽"
    "✂✅✈-✍✏✒✝✡✨❄❌❓-❕❗❣❤➕-➗⬛⬜⭐⭕\U0001f300-\U0001f3fa\U0001f400-\U0001f64f"
    "\U0001f680-\U0001f6ff\U0001f7e0-\U0001f7f0\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff🀄🃏]"
)
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
# A selector, a skin tone, a region's tag, or a joiner with what it joins on.
_MODIFIER = "[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^ ]"
_PICTURE = f"(?:{_FLAG}|{_EMOJI}(?:{_MODIFIER}){{0,8}})"
_MOST_PICTURES, _LONGEST_CAPTION = 3, 30

# The early board is given this too, so it keeps to what JavaScript and Python read alike.
PICTURE_CLUE = f"^({_PICTURE}{{1,{_MOST_PICTURES}}})(?: ([^\\n]{{1,{_LONGEST_CAPTION}}}))?$"


class PictureClue(NamedTuple):
    picture: str  # an emoji, or a few
    caption: str


def is_picture(text: str) -> bool:
    return picture_clue(text) == (text, "")


def picture_clue(clue: str) -> PictureClue | None:
    match = None if clue.isascii() else re.fullmatch(PICTURE_CLUE, clue)
    return PictureClue(match[1], match[2] or "") if match else None
