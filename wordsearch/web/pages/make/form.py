"""The Make page's fields as a recipe, and back."""

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import Level, Overlap, Recipe, Remedy, Size
from wordsearch.core.rules import Direction, Rule
from wordsearch.formats.word_text import WordList, write_words
from wordsearch.web.drafts import Fields
from wordsearch.web.pages.make.painter import as_text, fitted


def chosen_size(fields: Fields) -> Size:
    rows, cols = (_whole(fields[name], 0) for name in ("rows", "cols"))
    if not 1 <= min(rows, cols) <= max(rows, cols) <= MAX_MADE_SIDE:
        raise InputError(f"A puzzle can have from 1 to {MAX_MADE_SIDE} rows and columns.")
    return rows, cols


def recipe_of_fields(fields: Fields, words: WordList) -> Recipe:
    is_painted = fields["shape"] == "own"
    size = chosen_size(fields) if fields["size"] == "fixed" or is_painted else fields["size"]
    return Recipe(
        words.words,
        words.clues,
        fields["title"].strip() or words.title,
        Rule(fields["rule"]),
        tuple(way for way in Direction if fields[f"way-{way.name}"]),
        Overlap(fields["overlap"]),
        fields["decoys"],
        size,
        "" if is_painted else fields["shape"],
        fitted(fields["painted"], size) if is_painted else (),
        fields["message"],
        fields["filler"],
        fields["lower"],
        fields["plain"],
        _whole(fields["pick"], 0),
        _whole(fields["seed"], 1),
    )


def fields_of_level(level: Level) -> Fields:
    ways = {f"way-{way.name}": way in level.directions for way in Direction}
    return {**ways, "overlap": level.overlap.value, "decoys": level.decoys}


def fields_of_size(size: Size) -> Fields:
    return {"size": "fixed", "rows": str(size[0]), "cols": str(size[1])}


def fields_of_remedy(remedy: Remedy) -> Fields:
    fields: Fields = {}
    if remedy.size:
        fields |= fields_of_size(remedy.size) if remedy.size != "auto" else {"size": "auto"}
    if remedy.allow_filler:
        fields["filler"] = True
    if remedy.rectangle:
        fields["shape"] = ""
    if remedy.pick:
        fields["pick"] = str(remedy.pick)
    return fields


def fields_of_recipe(recipe: Recipe) -> Fields:
    fields = fields_of_level(Level(recipe.directions, recipe.overlap, recipe.decoys))
    if isinstance(recipe.size, tuple) and max(recipe.size) <= MAX_MADE_SIDE:
        fields |= fields_of_size(recipe.size)
        if recipe.painted:
            fields |= {"shape": "own", "painted": as_text(recipe.painted, recipe.size[1])}
    return fields | {
        "title": recipe.title,
        "words": write_words(recipe.words, recipe.clues),
        "rule": recipe.rule.value,
        "message": recipe.message,
        "filler": recipe.filler_after_message and bool(recipe.message),
        "lower": recipe.lower_case,
    }


def _whole(text: str, default: int) -> int:
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 20 else default
