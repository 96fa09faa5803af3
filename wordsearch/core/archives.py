"""Imports from the zips of modules that the site fetches after it has started.

A package may be spread over several zips, so Python's own search, which stays in the zip that a
package began in, is not enough.
"""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

APP = "app"  # the archive that every visit starts with
SHARED = "shared"  # the archive of what several pages use. Any other may import from it

_archives: list[str] = []


def with_companions(name: str) -> tuple[str, ...]:
    """Name an archive and those that are always loaded with it."""
    # A file that is dropped on the home page goes on to Solve within that same event.
    return (SHARED, "solve", name) if name == "home" else (SHARED, name)


def archive_path(name: str) -> str:
    """Give the path in the site of `app`, or of an archive that is fetched when it is needed."""
    return f"runtime/{name}.zip.z" if name == APP else f"runtime/on-demand/{name}.zip.z"


class _ArchiveFinder:
    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        packages = name.split(".")[:-1]
        return PathFinder.find_spec(name, [os.path.join(root, *packages) for root in _archives])


def add_archive(path: str) -> None:
    """Let Python import from a zip, or from a folder into which one has been unpacked."""
    if not _archives:
        sys.meta_path.append(_ArchiveFinder)
    _archives.append(os.path.abspath(path))
