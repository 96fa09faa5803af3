"""Chromium turns on a heap profiler in some sessions. It crashes on WebAssembly's side stacks."""

import pytest
from playwright.sync_api import expect

from tests.browser import find_chromium

pytestmark = pytest.mark.exhaustive

ALWAYS_AND_OFTEN = (
    "--enable-features=HeapProfilerReporting:stable-probability/1.0/nonstable-probability/1.0"
    "/renderer-prob-pct/100/renderer-sampling-rate-bytes/20000"
)


@pytest.fixture(scope="module")
def browser(chromium):
    """The whole of Chromium, which also optimises WebAssembly as it does for users."""
    with chromium.launch(executable_path=find_chromium(), args=[ALWAYS_AND_OFTEN]) as browser:
        yield browser


def test_python_runs_under_the_heap_profiler(visit):
    expect(visit("#/solve").locator("#message")).to_have_text("PUMICE")
