"""The two ways to read a photo: as a page, or as the list for a grid that is known."""

from contextlib import closing
from dataclasses import dataclass, replace

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Runner
from wordsearch.core.rules import Rule
from wordsearch.vision.adapters import Crop, Photo, Recogniser
from wordsearch.vision.alphabets import model_for, printed_alphabet
from wordsearch.vision.corrections import match_cells
from wordsearch.vision.grid_letters import LetterReader, PhotoGrid
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.lattice import Lattice, is_set_like_text
from wordsearch.vision.refusals import NoGridInPhoto, NoWordsInPhoto
from wordsearch.vision.survey import Survey, survey_photo
from wordsearch.vision.symbols import text_of
from wordsearch.vision.text_boxes import LINE_HEIGHT, find_text
from wordsearch.vision.text_lines import TextLine
from wordsearch.vision.word_list import words_alone, words_beside_grid, words_for_grid

_SURELY_A_GRID = 36  # cells: a smaller lattice may be chance
_BLEED = 10  # pixels of the photo around a line of text, both sides together
_HEADROOM = 6  # more of them above it, for the accents of capitals
_MARGIN = 10  # pixels of white on each side of that


@dataclass(frozen=True)
class PhotoPage:
    """What a page shows. It has no grid if it is only a list, and no words if it has no list."""

    photo_grid: PhotoGrid | None
    words: tuple[str, ...]


async def read_page(
    photo: Photo,
    turns: int,
    crop: Crop,
    recogniser: Recogniser,
    runner: Runner,
    *,
    rule: Rule,
    language: str,
) -> PhotoPage:
    """Read the grid and the list on a page. Raise `NoGridInPhoto` if it has neither."""
    await recogniser.load(model_for(language), runner)
    survey = await survey_photo(photo, turns, crop, runner)
    with closing(survey.copy):
        if page := await _read_puzzle(survey, recogniser, runner, rule, language):
            return page
        # A dark table around the page can mislead the guess of which is ink and which is paper.
        negative = await survey_photo(photo, turns, crop, runner, negative=True)
        with closing(negative.copy):
            if page := await _read_puzzle(negative, recogniser, runner, rule, language):
                return page
        if survey.lattice and len(survey.lattice.frames) >= _SURELY_A_GRID:
            raise NoGridInPhoto  # its letters cannot be read, and its list alone is of no use
        lines = await _read_lines(survey, None, recogniser, runner, language)
    words = await runner.run(words_alone(lines), 1, 1)
    if not words:
        raise NoGridInPhoto
    return PhotoPage(None, tuple(words))


async def read_list(
    photo: Photo,
    turns: int,
    crop: Crop,
    recogniser: Recogniser,
    runner: Runner,
    *,
    grid: Grid,
    rule: Rule,
    language: str,
) -> tuple[str, ...]:
    """Read the words that go with a grid. Raise `NoWordsInPhoto` if there are none."""
    await recogniser.load(model_for(language), runner)
    survey = await survey_photo(photo, turns, crop, runner)
    with closing(survey.copy):
        # The letters of a grid in this photo are not words. But words of one length can look
        # like a grid, so what is set as closely as text is passed over only if it is the known one.
        lattice = None
        if shown := await LetterReader(survey, recogniser, runner, language).read():
            is_spaced = not is_set_like_text(*shown.lattice.pitch(), shown.lattice.letter_size)
            if is_spaced or match_cells(grid, shown.grid):
                lattice = shown.lattice
        lines = await _read_lines(survey, lattice, recogniser, runner, language)
    words = await runner.run(words_for_grid(lines, grid, rule, language), 1, 1)
    if not words:
        raise NoWordsInPhoto
    return tuple(words)


async def _read_puzzle(
    survey: Survey, recogniser: Recogniser, runner: Runner, rule: Rule, language: str
) -> PhotoPage | None:
    """Read a grid and the list beside it, or return None if there is no grid."""
    photo_grid = await LetterReader(survey, recogniser, runner, language).read()
    if not photo_grid:
        return None
    lines = await _read_lines(survey, photo_grid.lattice, recogniser, runner, language)
    words = await runner.run(words_beside_grid(lines, photo_grid.grid, rule, language), 1, 1)
    return PhotoPage(photo_grid, tuple(words))


async def _read_lines(
    survey: Survey, lattice: Lattice | None, recogniser: Recogniser, runner: Runner, language: str
) -> list[TextLine]:
    """Read all the text outside the lattice."""
    lines, alphabet = [], printed_alphabet(language, lower_case=True)
    headroom = 0 if alphabet.letters.isascii() else _HEADROOM
    boxes = await runner.run(find_text(survey.mask, survey.blobs, lattice), 0.8, 0.8)
    for number, box in enumerate(boxes):
        runner.show_progress(0.8 + 0.2 * number / len(boxes))
        frame = replace(box.frame, centre=box.frame.at(0, -headroom / 2))
        [bitmap] = survey.cut([frame], (box.width + _BLEED, LINE_HEIGHT + _BLEED + headroom))
        if symbols := await recogniser.read(_with_margin(bitmap)):
            text = text_of(symbols, alphabet)
            confidence = max(symbol.confidence for symbol in symbols if symbol.text == " ")
            line = TextLine(
                text,
                confidence,
                height=box.height,
                start=box.start,
                width=box.width * abs(box.frame.across),
                spacing=box.spacing,
            )
            lines.append(line)
    return lines


def _with_margin(line: Bitmap) -> Bitmap:
    side, width = b"\xff" * _MARGIN, line.width + 2 * _MARGIN
    rows = b"".join(side + line.row(y) + side for y in range(line.height))
    return Bitmap(width, line.height + 2 * _MARGIN, side * width + rows + side * width)
