"""What stands in place of the list in Every cell: a slot for each word, and the extras."""

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.play.hidden_list.earned_hints import has_free_hint
from wordsearch.app.pages.play.hidden_list.extras_view import extras_line
from wordsearch.app.pages.play.state import Sitting
from wordsearch.core.grid import Grid
from wordsearch.core.readings import lengths_in_grid
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.play.earning import extras_to_next_hint, hints_in_hand
from wordsearch.play.game import Game
from wordsearch.play.scoring import THEME_WORD
from wordsearch.play.terms import Preview, Terms
from wordsearch.render.game import clock, found_label, missed_label, word_styles
from wordsearch.render.isolation import in_one_piece


def every_cell_panel(sitting: Sitting, terms: Terms) -> Node:
    return _panel(sitting.game, terms, has_free_hint(sitting, terms), sitting.lacks_dictionary)


@remembered
def _panel(game: Game, terms: Terms, is_hint_free: bool, lacks_dictionary: bool) -> Node:
    styles = word_styles(game.goals)
    slots = [_slot(game, terms, word, styles[word]) for word in _in_order(game, terms)]
    return el(
        "div",
        el("ul", slots, id="word-slots", aria_label=gettext("To find")),
        None if game.is_over else el("p", _credit_text(game, terms, is_hint_free), id="credit"),
        extras_line(gettext("Extra words"), game, lacks_dictionary),
        class_="every-cell-panel",
        tabindex=0,
        role="group",
        aria_label=gettext("Your words"),
    )


def _in_order(game: Game, terms: Terms) -> list[int]:
    """Put the spanning word first, and the rest in an order that tells no more than is shown."""
    if terms.preview is Preview.NOTHING:
        words = [*game.found, *(word for word in game.goals.words if word not in game.found)]
    else:
        words = sorted(game.goals.words, key=lambda word: len(game.own_place(word)))
    return sorted(words, key=lambda word: not _spans(game, word))


def _spans(game: Game, word: int) -> bool:
    return game.goals.spanning and word == THEME_WORD


def _slot(game: Game, terms: Terms, word: int, style: str) -> Node:
    spans = _spans(game, word)
    role = [el("i", "↔", aria_hidden="true"), _unseen(gettext("Spanning word:"))] if spans else None
    if word in game.found:
        text = el("bdi", game.puzzle.words[word], lang=game.language)
        return el("li", role, text, _unseen(found_label()), class_=f"found {style}")
    if game.gave_up:
        text = el("bdi", game.puzzle.words[word], lang=game.language)
        return el("li", role, text, _unseen(missed_label()), class_=f"missed {style}")
    return el("li", role, _preview(game, terms, word), class_=classes(spanning=spans))


def _preview(game: Game, terms: Terms, word: int) -> Content:
    lengths = lengths_in_grid(game.puzzle.words[word], game.grid, game.own_place(word))
    told = ngettext(
        "{lengths} letter", "{lengths} letters", sum(lengths), lengths=_sum_of(lengths, game.grid)
    )
    match terms.preview:
        case Preview.BLANKS:
            first = game.grid.cells[game.own_place(word)[0]]
            blanks = [_blanks(length) for length in (lengths[0] - 1, *lengths[1:])]
            return el("bdi", el("b", first), blanks, lang=game.language), _unseen(told)
        case Preview.LENGTH:
            return told
    return el("span", "?", aria_hidden="true"), _unseen(gettext("A word to find"))


def _sum_of(lengths: list[int], grid: Grid) -> str:
    """Give the length of each word of a phrase, as a crossword does, in the board's direction."""
    text = "+".join(map(str, lengths))
    if not grid.right_to_left or len(lengths) < 2:
        return text
    return in_one_piece(text.replace("+", "\N{RIGHT-TO-LEFT MARK}+"))


def _blanks(count: int) -> Node:
    return el("span", [el("u") for _ in range(count)], class_="blanks", aria_hidden="true")


def _unseen(text: str) -> Node:
    return el("span", f" {text} ", class_="unseen")


def _credit_text(game: Game, terms: Terms, is_hint_free: bool) -> str:
    if ready := hints_in_hand(game):
        return ngettext("You have {count} hint to use.", "You have {count} hints to use.", ready)
    if is_hint_free:
        return gettext("Stuck? The next hint is free.")
    if not terms.has_extras:
        return gettext("A hint comes after {time} without a find.", time=clock(terms.patience))
    return ngettext(
        "Find {count} extra word to earn a hint.",
        "Find {count} extra words to earn a hint.",
        extras_to_next_hint(game),
    )
