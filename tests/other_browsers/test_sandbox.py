"""The sandbox in WebKit and in Firefox."""

import time
from pathlib import Path

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.sandbox import journeys

# The limits must hold in optimised code too.
as_users_have_it = pytest.mark.parametrize("optimises", [True])


def processor_ticks(process):
    """Give the hundredths of a second that a process and its descendants have used."""
    folder = Path(f"/proc/{process}")
    try:
        own = folder.joinpath("stat").read_text().rpartition(")")[2].split()[11:13]
        children = " ".join(map(Path.read_text, folder.glob("task/*/children"))).split()
    except OSError:  # it has just ended
        return 0
    return sum(map(int, own)) + sum(map(processor_ticks, children))


def ticks_of(tab):
    return processor_ticks(tab.driver.service.process.pid)


def wait_for_a_second_of_work(tab):
    before = ticks_of(tab)
    WebDriverWait(tab, 60, 0.1).until(lambda tab: ticks_of(tab) - before >= 100)


def comes_to_rest(tab):
    """Whether there comes a second in which the browser does next to nothing."""
    for _ in range(60):
        before = ticks_of(tab)
        time.sleep(1)
        if 0 <= ticks_of(tab) - before < 10:
            return True
    return False


def code_page(tab):
    return journeys.CodePage(lambda expression: tab.driver.execute_script(f"return {expression}"))


def open_code(tab, host):
    tab.open(host.address + "#/code")
    return code_page(tab)


@pytest.mark.parametrize("has_second_wall", [True, False])
def test_code_reaches_no_storage_and_no_server(tab, host, has_second_wall):
    if not has_second_wall:
        journeys.take_down_second_wall(host)
    journeys.check_nothing_is_reached(open_code(tab, host), host)


def test_without_the_walls_the_same_code_reaches_everything(tab, host):
    journeys.take_down_second_wall(host)
    journeys.take_down_browsers_wall(host)
    journeys.check_everything_is_reached(open_code(tab, host), host)


@as_users_have_it
def test_a_hang_inside_one_call_is_ended_and_the_next_run_works(tab, host):
    journeys.check_a_hang_is_ended(open_code(tab, host))


@pytest.mark.parametrize(
    "endless", ["sum(range(10**12))", "max(permutations(range(20)))", "9**9**9"]
)
@as_users_have_it
def test_stop_really_ends_the_work(tab, host, endless):
    """WebKit would let a worker that runs only WebAssembly go on unseen, for good."""
    page = open_code(tab, host)
    page.begin(journeys.solution_that(endless))
    tab.find("progress[aria-label^=Checking]")
    wait_for_a_second_of_work(tab)  # by when the code is at that line
    page.press_run()
    assert comes_to_rest(tab)


@as_users_have_it
def test_memory_and_depth_are_limited(tab, host):
    journeys.check_memory_and_depth_are_limited(open_code(tab, host))


def test_it_works_offline_after_its_first_use(tab, host):
    tab.open(host.address + "#/solve")
    tab.until("navigator.serviceWorker.controller !== null")
    assert open_code(tab, host).passes()
    host.stop()
    tab.driver.get("about:blank")  # from an address with a "#", Firefox's driver awaits no new page
    tab.open(host.address + "?offline#/code")  # Firefox's driver reloads past a service worker
    assert code_page(tab).passes()


@pytest.mark.parametrize("blocks_site_data", [True])
def test_it_works_with_site_data_blocked_in_a_frame_on_another_site(tab, host):
    tab.driver.get(host.embedding("#/code"))
    tab.driver.switch_to.frame(tab.find("iframe"))
    assert code_page(tab).passes()
