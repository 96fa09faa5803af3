"""The place of a date that static/daily_titles.js writes before Python is up."""

import json

from wordsearch.app.markup import Node, el
from wordsearch.render.dates import parts_of_dates


def date_placeholder(id: str | None = None) -> Node:
    """Draw an empty element that holds our own words for dates, since browsers' differ."""
    return el("time", id=id, data_words=json.dumps(parts_of_dates(), ensure_ascii=False))
