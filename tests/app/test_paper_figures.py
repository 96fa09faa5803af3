import asyncio
import io
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.app.tab import Host
from tests.helpers import puzzle_of
from wordsearch.app.paper_figures import zip_of
from wordsearch.core.jobs import finish, stage
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper.page_setup import PageSetup
from wordsearch.paper.refusals import TooManyFigures

[HANDOUT] = finish(prepare_handouts([puzzle_of("/".join(["CAT" * 5] * 15), "cat", title="Cats")]))


class WatchedHost(Host):
    def __init__(self):
        self.progress = []

    async def run(self, job, start=0, end=1):
        self.progress += stage(job, start, end)


def test_the_page_s_zip_has_each_figure_as_png_too_and_shows_steady_progress():
    host = WatchedHost()
    archive = ZipFile(io.BytesIO(asyncio.run(zip_of(host, [HANDOUT] * 2, PageSetup(), None))))
    names = [name for name in archive.namelist() if name.startswith("png/")]
    assert names[:2] == ["png/puzzles/001-Cats.png", "png/keys/001-Cats-key.png"]
    images = [Image.open(archive.open(name)) for name in names]
    assert [image.convert("L").size for image in images] == [(1843, 1843)] * 4  # 156 mm
    assert host.progress == sorted(host.progress)
    assert 0.99 < host.progress[-1] < 1


def test_more_than_memory_can_hold_is_refused_before_anything_is_drawn():
    host = WatchedHost()
    with pytest.raises(TooManyFigures, match="450,000 cells"):
        asyncio.run(zip_of(host, [HANDOUT] * 2_000, PageSetup(), None))
    assert host.progress == []
