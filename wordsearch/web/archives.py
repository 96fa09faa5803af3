"""Fetches the Python that a game does without. sitebuild/site_modules.py says what is where."""

import asyncio

from wordsearch.core.archives import SHARED, add_archive
from wordsearch.web.dom import window
from wordsearch.web.site_files import fetch

_WITH_COMPILED_CODE = ("uharfbuzz",)

_loading: dict[str, asyncio.Future[None]] = {}
_loaded: set[str] = set()


def has_archive(name: str) -> bool:
    return {SHARED, name} <= _loaded


async def load_archive(name: str) -> None:
    """Fetch an archive unless it is here, so that its modules can be imported."""
    for each in (SHARED, name):
        if each not in _loading:
            _loading[each] = asyncio.ensure_future(_load(each))
    # It goes on for other tasks if this one is dropped.
    await asyncio.shield(asyncio.gather(_loading[SHARED], _loading[name]))


async def _load(name: str) -> None:
    try:
        packed = await fetch(f"runtime/on-demand/{name}.zip.z")
        inflated = packed.stream().pipeThrough(window.DecompressionStream.new("deflate"))
        with open(f"{name}.zip", "wb") as archive:
            (await window.Response.new(inflated).arrayBuffer()).to_file(archive)
        add_archive(await _unpack(archive.name) if name in _WITH_COMPILED_CODE else archive.name)
        _loaded.add(name)
    finally:
        if name not in _loaded:
            del _loading[name]  # so that the next task tries again


async def _unpack(archive: str) -> str:
    await load_archive(SHARED)
    from wordsearch.web.compiled_libraries import unpack

    return await unpack(archive)
