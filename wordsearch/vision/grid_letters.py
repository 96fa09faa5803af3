"""The letters of a lattice: which way up they are, in which case, and what each one is."""

from dataclasses import dataclass, replace

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Runner, batches
from wordsearch.vision.adapters import Recogniser
from wordsearch.vision.alphabets import printed_alphabet
from wordsearch.vision.cutting import cut_glyph, patch_cell, patch_frames
from wordsearch.vision.glyphs import PATCH, Glyph, Guides, group_alike, without_accent
from wordsearch.vision.lattice import Lattice
from wordsearch.vision.mismatch import seems_another_language
from wordsearch.vision.naming import name_letters
from wordsearch.vision.survey import Survey
from wordsearch.vision.symbols import allowed_characters
from wordsearch.vision.voting import Ballot, set_in_line

_ROUNDS = (26, 20, 14, 8)  # the most lines that are read in each
_TRIAL_ROUNDS = (2,)
_TRIAL_LETTERS = 40
_UPRIGHT = 0.88  # a confidence under which other ways up are tried
_CLEARLY_BETTER = 0.05
_LEGIBLE = 0.4
_MOST_DOUBTFUL = 0.45  # of the cells; half of that in a small grid
_SMALL_GRID = 60  # cells


@dataclass(frozen=True)
class PhotoGrid:
    """A grid as it was read, and where it lies in the turned and cropped photo."""

    grid: Grid
    doubts: tuple[int, ...]  # the cells whose letter may be wrong
    lattice: Lattice
    size: tuple[int, int]  # the width and height of that photo, in the lattice's units
    seems_foreign: bool = False  # to the language that it was read in


@dataclass(frozen=True)
class _Trial:
    """How well a few letters read one way up and in one case."""

    confidence: float
    lattice: Lattice
    lower_case: bool
    zoom: float  # how much larger the letters are than the lattice says


class LetterReader:
    """Reads the letters of a surveyed photo."""

    def __init__(
        self, survey: Survey, recogniser: Recogniser, runner: Runner, language: str
    ) -> None:
        self._language = language
        self._survey, self._recogniser, self._runner = survey, recogniser, runner

    async def read(self) -> PhotoGrid | None:
        """Return the grid, or None if there is no lattice or it is not made of letters."""
        if not self._survey.lattice:
            return None
        best = await self._best_way_up(self._survey.lattice)
        if best.confidence < _LEGIBLE:
            return None
        lattice = best.lattice
        if abs(best.zoom - 1) > 0.1:
            lattice = replace(lattice, letter_size=lattice.letter_size * best.zoom)
        cut = await self._cut(lattice)
        ballot = await self._vote(cut, best.lower_case, _ROUNDS)
        voted_shapes = await self._runner.run(ballot.result(), 0.8, 0.8)
        alphabet = printed_alphabet(self._language, best.lower_case)
        guides = Guides.measured(cut, best.lower_case)
        naming = name_letters(len(cut), voted_shapes, guides, alphabet)
        named = await self._runner.run(naming, 0.8, 0.8)
        letters = [cell.letter for cell in named]
        doubts = [number for number, cell in enumerate(named) if not cell.is_sure]
        # So many doubts mean that this is prose, or only a corner of something else.
        most_doubtful = _MOST_DOUBTFUL if len(letters) > _SMALL_GRID else _MOST_DOUBTFUL / 2
        if len(doubts) > most_doubtful * len(letters):
            return None
        grid, mask = Grid(lattice.rows, lattice.cols, tuple(letters)), self._survey.mask
        seems_foreign = seems_another_language(voted_shapes, named)
        return PhotoGrid(grid, tuple(doubts), lattice, (mask.width, mask.height), seems_foreign)

    async def _best_way_up(self, lattice: Lattice) -> _Trial:
        best = await self._try(lattice)
        if best.confidence < _UPRIGHT:
            for _ in range(3):
                lattice = lattice.turned()
                turned = await self._try(lattice)
                if turned.confidence > best.confidence + _CLEARLY_BETTER:
                    best = turned
        return best

    async def _try(self, lattice: Lattice) -> _Trial:
        """Read a few letters in either case, and again as capitals if they seem to be those."""
        # An odd step does not keep to the same few columns.
        cut = await self._cut(lattice, every=len(lattice.frames) // _TRIAL_LETTERS | 1)
        ballot = await self._vote(cut, True, _TRIAL_ROUNDS)
        if not (lower_case := ballot.seems_lower_case):
            ballot = await self._vote(cut, False, _TRIAL_ROUNDS)
        zoom = Guides.measured(cut, lower_case).zoom(lower_case)
        return _Trial(ballot.confidence, lattice, lower_case, zoom)

    async def _cut(self, lattice: Lattice, every: int = 1) -> list[Glyph | None]:
        cut, cell = [], patch_cell(lattice)
        for done, frames in batches(patch_frames(lattice)[::every], 12):
            patches = self._survey.cut(frames, (PATCH, PATCH))
            cut += [cut_glyph(patch, cell) for patch in patches]
            if every == 1:
                self._runner.show_progress(0.4 + 0.15 * done)
            await self._runner.pause()
        return cut

    async def _vote(
        self, cut: list[Glyph | None], lower_case: bool, rounds: tuple[int, ...]
    ) -> Ballot:
        if not lower_case:
            guides = Guides.measured(cut, lower_case)
            cut = [glyph and without_accent(glyph, guides) for glyph in cut]
        alphabet = printed_alphabet(self._language, lower_case)
        groups = await self._runner.run(group_alike(cut), 0.55, 0.55)
        ballot = Ballot(cut, groups, alphabet)
        allowed = allowed_characters(alphabet)
        for most_lines in rounds:
            for line in ballot.next_lines(most_lines):
                bitmap, middles = set_in_line([ballot.glyphs[cell] for cell in line])
                ballot.record(line, middles, await self._recogniser.read(bitmap, allowed))
        return ballot
