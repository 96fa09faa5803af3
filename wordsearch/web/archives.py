"""Fetches the Python that a game does without. sitebuild/site_modules.py says what is where."""

import asyncio

from pyodide.ffi import JsException

from wordsearch.core.archives import APP, SHARED, add_archive, archive_path, with_companions
from wordsearch.web.dom import window
from wordsearch.web.refusals import SiteFileNotLoaded
from wordsearch.web.site_files import fetch

_WITH_COMPILED_CODE = ("uharfbuzz",)

_loading: dict[str, asyncio.Future[None]] = {}
_loaded: set[str] = set()


def has_archive(name: str) -> bool:
    """Tell whether an archive and its companions are all here."""
    return name == APP or _loaded.issuperset(with_companions(name))


async def load_archive(name: str) -> None:
    """Fetch an archive and its companions, so that its modules can be imported."""
    for each in with_companions(name):
        if each not in _loading:
            _loading[each] = asyncio.ensure_future(_load(each))
    # It goes on for other tasks if this one is dropped.
    await asyncio.shield(asyncio.gather(*(_loading[each] for each in with_companions(name))))


async def _load(name: str) -> None:
    try:
        archive = await _download(name)
        if name in _WITH_COMPILED_CODE:
            await load_archive(SHARED)
            from wordsearch.web.compiled_libraries import unpack

            archive = await unpack(archive)
    except SiteFileNotLoaded:
        del _loading[name]  # so that the next task tries again
        raise
    add_archive(archive)
    _loaded.add(name)


async def _download(name: str) -> str:
    """Write an archive to Python's own disk, and give its name there."""
    path = archive_path(name)
    inflating = (await fetch(path)).stream().pipeThrough(window.DecompressionStream.new("deflate"))
    try:
        inflated = await window.Response.new(inflating).arrayBuffer()
    except JsException as error:  # it is damaged, or is a sign-in page that `fetch` let through
        raise SiteFileNotLoaded(path) from error
    with open(f"{name}.zip", "wb") as archive:
        inflated.to_file(archive)
    return archive.name
