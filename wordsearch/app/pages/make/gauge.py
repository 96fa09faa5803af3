"""How the letters of an every-cell draft compare with the boards that they could fill."""

from dataclasses import dataclass, replace

from wordsearch.app.markup import remembered
from wordsearch.app.pages.make.draft import MakeForm
from wordsearch.app.pages.make.recipes import recipe_of_form
from wordsearch.app.pages.make.shape_names import shape_options
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import Recipe, Remedy, Size
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.engine.make.every_cell import refusals
from wordsearch.engine.make.every_cell.boards import possible_boards
from wordsearch.engine.make.every_cell.count import LetterCount, count_letters, left_out
from wordsearch.engine.make.every_cell.whole_list import way_to_keep_all
from wordsearch.engine.make.set_refusals import UnchosenWords
from wordsearch.reader.opened import WordList

# The refusals that only ask for more or fewer letters, which a few words can say.
_OF_THE_AMOUNT = (refusals.NoBoardFits, refusals.TooFewLetters, refusals.NoChoiceFits)


@dataclass(frozen=True)
class Gauge:
    """What the page shows of a count."""

    sentence: str
    fits: bool = False
    letters: int = 0
    outline: Grid | None = None  # of the board that the letters fill, or will fill next
    chooses_words: bool = False


@dataclass(frozen=True)
class Loss:
    """The words that a puzzle goes without."""

    sentence: str
    remedy: Remedy | None  # that has room for them all


@remembered
def loss_of(puzzle: Puzzle) -> Loss | None:
    try:
        words = left_out(puzzle)
    except InputError:  # a file's recipe may have more words than the maker takes
        return None
    return Loss(str(UnchosenWords(words)), way_to_keep_all(recipe_of(puzzle))) if words else None


def gauge_of(form: MakeForm, listed: WordList) -> Gauge:
    try:
        return _gauge(replace(recipe_of_form(form, listed), title=""))
    except InputError as refusal:
        return Gauge(str(refusal))


@remembered
def _gauge(recipe: Recipe) -> Gauge:
    if recipe.painted and not any(recipe.painted):
        return Gauge(gettext("Paint the cells that the letters are to fill."))
    count = count_letters(recipe)
    sentence = _sentence(count, recipe.shape, has_message=bool(recipe.message.strip()))
    return Gauge(sentence, count.fits, count.letters, _outline(recipe, count), count.chooses_words)


def _outline(recipe: Recipe, count: LetterCount) -> Grid | None:
    if not (count.size or count.above or count.below):
        return None
    letters = count.letters
    boards = possible_boards(recipe, letters)
    return min(boards, key=lambda one: (one.area < letters, abs(one.area - letters))).outline


def _sentence(count: LetterCount, shape: str, has_message: bool) -> str:
    if count.refusal and not isinstance(count.refusal, _OF_THE_AMOUNT):
        return str(count.refusal)
    letters, above, below = _letters(count.letters, has_message), count.above, count.below
    if count.chooses_words and count.size:
        size = _board(count.size, shape)
        return gettext("{letters}: words are chosen for {size}", letters=letters, size=size)
    if count.chooses_words:
        return gettext("{letters}: words are chosen to fit", letters=letters)
    if count.size:
        return gettext("{letters}: {size}", letters=letters, size=_board(count.size, shape))
    if above and below:
        return gettext(
            "{letters}: add {more:,} for {larger}, or remove {fewer:,} for {smaller}",
            letters=letters,
            more=above.difference,
            larger=_board(above.size, shape),
            fewer=below.difference,
            smaller=_board(below.size, shape),
        )
    if above:
        more, size = above.difference, _board(above.size, shape)
        return gettext("{letters}: add {more:,} for {size}", letters=letters, more=more, size=size)
    if below:
        fewer, size = below.difference, _board(below.size, shape)
        return gettext(
            "{letters}: remove {fewer:,} for {size}", letters=letters, fewer=fewer, size=size
        )
    return str(count.refusal)


def _letters(count: int, has_message: bool) -> str:
    if has_message:
        return ngettext(
            "{count:,} letter with the message", "{count:,} letters with the message", count
        )
    return ngettext("{count:,} letter", "{count:,} letters", count)


def _board(size: Size, shape: str) -> str:
    sides = gettext("{rows} × {columns}", rows=size[0], columns=size[1])
    if not shape:
        return sides
    return gettext("{size} ({shape})", size=sides, shape=dict(shape_options())[shape])
