"""What stands in place of the list in Find them all: the rank, and the words by length."""

from collections.abc import Iterable
from functools import partial

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.play.hidden_list.extras_view import extras_line
from wordsearch.app.pages.play.sitting import giving_up
from wordsearch.app.pages.play.state import Question, Sitting
from wordsearch.app.parts.controls import button, row
from wordsearch.core.sentences import gettext, ngettext, pgettext
from wordsearch.play.game import Game, Grade
from wordsearch.play.ranks import LEAST_THAT_COUNTS, Rank, rank_of, words_to
from wordsearch.play.scoring import EXTRA_POINTS, THEME_WORD
from wordsearch.play.tally import words_by_length
from wordsearch.render.hidden_list import rank_name
from wordsearch.render.points import in_points


def find_all_panel(sitting: Sitting) -> Node:
    if sitting.question is Question.GIVE_UP and not sitting.game.is_over:
        return _question(sitting.game)
    return _panel(sitting.game, sitting.chosen, sitting.lacks_dictionary)


@remembered
def _question(game: Game) -> Node:
    answers = row(
        button(gettext("Keep playing"), giving_up.play_on, id="play-on"),
        button(gettext("Finish and see them"), giving_up.confirm, id="confirm-give-up"),
    )
    text = el("p", _question_text(game), id="give-up-question")
    return el("div", text, answers, class_="giving-up", role="group", aria_labelledby=text.id)


def _question_text(game: Game) -> str:
    if needed := words_to(LEAST_THAT_COUNTS, game):
        return ngettext(
            "See the missed words now? For this game to count, find {count} more word.",
            "See the missed words now? For this game to count, find {count} more words.",
            needed,
        )
    return ngettext(
        "Finish with {points}? You will see the word that is left, so there is no going back.",
        "Finish with {points}? You will see the {count:,} words left, so there is no going back.",
        game.words_left,
        points=in_points(game.score),
    )


@remembered
def _panel(game: Game, shown: int | None, lacks_dictionary: bool) -> Node:
    bonus = gettext("Bonus +{points}", points=EXTRA_POINTS * len(game.extras.words))
    words = el(
        "div",
        el("p", _lead_in(game), class_="lead-in") if game.gave_up or not game.found else None,
        _all_by_length(game, shown) if game.is_over else _latest_first(game),
        extras_line(bonus, game, lacks_dictionary),
        id="words-found",
        tabindex=0,
        role="group",
        aria_label=gettext("Your words"),
    )
    progress = None if game.is_over else [_rank_bar(game), _tallies(game)]
    return el("div", progress, words, class_="find-all-panel")


def _lead_in(game: Game) -> str:
    if game.gave_up:
        return gettext("The words that you missed are outlined. Tap one to see its path.")
    return gettext("Longer words score more. One long word fits the theme, and scores most.")


def _rank_bar(game: Game) -> Node:
    rank = rank_of(game)
    coming = next(higher for higher in Rank if higher > rank)
    needed = words_to(coming, game)
    if needed > game.words_left:  # revealed words have put it out of reach
        target = ngettext("{count:,} word to go", "{count:,} words to go", game.words_left)
    else:
        target = ngettext(
            "{count:,} word to {rank}", "{count:,} words to {rank}", needed, rank=rank_name(coming)
        )
    steps = [el("i", class_=classes(lit=step <= rank)) for step in Rank]
    return el(
        "div",
        el("p", el("b", rank_name(rank), id="rank"), el("span", steps, class_="ladder")),
        el("p", el("b", in_points(game.score), id="points"), el("small", target)),
        button(pgettext("game", "Finish"), giving_up.ask, id="give-up"),
        class_="rank-bar",
    )


def _tallies(game: Game) -> Node:
    tallies = [_tally(game, length, words) for length, words in words_by_length(game).items()]
    return el("ul", tallies, id="lengths", aria_label=gettext("Words by length"))


def _tally(game: Game, length: int, words: list[int]) -> Node:
    found, total = sum(word in game.found for word in words), len(words)
    return el(
        "li",
        el("span", _tally_text(game, length, words), class_="unseen"),
        el("b", str(length), aria_hidden="true"),
        el("span", f"{found}/{total}", aria_hidden="true"),
        class_=classes(done=found == total),
        style=f"--share: {found / total:.0%}",
    )


def _tally_text(game: Game, length: int, words: list[int]) -> str:
    found = sum(word in game.found for word in words)
    return gettext(
        "{length} letters: {found} of {total}", length=length, found=found, total=len(words)
    )


def _latest_first(game: Game) -> Node:
    """List the finds so that the newest is in sight, however little room there is."""
    return _words(game, reversed(list(game.found)), None)


def _all_by_length(game: Game, shown: int | None) -> Content:
    return [
        [el("h3", _tally_text(game, length, words)), _words(game, words, shown)]
        for length, words in reversed(words_by_length(game).items())
    ]


def _words(game: Game, words: Iterable[int], shown: int | None) -> Node:
    items: list[Content] = [[" ", _word(game, word, shown), " "] for word in words]
    return el("p", items, class_="words")


def _word(game: Game, word: int, shown: int | None) -> Node:
    text, is_revealed = game.puzzle.words[word], game.hints.get(word) is Grade.REVEAL
    style = classes(theme=word == THEME_WORD, revealed=is_revealed)
    if word in game.found:
        note = el("span", " ", gettext("(revealed)"), class_="unseen") if is_revealed else None
        return el("span", el("bdi", text, lang=game.language), note, class_=style)
    show, pressed = partial(giving_up.show_word, word=word), "true" if word == shown else "false"
    return button(
        text, show, id=f"missed-{word}", lang=game.language, class_=style, aria_pressed=pressed
    )
