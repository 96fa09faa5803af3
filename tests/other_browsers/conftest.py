import base64

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from tests.hosts import plain_host
from tests.other_browsers.drivers import start_firefox, start_webkit

# The drivers differ in where they put downloads, so the file is taken on its way out.
_CATCH_DOWNLOAD = """
window.downloaded = null;
window.createObjectURL ??= URL.createObjectURL;
URL.createObjectURL = (blob) => createObjectURL.call(URL, (window.lastBlob = blob));
HTMLAnchorElement.prototype.click = () => {
    const reader = new FileReader();
    reader.onload = () => (window.downloaded = reader.result.split(",")[1]);
    reader.readAsDataURL(window.lastBlob);
};
"""
_HOW_FAR = """return [
    location.href,
    document.querySelector("#trouble")?.textContent,
    document.querySelector("#loading progress")?.value,
    performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop()),
]"""


class Tab:
    """The steps of a journey. Each waits for what it needs, and fails if that never comes."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.driver.get(address)
        self.wait_for_python()

    def reload(self):
        self.driver.refresh()
        self.wait_for_python()

    def wait_for_python(self):
        """It soon replaces the early board's rows, which have no index, with its own."""
        try:
            self.find("html[data-ready]")
        except TimeoutException as error:
            error.add_note(f"How far the page got: {self.driver.execute_script(_HOW_FAR)}")
            raise
        self.until("!document.querySelector('[role=row]:not([aria-rowindex])')")

    def until(self, script, *arguments):
        return WebDriverWait(self.driver, 90, poll_frequency=0.1).until(
            lambda driver: driver.execute_script(f"return {script}", *arguments),
            f"{script} with {arguments}",
        )

    def find(self, selector):
        """A page stays hidden until its own Python has come."""
        found = "document.querySelector(arguments[0])"
        return self.until(f"!{found}?.closest('[data-page][hidden]') && {found}", selector)

    def shows(self, selector, text):
        self.until(
            """[...document.querySelectorAll(arguments[0])].some((element) =>
                element.checkVisibility() && element.textContent.includes(arguments[1]))""",
            selector,
            text,
        )

    def type(self, selector, text):
        """Replace what a box holds. WebKit's driver drops a newline, so Enter is pressed."""
        box = self.find(selector)
        box.clear()
        box.send_keys(text.replace("\n", webdriver.Keys.ENTER))

    def download(self, selector):
        """Press a button, even one that is folded away, and give the file that it saves."""
        self.driver.execute_script(_CATCH_DOWNLOAD + "arguments[0].click()", self.find(selector))
        return base64.b64decode(self.until("window.downloaded"))

    def drag(self, *ends):
        first, last = (
            self.find(f"[role=row]:nth-child({r + 1}) > :nth-child({c + 1})") for r, c in ends
        )
        webdriver.ActionChains(self.driver, 30).drag_and_drop(first, last).perform()


@pytest.fixture
def blocks_site_data():
    """A test turns this browser setting on with `parametrize`."""
    return False


@pytest.fixture
def optimises():
    """Whether WebKit optimises WebAssembly, which doubles the work of a short journey."""
    return False


@pytest.fixture(autouse=True)
def webkit_settings(monkeypatch, optimises):
    monkeypatch.setenv("JSC_useOMGJIT", str(optimises).lower())


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    """Give each browser a worker of its own. Two windows of WebKit would share the keyboard."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("webkit" if "webkit" in item.name else "firefox"))


@pytest.fixture(params=[start_webkit, start_firefox], ids=["webkit", "firefox"])
def tab(request, blocks_site_data):
    with request.param(blocks_site_data) as driver:
        driver.set_window_size(1280, 950)
        yield Tab(driver)


@pytest.fixture
def host(tmp_path):
    with plain_host(tmp_path) as host:
        yield host
