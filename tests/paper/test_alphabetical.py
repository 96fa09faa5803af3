import pytest

from wordsearch.paper.layout.alphabetical import alphabetical_order


@pytest.mark.parametrize(
    ("language", "in_order"),
    [
        ("de", "Affe Äpfel Arm Ofen Öl Straße Strauß Zug"),
        ("sv", "apa zebra älg öra"),
        ("fi", "aamu yö äiti öljy"),
        ("no", "ape ørn ål"),
        ("cs", "cop čaj had chata ibis"),
        ("cy", "cwm chwech lori llaeth"),
        ("hu", "cukor csiga oroszlán ökör"),
        ("tr", "Irmak ip kuş su şal"),
        ("fa", "آب بز پدر تاب کتاب گل لب"),
        ("ar", "أسد اسم إوزة بطة"),
        ("ru", "ёж ель жук"),
        ("en", "nube ñu oso"),  # its letters give another language away
        ("", "apa zebra ål älg"),
        ("", "älg apa zebra"),
        ("", "Chopin Dvořák Elgar Handel"),
        ("de", "Schule Sehen Škoda"),
    ],
)
def test_a_list_is_sorted_as_its_language_has_it(language, in_order):
    words = in_order.split()
    backwards = words[::-1]
    assert sorted(backwards, key=alphabetical_order(words, language)) == words
