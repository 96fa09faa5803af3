"""Find a Chromium for the journeys. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
# Optimising Python's WebAssembly takes more time than a short journey would win back.
QUICK_START = "--js-flags=--liftoff-only"


def find_chromium():
    """The CHROMIUM setting or a browser on PATH; None leaves it to Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def find_headless_shell():
    """Chromium without its windows, which opens a page much sooner; failing that, any Chromium."""
    return os.environ.get("CHROMIUM") or shutil.which(SHELL) or find_chromium()


def install():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    has_both = os.environ.get("CHROMIUM") or (find_chromium() and shutil.which(SHELL))
    if is_root and shutil.which("apt-get") and not has_both:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium", SHELL], check=False)
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
