"""The archives in which the site's readers of files come, each when it is first needed."""

import sys
from importlib import import_module
from pathlib import Path, PurePosixPath
from zipfile import ZipFile


def add_archive(archive: Path) -> None:
    """Let Python import from a zip, which may also add modules to packages that it has already."""
    with ZipFile(archive) as opened:
        modules = {name for name in opened.namelist() if name.endswith(".pyc")}
    sys.path.append(str(archive))
    folders = {str(folder) for name in modules for folder in PurePosixPath(name).parents[:-1]}
    for folder in sorted(folders):
        if f"{folder}/__init__.pyc" not in modules:
            import_module(folder.replace("/", ".")).__path__.append(f"{archive}/{folder}")
