from collections import defaultdict

import pytest


@pytest.hookimpl(tryfirst=True)  # before -m chooses by marker
def pytest_collection_modifyitems(items):
    """Of a test marked `sampled(count)`, mark all but so many evenly spread cases as exhaustive."""
    cases_of = defaultdict(list)
    for item in items:
        if marker := item.get_closest_marker("sampled"):
            cases_of[item.function, marker.args[0]].append(item)
    for (_, count), cases in cases_of.items():
        sample = {step * len(cases) // count for step in range(count)}
        for number, case in enumerate(cases):
            if number not in sample:
                case.add_marker("exhaustive")


@pytest.fixture(autouse=True)
def examples_run_in_a_temporary_folder(request):
    """The docs' examples save files, which must not land in the checkout."""
    if isinstance(request.node, pytest.DoctestItem):
        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))
