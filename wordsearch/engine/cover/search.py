"""The likeliest cover of a board."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from wordsearch.core.dictionary import Dictionary
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_COVERED_CELLS, MAX_KEPT_WORDS
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import WILDCARD, is_pattern, key_of_sense, senses_of
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.beam import Beam, Choice
from wordsearch.engine.cover.board import Board, mask
from wordsearch.engine.cover.candidates import (
    FIRST_KEPT,
    SPANNING,
    Candidate,
    single_words,
    with_spanning,
)
from wordsearch.engine.cover.cover import Cover, Piece, leaves_just
from wordsearch.engine.cover.gaps import Gaps
from wordsearch.engine.cover.glossary import NO_GLOSSARY, Glossary
from wordsearch.engine.cover.kept import fit_together, kept_places
from wordsearch.engine.cover.lexicon import Lexicon, fold_dictionary
from wordsearch.engine.cover.phrases import likely_phrases, phrase_words
from wordsearch.engine.cover.prices import estimate_prices
from wordsearch.engine.cover.refusals import CoverNeedsBending, TooLargeToCover, TooManyToKeep
from wordsearch.engine.cover.theme import Theme
from wordsearch.engine.cover.tracing import Places, trace_words

_BEAM_WIDTH = 200  # drafts at each spot
_CLEAR_LEAD = 1.0  # of a phrase, over the best cover without it
_POOR_PHRASE = 2.5  # the cost of a phrase, over that of its words apart


@dataclass(frozen=True)
class _Survey:
    """All that is known of a board before any word is kept or rejected."""

    grid: Grid
    rule: Rule
    board: Board
    lexicon: Lexicon
    places: Places
    phrase_words: list[Candidate]


_last_survey: WeakKeyDictionary[Dictionary, _Survey] = WeakKeyDictionary()


def find_cover(
    grid: Grid,
    rule: Rule,
    dictionary: Dictionary,
    *,
    glossary: Glossary = NO_GLOSSARY,
    kept: Sequence[str] = (),
    rejected: Collection[str] = (),
    min_length: int | None = None,
    message: str = "",
) -> Job[Cover]:
    """Guess the words that share out the board's cells.

    The `kept` words are in the cover if they can be placed together, and no guess has the letters
    of a `rejected` text, nor has it as a part, unless as a linking word. The English dictionary
    needs its `glossary`: with none, all words are equally likely.
    Without a `min_length`, words under four letters are a last resort. If the kept words leave just
    the puzzle's `message`, nothing is guessed.
    """
    if not rule.bends:
        raise CoverNeedsBending
    if len(grid.cells) > MAX_COVERED_CELLS:
        raise TooLargeToCover(len(grid.cells), MAX_COVERED_CELLS)
    if len(kept) > MAX_KEPT_WORDS:
        raise TooManyToKeep(MAX_KEPT_WORDS)
    survey = yield from stage(_surveyed(grid, rule, dictionary, glossary), 0, 0.3)
    rejected = [*rejected, *_matched_by_patterns(survey, rejected)]
    survey = _without(survey, rejected)
    board = survey.board
    kept = list(dict.fromkeys(kept))
    places = yield from stage(kept_places(board, kept), 0.3, 0.3)
    fitted = yield from stage(fit_together(places), 0.3, 0.3)
    used = {cell for one in fitted for cell in board.path(one.trail)}
    if message and leaves_just(message, grid, used):
        return replace(_cover(survey, fitted, [], kept), unexplained=(), message=message)

    barred = set(board.alphabet.keys([*rejected, *kept]))
    words = yield from stage(
        single_words(board, survey.places, survey.lexicon, barred, min_length), 0.3, 0.35
    )
    # A kept word with several places goes wherever suits the rest of the board.
    fixed = [one for one in fitted if len(places[_kept_number(one)]) == 1]
    movable = [place for one in fitted if one not in fixed for place in places[_kept_number(one)]]
    choices = yield from stage(_choose(survey, words + movable, fixed, barred), 0.35, 1)
    if choices is None:
        fixed = fitted
        choices = yield from stage(_choose(survey, words, fixed, barred), 1, 1)
    return _cover(survey, fixed, choices or [], kept)


def _surveyed(grid: Grid, rule: Rule, dictionary: Dictionary, glossary: Glossary) -> Job[_Survey]:
    survey = _last_survey.get(dictionary)
    if not survey or (survey.grid, survey.rule, survey.lexicon.glossary) != (grid, rule, glossary):
        board = Board(grid, rule)
        lexicon = yield from stage(fold_dictionary(dictionary, grid.alphabet, glossary), 0, 0.3)
        places = yield from stage(trace_words(board, lexicon), 0.3, 0.9)
        if lexicon.is_english:
            for spot, key in board.keys.items():
                if len(key) == 1 and key in costs.LINKING_WORDS:
                    places.setdefault(key, []).append(((spot,), 1 << spot))
        parts = yield from stage(phrase_words(board, places, lexicon), 0.9, 1)
        places = {key: places[key] for key in places if key in lexicon.band_of}
        survey = _last_survey[dictionary] = _Survey(grid, rule, board, lexicon, places, parts)
    return survey


def _matched_by_patterns(survey: _Survey, texts: Collection[str]) -> list[str]:
    """List the board's words that a text such as "fr?g" stands for."""
    key_of = survey.board.alphabet.key
    patterns = [key_of_sense(senses_of(text)[0], key_of) for text in texts if is_pattern(text)]
    return [
        key
        for pattern in patterns
        for key in survey.places
        if len(key) == len(pattern)
        and all(wanted in (WILDCARD, letter) for wanted, letter in zip(pattern, key, strict=True))
    ]


def _without(survey: _Survey, rejected: Collection[str]) -> _Survey:
    """Drop the rejected words, and the compounds that hold one, so that no phrase has them."""
    unwanted = set(survey.board.alphabet.keys(list(rejected))) - set(costs.LINKING_WORDS)
    gone = {key for key in survey.places if unwanted & {key, *survey.lexicon.parts(key)}}
    return replace(
        survey,
        places={key: places for key, places in survey.places.items() if key not in gone},
        phrase_words=[one for one in survey.phrase_words if one.keys[0] not in gone],
    )


def _choose(
    survey: _Survey, words: list[Candidate], fixed: list[Candidate], barred: Collection[str]
) -> Job[list[Choice] | None]:
    """Cover the spots that the fixed pieces leave."""
    board = survey.board
    taken = sum(one.spots for one in fixed)
    diagonals = 0
    for one in fixed:
        diagonals |= one.diagonals
    words = [one for one in words if not one.spots & taken]
    parts = [one for one in survey.phrase_words if not one.spots & taken]
    gaps = Gaps(board, survey.lexicon.sample)
    letter_costs = {spot: cost for spot, cost in gaps.letter_costs.items() if not taken >> spot & 1}
    prices = yield from stage(estimate_prices(words, letter_costs), 0, 0.1)
    phrases = yield from stage(
        likely_phrases(board, survey.lexicon, parts, prices, barred), 0.1, 0.2
    )
    candidates = [*with_spanning(board, words), *phrases]
    roles = SPANNING if any(board.spans(one.spots) for one in fixed) else 0
    candidates = [one for one in candidates if not one.roles & roles]

    def cheapest(offered: list[Candidate]) -> Job[list[Choice] | None]:
        its_prices = yield from stage(estimate_prices(offered, letter_costs, prices), 0, 0.1)
        beam = Beam(board, offered, gaps, its_prices, _BEAM_WIDTH)
        return (yield from stage(beam.cheapest(mask(letter_costs), roles, diagonals), 0.1, 1))

    choices = yield from stage(cheapest(candidates), 0.2, 0.6)
    if choices and survey.lexicon.is_english:
        theme = Theme([*fixed, *(choice.candidate for choice in choices)], survey.lexicon)
        candidates = yield from stage(theme.applied(candidates), 0.6, 0.65)
        choices = (yield from stage(cheapest(candidates), 0.65, 1)) or choices
    return choices and _without_doubtful_phrase(choices, [w for w in candidates if not w.roles])


def _without_doubtful_phrase(choices: list[Choice], words: list[Candidate]) -> list[Choice]:
    """Take a phrase apart if its words can stand alone, and it only just won or reads poorly.

    On a board with no spanning word, two neighbours would otherwise be joined to make one.
    """
    phrase = next((choice for choice in choices if len(choice.candidate.keys) > 1), None)
    if not phrase or min(map(len, phrase.candidate.keys)) < costs.USUAL_SHORTEST:
        return choices
    parts, rest = [], phrase.candidate.trail
    for key in phrase.candidate.keys:
        here = (one for one in words if one.keys == (key,) and one.trail == rest[: len(one.trail)])
        if not (part := next(here, None)):
            return choices
        parts.append(part)
        rest = rest[len(part.trail) :]
    is_poor = phrase.candidate.cost - sum(part.cost for part in parts) > _POOR_PHRASE
    if phrase.lead >= _CLEAR_LEAD and not is_poor:
        return choices
    others = [choice for choice in choices if choice is not phrase]
    return others + [Choice(part, phrase.lead) for part in parts]


def _cover(
    survey: _Survey, fixed: list[Candidate], choices: list[Choice], kept: Sequence[str]
) -> Cover:
    board = survey.board
    choices = sorted(choices, key=lambda one: (-one.lead, -len(one.candidate.trail)))
    chosen = [*fixed, *(choice.candidate for choice in choices)]
    chosen.sort(key=lambda one: _kept_number(one) if one.roles >= FIRST_KEPT else len(kept))
    spanning = max(
        (one for one in chosen if board.spans(one.spots)),
        key=lambda one: (one.roles & SPANNING, len(one.trail)),
        default=None,
    )
    pieces = []
    for one in chosen:
        is_kept = one.roles >= FIRST_KEPT
        text = kept[_kept_number(one)] if is_kept else " ".join(survey.lexicon.words(one.keys))
        is_phrase = " " in text and (is_kept or len(one.keys) > 1)
        pieces.append(Piece(text, board.path(one.trail), is_kept, is_phrase, one is spanning))
    used = {cell for piece in pieces for cell in piece.path}
    placed = {piece.text for piece in pieces if piece.is_kept}
    return Cover(
        tuple(pieces),
        tuple(cell for cell, letter in enumerate(survey.grid.cells) if letter and cell not in used),
        tuple(word for word in kept if word not in placed),
    )


def _kept_number(one: Candidate) -> int:
    return (one.roles // FIRST_KEPT).bit_length() - 1
