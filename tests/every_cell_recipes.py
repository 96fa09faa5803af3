"""Seeded requests for every-cell puzzles, across rules, boards, scripts and messages."""

import random
from dataclasses import replace

from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.engine.make.every_cell.count import count_letters

# Each list has a long word first, and comes with a message in its script.
_LISTS = {
    "Well done!": "photosynthesis cell nucleus membrane enzyme protein glucose oxygen tissue organ "
    "virus gene habitat species leaf root stem pollen seed sap",
    "Never odd or even": "hippopotamuses stop pots level kansas arkansas grass at cat title banana "
    "class assassin run(verb) run(noun) ice-cream tennessee coffee toffee",
    "I did it": "caterpillars cat bat hat mat rat pan man can fan tap map dog log pig wig sun bun "
    "bed red hen fox six kit cup",
    "Sehr schön": "Schmetterlinge Hund Katze Pferd Kuh Schwein Ziege Maus Vogel Fisch Bär Löwe "
    "Fuchs Straße Käfer Frosch Eichhörnchen",
    "Muy bien, niño": "Extraordinario piña plátano fresa uva limón sandía melón pera cereza azúcar "
    "jamón castaña queso leche huevo arroz",
    "Молодец": "путешественник море гора река поезд билет карта город остров чайка палатка "
    "рюкзак дорога лес мост",
    "Μπράβο": "καλοκαιρινός ήλιος θάλασσα νησί βάρκα άμμος κύμα ψάρι λιμάνι γλάρος δίχτυ φάρος "
    "αλάτι βράχος",
    "כל הכבוד": "אנציקלופדיה שלום ספר מחברת עיפרון שולחן כיסא חלון דלת מורה תלמיד לוח ילקוט מלך עץ",
    "أحسنت": "المستشفيات كتاب قلم مدرسة شمس قمر بحر جبل نهر شجرة زهرة طائر سماء نجمة بيت",
    "शाबाश": "आसमानीकबूतरखाना किताब पानी सूरज बादल नदी पहाड़ कमल मछली तितली चिड़िया बगीचा "
    "दरवाजा खिड़की सड़क बाजार गुलाब कलम",
    "よくできました": "しょうぼうじどうしゃ さくら ひまわり うさぎ きつね たぬき りんご みかん "
    "えんぴつ つくえ でんしゃ ひこうき かたつむり なつやすみ",
    "🎉👍": "🐶🐱🐭🐹🐰🦊🐻🐼🐨🐯 🍎🍐🍊🍋 🍌🍉🍇 ❤️🧡💛💚💙 🚗🚕🚙🚌🚎🚓 ⚽🏀🏈 🌞🌝🌛🌜🌚 "
    "🐶🍎🚗⚽ 🍋💛🌞🚕🐯 🎹🥁🎷🎺🎸🎻 🌵🌲🌳🌴 🐙🦑🦐🦀🐡🐠🐟",
}
_INSIDE_OTHERS = {"pots", "kansas", "at", "cat", "run(verb)"}
_SIZES = [(4, 4), (5, 4), (6, 6), (8, 6), (8, 6), (6, 8), (7, 5), (3, 9), (7, 7)]


def random_every_cell_recipe(seed):
    rng = random.Random(seed)
    message, text = rng.choice(list(_LISTS.items()))
    first, *others = text.split()
    recipe = Recipe(
        (first, *rng.sample(others, len(others))),
        rule=rng.choice([Rule.SNAKE, Rule.BOGGLE]),
        message=rng.choice(["", message]),
        lower_case=rng.random() < 0.2,
        remove_accents=rng.random() < 0.3,
        every_cell=True,
        spanning=rng.random() < 0.5,
        seed=seed,
    )
    board = rng.choice(
        ["whole", "whole", "size", "size", "pick", "shape", "sized shape", "painted"]
    )
    if board == "whole":
        return _whole_list(recipe)
    if board == "size":
        return replace(recipe, size=rng.choice(_SIZES[2:] if recipe.message else _SIZES))
    if board == "pick":
        return replace(recipe, pick=rng.randint(2, 8), size=rng.choice(["auto", "smallest"]))
    if board == "shape":
        return replace(recipe, shape=rng.choice(list(SHAPES)), words=recipe.words[:10])
    if board == "sized shape":
        return replace(recipe, shape=rng.choice(list(SHAPES)), size=(8, 8))
    holes = rng.sample(range(49), 5)
    return replace(recipe, size=(7, 7), painted=tuple(cell not in holes for cell in range(49)))


def _whole_list(recipe):
    """Take up to nine of the words, which all go on a rectangle of automatic size."""
    first, *others = recipe.words
    others = [word for word in others if word not in _INSIDE_OTHERS]
    runs = (
        others[start : start + count]
        for count in range(8, 0, -1)
        for start in range(len(others) - count + 1)
    )
    lists = (replace(recipe, words=(first, *run)) for run in runs)
    return next(one for one in lists if count_letters(one).fits)
