import pytest


@pytest.fixture(autouse=True)
def examples_run_in_a_temporary_folder(request):
    """The docs' examples save files, which must not land in the checkout."""
    if isinstance(request.node, pytest.DoctestItem):
        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))
