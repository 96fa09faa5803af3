"""What the Make page calls the shapes."""

from wordsearch.app.pages.make.draft import OWN_SHAPE
from wordsearch.core.sentences import pgettext


def shape_options() -> list[tuple[str, str]]:
    return [
        ("", pgettext("shape", "Rectangle")),
        ("circle", pgettext("shape", "Circle")),
        ("heart", pgettext("shape", "Heart")),
        ("star", pgettext("shape", "Star")),
        ("diamond", pgettext("shape", "Diamond")),
        ("triangle", pgettext("shape", "Triangle")),
        ("cross", pgettext("shape", "Cross")),
        ("hexagon", pgettext("shape", "Hexagon")),
        ("ring", pgettext("shape", "Ring")),
        ("house", pgettext("shape", "House")),
        ("tree", pgettext("shape", "Tree")),
        (OWN_SHAPE, pgettext("shape", "Paint my own")),
    ]
