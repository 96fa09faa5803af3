"""A recipe's words and message as cells, and the letters that may fill the rest."""

from collections.abc import Sequence
from functools import cache, cached_property
from random import Random

from wordsearch.core.jobs import finish
from wordsearch.core.languages import languages
from wordsearch.core.letters import fold, is_sign, letters_of, without_signs
from wordsearch.core.limits import MAX_GAME_WORDS, MAX_MADE_SIDE, check_puzzle
from wordsearch.core.message import message_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import keys_to_try, reading_along
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import ENGLISH
from wordsearch.engine.echoes import find_containers
from wordsearch.engine.make import refusals
from wordsearch.engine.make.filler import usual_filler
from wordsearch.engine.make.lettering import Lettering, lettering_of
from wordsearch.engine.make.offensive import Offensive, offensive_for
from wordsearch.engine.solution import word_length

WordLetters = tuple[str, ...]  # a word, folded, with one letter for each cell

_EMOJI_SELECTOR = "\ufe0f"


class Ingredients:
    """All that the maker works out from a recipe before it tries any board."""

    def __init__(
        self,
        recipe: Recipe,
        offensive: str,
        edited: Puzzle | None = None,
        lettering: Lettering | None = None,
    ) -> None:
        """Notes and marks get no cells, unless they have some in the puzzle being `edited`.

        Words from a longer list take its `lettering`, since they may not show their language.
        """
        self.recipe, self._offensive = recipe, offensive
        self.lettering = lettering or (
            Lettering(recipe, edited.grid) if edited else lettering_of(recipe)
        )
        chosen = _chosen_words(recipe)
        check_puzzle((), [*(recipe.words[index] for index in chosen), recipe.message])
        in_grid = _texts_in_grid(edited) if edited else {}
        texts = {index: recipe.words[index] for index in chosen}
        for index, word in texts.items():
            as_hidden = in_grid.get(fold(word, sharp_s=True)) if in_grid else None
            texts[index] = as_hidden or self.lettering.hidden_part(word)
        every_text = "\n".join([*texts.values(), recipe.message])
        self._emoji = _emoji_in(every_text)
        self._kept_signs = set("".join(self._emoji))
        if edited:
            self._kept_signs |= edited.grid.alphabet.characters

        distinct, _ = distinct_and_repeated(recipe, self.lettering)
        if not distinct:
            raise refusals.NoWordsToHide
        letters_by_index = {index: self.letters_in(texts[index]) for index in distinct}
        # One cell has no direction to run in, and any other word may hold that letter too.
        hidden = [index for index in distinct if len(letters_by_index[index]) > 1]
        self.short_words = [recipe.words[i] for i in distinct if len(letters_by_index[i]) < 2]
        if not hidden:
            raise refusals.WordsTooShort(self.short_words)
        self.words = tuple(recipe.words[index] for index in hidden)
        self.texts = [texts[index] for index in hidden]  # the part of each word that is hidden
        self.letters = [letters_by_index[index] for index in hidden]
        clues = tuple(recipe.clues[index] for index in hidden if recipe.clues)
        self.clues = clues if any(clues) else ()
        self.longest = max(range(len(self.letters)), key=lambda word: len(self.letters[word]))

        self.message = self.letters_in(recipe.message)
        if edited and recipe.message.split() == edited.message.split():
            self.message = self._message_in(edited) or self.message
        self.message_lengths = [len(self.letters_in(word)) for word in recipe.message.split()]
        if recipe.message.strip() and not self.message:
            raise refusals.MessageWithoutLetters
        self.is_exact = bool(self.message) and not recipe.filler_after_message

        every_letter = [letter for letters in self.letters for letter in letters]
        check_puzzle([*every_letter, *self.message], ())
        self.total = len(every_letter)
        signs = {letter for letter in every_letter if is_sign(letter[0])} - set(self._emoji)
        unmarked = [letter for letter in every_letter if letter not in signs]
        # English has the letters that any puzzle in its script has.
        language = languages().get(recipe.language) if recipe.language != ENGLISH else None
        self.own_letters = self._as_filler(language.letters if language else "")
        commonest = self._as_filler(language.commonest if language else "")
        self.filler = usual_filler(unmarked or every_letter, commonest)

    @cached_property
    def containers(self) -> dict[int, list[int]]:
        """Give, for each word that can be read inside others, those others."""
        if {"ß", "ς"}.isdisjoint("".join(map("".join, self.letters))):
            return finish(find_containers(self.letters))
        # To a search, these are ss and σ.
        folded = [letters_of("".join(letters).casefold()) for letters in self.letters]
        containers = {
            word: [other for other in others if _lies_in(self.letters[word], self.letters[other])]
            for word, others in finish(find_containers(folded)).items()
        }
        return {word: others for word, others in containers.items() if others}

    @cached_property
    def shortened(self) -> set[int]:
        """Give the words of which only a part is hidden."""
        return {word for word, text in enumerate(self.texts) if text != self.words[word]}

    @cached_property
    def twins(self) -> set[int]:
        """Give the words that a search does not tell from another, such as Maße and Masse."""
        keys = ["".join(letters).casefold() for letters in self.letters]
        spellings: dict[str, set[str]] = {}
        for key, text in zip(keys, self.texts, strict=True):
            spellings.setdefault(key, set()).add(fold(text, sharp_s=True))
        return {word for word, key in enumerate(keys) if len(spellings[key]) > 1}

    @cached_property
    def offensive(self) -> Offensive:
        """Give the offensive words that the usual filler and the message could spell."""
        return self.offensive_in([*self.filler, *self.message])

    @cached_property
    def short_offensive(self) -> list[WordLetters]:
        """Give the words that a layout keeps out of its lines, ahead of the full check."""
        return [_cells_of(word) for word in self.offensive.straight if len(word) <= 4]

    @cached_property
    def untraceable(self) -> list[WordLetters]:
        """Give the words that a layout keeps from being traced, ahead of the full check."""
        if self.recipe.rule is not Rule.SNAKE:
            return []
        return list(map(_cells_of, self.offensive.bending))

    def cell(self, letter: str) -> str:
        """Return a folded letter as the grid shows it."""
        if letter in self._emoji:
            return self._emoji[letter]
        return self.lettering.shown(letter)

    def offensive_in(self, letters: Sequence[str]) -> Offensive:
        """Return the offensive words that these letters could spell."""
        every, text = self._every_offensive, "".join(letters)
        can_spell = set(text + text.casefold()).issuperset
        return Offensive(
            straight=list(filter(can_spell, every.straight)),
            bending=list(filter(can_spell, every.bending)),
        )

    def letters_in(self, text: str) -> WordLetters:
        """Return the folded letters that a text puts in the grid, one for each cell."""
        return tuple(letters_of(without_signs(self.lettering.spelt(text), self._kept_signs)))

    @cached_property
    def _every_offensive(self) -> Offensive:
        return offensive_for(self._offensive, self.recipe, self.lettering)

    def _message_in(self, puzzle: Puzzle) -> WordLetters:
        """Give the message as a grid has it, which may be in other letters than ours: SS for ß."""
        return tuple(
            self.lettering.spelt(puzzle.grid.cells[cell]) for cell in message_cells(puzzle)
        )

    def _as_filler(self, letters: str) -> list[str]:
        """Keep those of a language's letters that a word would put in a cell as they are."""
        return [letter for letter in letters if self.lettering.spelt(letter) == letter]


def distinct_and_repeated(recipe: Recipe, lettering: Lettering) -> tuple[list[int], list[int]]:
    """Return the indices of the words to hide, and of those that only repeat one of them.

    "run (verb)" and "run (noun)" are two words, so each gets a place.
    """
    first_index: dict[str, int] = {}
    repeated = []
    for index in _chosen_words(recipe):
        if first_index.setdefault(lettering.identity(recipe.words[index]), index) != index:
            repeated.append(index)
    return list(first_index.values()), repeated


@cache
def _cells_of(offensive_word: str) -> WordLetters:
    return tuple(letters_of(offensive_word))


def _texts_in_grid(puzzle: Puzzle) -> dict[str, str]:
    """Give the reading that each word's answer spells, by the folded word, if it has several."""
    texts = {}
    for index in keys_to_try(puzzle.words, puzzle.grid.alphabet):
        if text := reading_along(puzzle.words[index], puzzle.grid, puzzle.answers[index]):
            texts[fold(puzzle.words[index], sharp_s=True)] = text
    return texts


def _lies_in(inner: WordLetters, outer: WordLetters) -> bool:
    """Tell whether some cells in a row of a word, either way round, spell another word."""
    wanted = "".join(inner).casefold()
    return any(
        "".join(cells[start : start + length]).casefold() == wanted
        for cells in (outer, outer[::-1])
        for start in range(len(cells))
        for length in range(1, len(wanted) + 1)
    )


def _chosen_words(recipe: Recipe) -> list[int]:
    chosen = list(range(len(recipe.words)))
    if recipe.every_cell and recipe.pick:
        # Which words are picked depends on the board, so as many as may be stay in the running.
        if len(chosen) > MAX_GAME_WORDS:
            chosen = [0, *sorted(Random(recipe.seed).sample(chosen[1:], MAX_GAME_WORDS - 1))]
    elif 0 < recipe.pick < len(chosen):
        chosen = sorted(drawn_words(recipe))
    if len(chosen) > MAX_GAME_WORDS:
        raise refusals.TooManyWordsToHide
    return chosen


def _emoji_in(text: str) -> dict[str, str]:
    """Map back from folded letters to emoji such as ❤️, whose selector is lost in folding."""
    if _EMOJI_SELECTOR not in text:
        return {}
    return {fold(letter): letter for letter in letters_of(text) if _EMOJI_SELECTOR in letter}


def drawn_words(recipe: Recipe) -> list[int]:
    """Draw `pick` words at random, taking those too long or too short only as a last resort."""
    count = len(recipe.words)
    room = max(recipe.size) if isinstance(recipe.size, tuple) else MAX_MADE_SIDE
    some = Random(recipe.seed).sample(range(count), min(count, 20 * recipe.pick))
    if not recipe.rule.bends:
        some.sort(key=lambda index: word_length(recipe.words[index]) > room)
    some.sort(key=lambda index: word_length(recipe.words[index]) < 2)
    return some[: recipe.pick]
