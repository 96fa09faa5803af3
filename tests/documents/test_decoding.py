import pytest

from tests.documents.reading import document_of, text_of
from wordsearch.documents.code_pages import code_page_of
from wordsearch.documents.refusals import BinaryFile, WrongEncoding


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("language", ["en-GB", "ru", "zh-CN"])
def test_unicode_is_recognised_in_any_language(encoding, language):
    text = "КОТЫ\r\nCAFÉ\r\n\r\nкот\r\ncafé\r\n"
    document = document_of(text.encode(encoding), language=language)
    assert (document.leaves[0].text, document.guessed_encoding) == (text, "")


@pytest.mark.parametrize("text", ["C,A,F,É\r\nT,H,É,S\r\n\r\nCAFÉ", "N;I;Ñ;O\nA;Ñ;O;S", "CAFÉ"])
@pytest.mark.parametrize("language", ["en-US", "fr", "es-MX", "C", "", "xx"])
def test_western_capitals_are_not_taken_for_cyrillic(text, language):
    document = document_of(text.encode("cp1252"), language=language)
    assert (document.leaves[0].text, document.guessed_encoding) == (text, "Windows-1252")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ru_RU.UTF-8", "КОТЫ\nЖУКИ\n\nкот\nжук"),
        ("cs-CZ", "řeka\nžába"),
        ("el", "γάτα\nσκύλος"),
        ("tr", "öğrenci\nkedi"),
        ("he", "שלום\nתודה"),
        ("ar-EG", "مدرسة\nكتاب"),
        ("lt", "šuo\nkatė"),
        ("th", "แมว\nสุนัข"),
        ("ja", "ねこ\n学校"),
        ("ko-KR", "고양이\n학교"),
        ("zh-CN", "学校\n老师\n朋友"),
        ("zh-TW", "學校\n老師\n朋友"),
    ],
)
def test_a_file_that_is_not_unicode_is_in_the_code_page_of_the_user_s_language(language, text):
    code_page = code_page_of(language)
    document = document_of(text.encode(code_page), language=language)
    assert (document.leaves[0].text, document.guessed_encoding) == (text, code_page)


def test_a_script_counts_before_a_country():
    assert code_page_of("zh-Hans-HK") == code_page_of("zh") == "GB18030"
    assert code_page_of("zh-Hant") == code_page_of("zh_HK.UTF-8") == "cp950"
    assert code_page_of("sr-Latn-RS") == code_page_of("sr_RS@latin") == "Windows-1250"
    assert code_page_of("sr") == "Windows-1251"


def test_a_file_of_another_code_page_opens_so_that_its_own_can_be_named():
    data = "ねこ、学校".encode("cp932")  # with a byte that Windows-1252 does not have
    assert document_of(data).guessed_encoding == "Windows-1252"
    assert text_of(data, encoding="cp932") == "ねこ、学校"


def test_an_encoding_that_does_not_fit_and_binary_files_are_refused():
    for data, encoding in ((b"\xff", "utf-8"), (b"a", "nonsense"), (b"a", "hex")):
        with pytest.raises(WrongEncoding):
            document_of(data, encoding=encoding)
    with pytest.raises(BinaryFile):
        document_of(bytes(range(256)))
