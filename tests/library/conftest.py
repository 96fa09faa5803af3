import warnings

import pytest

from wordsearch import WordSearchWarning


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def a_warning_that_no_test_expects_is_an_error():
    with warnings.catch_warnings(action="error", category=WordSearchWarning):
        yield
