"""The Make page's controls as a recipe, and back."""

from dataclasses import replace
from typing import Any

from wordsearch.app.pages.make.draft import OWN_SHAPE, MakeDraft, MakeForm, Sizing, blank_draft
from wordsearch.app.parts.controls import whole_number
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import LEVELS, Level, Recipe, Remedy, Size
from wordsearch.core.rules import Rule
from wordsearch.engine.make.editing import without_idle_settings
from wordsearch.engine.make.refusals import SizeOutOfRange
from wordsearch.reader.boxes import write_words
from wordsearch.reader.opened import WordList

Settings = dict[str, Any]  # some fields of a draft


def recipe_of_form(form: MakeForm, listed: WordList) -> Recipe:
    recipe = Recipe(
        listed.words,
        clues=listed.clues,
        title=form.title.strip() or listed.title,
        rule=_rule_of(form),
        directions=form.ways,
        overlap=form.overlap,
        decoys=form.decoys,
        shape="" if form.shape == OWN_SHAPE else form.shape,
        message=form.message,
        filler_after_message=form.allow_filler,
        lower_case=form.lower_case,
        remove_accents=form.remove_accents,
        remove_articles=form.remove_articles,
        pick=whole_number(form.pick, 0),
        seed=whole_number(form.seed, 1),
        every_cell=form.every_cell,
        spanning=form.every_cell and form.spanning,
        language=form.language,
    )
    return without_idle_settings(_with_size(recipe, form))


def _rule_of(form: MakeForm) -> Rule:
    if not form.every_cell:
        return form.rule
    return Rule.BOGGLE if form.diagonal_steps else Rule.SNAKE


def _with_size(recipe: Recipe, form: MakeForm) -> Recipe:
    if form.shape == OWN_SHAPE:
        if not (size := canvas_size(form)):
            raise SizeOutOfRange
        return replace(recipe, size=size, painted=read_painted(form.painted, size))
    if form.size is Sizing.FIXED:
        return replace(recipe, size=_typed_size(form))
    return replace(recipe, size="auto" if form.size is Sizing.AUTO else "smallest")


def draft_of_puzzle(puzzle: Puzzle) -> MakeDraft:
    """Give the draft that shows this very puzzle, with the controls set as it was made."""
    recipe = without_idle_settings(recipe_of(puzzle))
    settings = _settings_of_kind(recipe) | settings_of_size(recipe.size)
    settings["shape"] = recipe.shape
    if recipe.painted and isinstance(recipe.size, tuple):
        settings |= {"shape": OWN_SHAPE, "painted": write_painted(recipe.painted, recipe.size[1])}
    draft = replace(
        blank_draft(recipe.every_cell),
        title=puzzle.title,
        words=write_words(recipe.words, recipe.clues),
        message=recipe.message,
        allow_filler=recipe.filler_after_message,
        lower_case=recipe.lower_case,
        remove_accents=recipe.remove_accents,
        remove_articles=recipe.remove_articles,
        pick=str(recipe.pick or ""),
        seed=str(recipe.seed),
        language=recipe.language,
        **settings,
    )
    return replace(draft, puzzle=puzzle, made_for=draft.request, is_unchecked=True)


def _settings_of_kind(recipe: Recipe) -> Settings:
    if not recipe.every_cell:
        level = Level(recipe.directions, recipe.overlap, recipe.decoys)
        return {"rule": recipe.rule} | settings_of_level(level)
    return {"diagonal_steps": recipe.rule.diagonal, "spanning": recipe.spanning}


def level_of(form: MakeForm) -> str:
    """Name the level that the controls are set to, or give "" for settings of the user's own."""
    for name, level in LEVELS.items():
        has_its_ways = set(level.directions) == set(form.ways)
        if has_its_ways and (level.overlap, level.decoys) == (form.overlap, form.decoys):
            return name
    return ""


def at_level_of_theme(draft: MakeDraft, level: str) -> MakeDraft:
    """Put a theme's level in place of Classic. Any other stays, as the user may have chosen it."""
    if level_of(draft) != "classic":
        return draft
    return replace(draft, **settings_of_level(LEVELS[level]))


def settings_of_level(level: Level) -> Settings:
    directions = " ".join(way.name for way in level.directions)
    return {"directions": directions, "overlap": level.overlap, "decoys": level.decoys}


def settings_of_size(size: Size | str) -> Settings:
    if isinstance(size, str):
        return {"size": Sizing(size)}
    return {"size": Sizing.FIXED, "rows": str(size[0]), "cols": str(size[1])}


def settings_of_remedy(remedy: Remedy) -> Settings:
    settings = settings_of_size(remedy.size) if remedy.size else {}
    if remedy.allow_filler:
        settings["allow_filler"] = True
    if remedy.rectangle:
        settings["shape"] = ""
    if remedy.diagonal_steps is not None:
        settings["diagonal_steps"] = remedy.diagonal_steps
    if remedy.no_spanning:
        settings["spanning"] = False
    if remedy.pick:
        settings["pick"] = str(remedy.pick)
    return settings


def canvas_size(form: MakeForm) -> Size | None:
    """Give the rows and columns to paint on, or None if no puzzle can have those."""
    size = _typed_size(form)
    return size if 1 <= min(size) <= max(size) <= MAX_MADE_SIDE else None


def read_painted(painted: str, size: Size) -> tuple[bool, ...]:
    """Tell which cells lie inside a painted shape, once it is cut or extended to a size."""
    rows, cols = size
    # New cells lie outside a shape that has been begun.
    new_cell = "0" if "0" in painted else "1"
    lines = [*painted.split("/"), *[""] * rows][:rows]
    return tuple(digit != "0" for line in lines for digit in line.ljust(cols, new_cell)[:cols])


def write_painted(inside: tuple[bool, ...], cols: int) -> str:
    digits = "".join("1" if is_inside else "0" for is_inside in inside)
    return "/".join(digits[start : start + cols] for start in range(0, len(digits), cols))


def _typed_size(form: MakeForm) -> Size:
    return whole_number(form.rows, 0), whole_number(form.cols, 0)
