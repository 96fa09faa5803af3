"""What rules a puzzle out before any search."""

from collections.abc import Iterable

from wordsearch.core.errors import InputError
from wordsearch.engine.make.every_cell import layout_refusals as refusals
from wordsearch.engine.make.every_cell.lengths import can_be_shared, count_odd, thread_lengths
from wordsearch.engine.make.every_cell.terrain import Terrain
from wordsearch.engine.make.ingredients import Ingredients, WordLetters


def word_inside_another(ingredients: Ingredients) -> InputError | None:
    """Name the first word that can be read along another, forwards or backwards."""
    if not ingredients.containers:
        return None
    word, *others = ingredients.containers
    host, *other_hosts = ingredients.containers[word]
    letters, host_letters = ingredients.letters[word], ingredients.letters[host]
    refusal: type[refusals.TwoPlaces]
    if letters == host_letters:
        refusal = refusals.HasSameLetters
    elif letters == host_letters[::-1]:
        refusal = refusals.IsReverse
    elif letters in _stretches(host_letters, len(letters)):
        refusal = refusals.LiesInside
    else:
        refusal = refusals.LiesInsideBackwards
    more = [ingredients.words[other] for other in others if other != host]
    hosts = [ingredients.words[other] for other in other_hosts]
    return refusal(ingredients.words[word], ingredients.words[host], hosts, more)


def board_obstacle(ingredients: Ingredients, terrain: Terrain) -> InputError | None:
    """Say why words of these lengths cannot cover a board, or return None if they might."""
    if ingredients.recipe.spanning:
        word, letters = ingredients.words[0], len(ingredients.letters[0])
        if not (needed := terrain.shortest_crossing()):
            return refusals.NoWayAcross(word)
        if letters < needed:
            return refusals.SpanningWordTooShort(word, letters, needed, terrain.board.size)
    lengths, regions = thread_lengths(ingredients), list(terrain.regions(terrain.inside))
    if not can_be_shared(regions, lengths):
        return refusals.ShapeInParts(len(regions))
    surplus, odd = terrain.colour_surplus(regions), count_odd(lengths)
    if not terrain.rule.diagonal and surplus > odd:
        return refusals.UnevenColours(surplus, odd)
    return None


def _stretches(letters: WordLetters, length: int) -> Iterable[WordLetters]:
    return (letters[start : start + length] for start in range(len(letters)))
