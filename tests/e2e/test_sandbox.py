"""The sandbox in Chromium. tests/other_browsers/test_sandbox.py has the same in the other two."""

import pytest
from playwright.sync_api import expect

from tests.e2e.test_blocked_storage import page as page_without_site_data  # noqa: F401
from tests.e2e.test_offline import installed
from tests.e2e.test_oldest_browsers import removing_newer_features
from tests.sandbox import journeys
from tests.sandbox.journeys import CodePage, solution_that
from wordsearch.student import wire
from wordsearch.student.trouble import Cause, Trouble

# Were it not for its length, this would be read as a syntax error.
HUGE_ANSWER = (
    "from wordsearch.student import wire; wire.write.__code__ = "
    f"(lambda _: {wire.write(Trouble(Cause.SYNTAX))!r} + ' ' * 2**25).__code__"
)
NOTICE = "main .notice:visible"


def open_code(page, address):
    page.goto(address + "#/code")
    return CodePage(page.evaluate)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("has_second_wall", [True, False])
def test_code_reaches_no_storage_and_no_server(new_page, host, has_second_wall):
    if not has_second_wall:
        journeys.take_down_second_wall(host)
    code = open_code(new_page(service_workers="allow"), host.address)
    journeys.check_nothing_is_reached(code, host)


@pytest.mark.exhaustive
def test_without_the_walls_the_same_code_reaches_everything(new_page, host):
    journeys.take_down_second_wall(host)
    journeys.take_down_browsers_wall(host)
    code = open_code(new_page(service_workers="allow"), host.address)
    journeys.check_everything_is_reached(code, host)


@pytest.mark.exhaustive
def test_the_worker_keeps_nothing_to_ask_the_browser_with(new_page, host):
    journeys.give_python_the_global_scope(host)
    names = "Math fetch indexedDB caches navigator importScripts postMessage Worker WebSocket Blob"
    looking = f"import js; raise Exception([n for n in {names.split()} if hasattr(js, n)])"
    assert "['Math']" in open_code(new_page(), host.address).run(solution_that(looking))


@pytest.mark.exhaustive
def test_a_hang_inside_one_call_is_ended_and_the_next_run_works(visit):
    journeys.check_a_hang_is_ended(CodePage(visit("#/code").evaluate))


@pytest.mark.exhaustive
def test_memory_and_depth_are_limited(visit):
    journeys.check_memory_and_depth_are_limited(CodePage(visit("#/code").evaluate))


@pytest.mark.exhaustive
def test_stop_ends_a_busy_worker_and_an_idle_one_is_kept(visit):
    page = visit("#/code")
    code = CodePage(page.evaluate)
    assert code.passes()
    [worker] = page.workers
    assert code.passes()
    assert page.workers == [worker]
    with worker.expect_event("close"):
        code.begin(solution_that("import time; time.sleep(5)"))
        expect(page.get_by_role("progressbar", name="Checking it")).to_be_visible()
        code.press_run()
    assert code.passes()
    assert len(page.workers) == 1


@pytest.mark.exhaustive
def test_a_worker_that_fails_is_replaced(visit):
    code = CodePage(visit("#/code").evaluate)
    for fatal in ("import os; os._exit(0)", HUGE_ANSWER):
        assert "stopped without an answer" in code.run(solution_that(fatal))
        assert code.passes()


@pytest.mark.exhaustive
def test_it_is_fetched_on_first_use_and_then_works_offline(visit, host):
    page = installed(visit(host.address + "#/solve", service_workers="allow"))
    assert [name for name in host.asked if "sandbox" in name] == []
    assert open_code(page, host.address).passes()
    host.stop()
    page.context.set_offline(True)
    page.reload()
    assert CodePage(page.evaluate).passes()


@pytest.mark.exhaustive
def test_a_file_that_does_not_come_is_asked_for_again(new_page, site):
    page = new_page()
    page.route("**/sandbox.zip.z", lambda route: route.abort())
    code = open_code(page, site)
    expect(page.locator(NOTICE)).to_contain_text("could not be loaded")
    page.unroute("**/sandbox.zip.z")
    assert code.passes()


@pytest.mark.exhaustive
@pytest.mark.parametrize("script", ["WebAssembly = undefined;", "not JavaScript"])
def test_a_worker_that_cannot_start_is_explained(new_page, host, script):
    worker = host.folder / "runtime/on-demand/sandbox/worker.js"
    worker.write_text(script + worker.read_text("utf-8"), "utf-8")
    page = new_page()
    open_code(page, host.address)
    expect(page.locator(NOTICE)).to_contain_text("would not start the sandbox")
    expect(page.locator("iframe")).to_have_count(0)


@pytest.mark.exhaustive
def test_it_works_with_site_data_blocked(page_without_site_data, site):  # noqa: F811
    assert open_code(page_without_site_data, site).passes()


@pytest.mark.exhaustive
def test_it_works_in_a_frame_on_another_site(new_page, host):
    page = new_page()
    page.goto(host.embedding("#/code"))
    assert CodePage(page.main_frame.child_frames[0].evaluate).passes()


@pytest.mark.exhaustive
def test_it_needs_nothing_that_our_oldest_browsers_lack(new_page, host):
    worker = host.folder / "runtime/on-demand/sandbox/worker.js"
    worker.write_text(removing_newer_features() + worker.read_text("utf-8"), "utf-8")
    page = new_page()
    page.add_init_script(removing_newer_features())
    assert open_code(page, host.address).passes()
