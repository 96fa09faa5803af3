"""The site as release 0.1.0 built it, from this repository's history."""

import subprocess
import sys
import tarfile
from io import BytesIO
from tempfile import TemporaryDirectory

from sitebuild.node import ROOT

COMMIT = "ca5c3b9"
_SITE = ROOT / "build" / f"release-{COMMIT}"


def first_release():
    """Build it unless it is there, and return its folder."""
    if not (_SITE / "index.html").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as sources:
            sources.extractall(f"{folder}/checkout", filter="data")
            install = ["pip", "install", "--quiet", "--target", "installed", "./checkout"]
            subprocess.run([sys.executable, "-m", *install], cwd=folder, check=True)
            build = [sys.executable, "-m", "wordsearch", "build", _SITE]
            subprocess.run(build, cwd=f"{folder}/installed", check=True)
    return _SITE
