"""Start WebKit or Firefox. Playwright drives only its own builds of them, so this is WebDriver."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

from sitebuild.node import ROOT


def program(*names):
    """A missing program fails the test, so that no journey is ever passed over."""
    folders = os.pathsep.join([os.environ["PATH"], str(ROOT / "build/geckodriver/bin")])
    for name in names:
        if found := shutil.which(name, path=folders):
            return found
    raise FileNotFoundError(f"{names[0]} is not installed. Run .ci/install-browsers.")


def start_webkit(blocks_site_data):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(min(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    if blocks_site_data:
        options.add_argument("--enable-html5-local-storage=false")
        options.add_argument("--enable-html5-database=false")
    return webdriver.WebKitGTK(options=options, service=service)


def start_firefox(blocks_site_data):
    service = webdriver.FirefoxService(program("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    if blocks_site_data:
        options.set_preference("network.cookie.cookieBehavior", 2)  # "All cookies" are blocked
    return webdriver.Firefox(options, service)
