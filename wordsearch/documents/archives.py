"""The archives of modules that the site fetches, each when it is first needed."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from zipfile import ZipFile


def add_archive(archive: Path) -> list[Path]:
    """Let Python import from a zip, and return the compiled libraries that it holds.

    The zip may add modules to packages that Python has already.
    """
    with ZipFile(archive) as opened:
        names = opened.namelist()
        libraries = [name for name in names if name.endswith(".so")]
        if libraries:  # these cannot be imported from a zip
            archive = archive.with_name(f"{archive.stem}-unpacked")
            opened.extractall(archive)
    known = _known_packages([name for name in names if name.endswith(".pyc")])
    sys.path.append(str(archive))
    for package in known:
        import_module(".".join(package.parts)).__path__.append(f"{archive}/{package}")
    return [archive / name for name in libraries]


def _known_packages(modules: list[str]) -> list[PurePosixPath]:
    """List the folders of these modules that can be imported already."""
    known: list[PurePosixPath] = []
    for folder in sorted({f for name in modules for f in PurePosixPath(name).parents[:-1]}):
        if (len(folder.parts) == 1 or folder.parent in known) and find_spec(".".join(folder.parts)):
            known.append(folder)
    return known
