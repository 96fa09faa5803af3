import pytest

from wordsearch.formats.file_names import file_stem


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("../My <pets>: 2?", "My-pets-2"),
        ("a\\b／c\0d\ne\u202ef\ud800g.", "a-b-c-d-e-f-g"),
        ("हिंदी שלום", "हिंदी-שלום"),
        (" .. ", "wordsearch"),
        ("𠮷" * 300, "𠮷" * 50),
    ],
    ids=range(5),
)
def test_any_title_gives_a_name_that_every_system_takes(title, stem):
    assert file_stem(title) == stem
