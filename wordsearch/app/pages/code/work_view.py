"""The table of work: the code's cell visits beside those of the two taught algorithms."""

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.code.verdict_view import picture_of
from wordsearch.app.parts.controls import stack
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.render.student import troubles
from wordsearch.render.student.work import count_of, lesson_of
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.work import Work


@remembered
def work_table(works: tuple[Work, ...] | Trouble | None, is_stale: bool) -> Node | None:
    if works is None:
        return None
    content: list[Content]
    if isinstance(works, Trouble):
        content = [el("p", troubles.at_its_line(works)), el("p", troubles.usual_reason(works))]
    else:
        note = gettext(
            "A visit is one look at a cell’s letter. Marking in place reads a cell twice, "
            "so a factor of two or three means little."
        )
        content = [
            el("p", lesson_of(works), id="work-lesson"),
            el("table", el("thead", _heads()), [_rows(work) for work in works]),
            el("p", note, class_="note"),
        ]
    return stack(
        el("h2", gettext("Where the work explodes")),
        el(
            "p",
            gettext("The code has changed since this run."),
            class_="notice",
            hidden=not is_stale,
        ),
        content,
        id="work",
        tabindex=-1,
    )


def _heads() -> Node:
    names = [gettext("Board"), gettext("Search"), gettext("Cell visits")]
    return el("tr", [el("th", name, scope="col", class_="kicker") for name in names])


def _rows(work: Work) -> Node:
    words = work.case.words
    sought = ngettext(
        "{words}", "{count:,} words: {words}", len(words), words=listed_in_quotes(words, 2)
    )
    board = el("th", picture_of(work.case), el("p", sought), scope="rowgroup", rowspan=3)
    most = max(work.visits or 0, work.word_by_word, work.with_trie, 1)

    def cells(name: str, visits: int | None, *text: Content) -> list[Node]:
        bar = el("span", class_="bar", style=f"--share: {(visits or 0) / most:.4f}")
        return [el("th", name, scope="row"), el("td", bar if visits is not None else None, *text)]

    return el(
        "tbody",
        el(
            "tr",
            board,
            cells(gettext("Your code"), work.visits, _own_count(work)),
            class_=classes("yours", stopped=work.trouble),
        ),
        el("tr", cells(gettext("Word by word"), work.word_by_word, count_of(work.word_by_word))),
        el("tr", cells(gettext("With a trie"), work.with_trie, count_of(work.with_trie))),
    )


def _own_count(work: Work) -> Content:
    trouble = work.trouble
    count = count_of(work.steps if work.visits is None else work.visits, bool(trouble))
    if work.visits is None:
        count = gettext("not counted; {count} steps", count=count)
    if trouble and trouble.cause is not Cause.TOO_MANY_STEPS:
        return [count, el("p", troubles.at_its_line(trouble), class_="note")]
    return count
