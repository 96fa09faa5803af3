"""The code page in which Windows saves plain text for each language."""

import re

WESTERN = "Windows-1252"
_LANGUAGES = {
    "Windows-1250": "bs cs hr hu pl ro sk sl sq sr-latn sr-latin",
    "Windows-1251": "be bg kk ky mk mn ru sr tg tt uk",
    "Windows-1253": "el",
    "Windows-1254": "az tr uz",
    "Windows-1255": "he yi",
    "Windows-1256": "ar fa ur",
    "Windows-1257": "et lt lv",
    "Windows-1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-hant zh-hk zh-mo zh-tw",
    "GB18030": "zh zh-hans",
}
CODE_PAGES = (WESTERN, *_LANGUAGES)
_BY_LANGUAGE = {tag: page for page, tags in _LANGUAGES.items() for tag in tags.split()}


def code_page_of(language: str) -> str:
    """Return the code page for a browser's language, such as zh-TW, or a locale, such as ru_RU."""
    base, *qualifiers = re.split("[-_.@]", language.lower())
    for qualifier in qualifiers:
        if code_page := _BY_LANGUAGE.get(f"{base}-{qualifier}"):
            return code_page
    return _BY_LANGUAGE.get(base, WESTERN)
