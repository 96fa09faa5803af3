"""A clue's picture on screen: the device's own emoji, which a screen reader can name."""

from wordsearch.core.letters import letters_of
from wordsearch.render.html import Html, tag


def large_picture(picture: str) -> Html:
    """Draw it as static/early/view.js does."""
    # Most are one character, and the tables that tell where an emoji ends are slow to load.
    are_several = len(picture.removesuffix("\ufe0f")) > 1 and len(letters_of(picture)) > 1
    return tag("span", picture, class_="picture several" if are_several else "picture")
