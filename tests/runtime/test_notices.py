import pytest

from wordsearch.core.built_site import built_site

# Words from each licence's text, which no mere mention of its name would hold.
WORDS_OF = {
    "CPython": "PSF hereby grants Licensee a nonexclusive, royalty-free, world-wide license",
    "Pyodide": "This Source Code Form is subject to the terms of the Mozilla Public License",
    "PyScript": "Grant of Patent License",
    "Leptonica": "Copyright (C) 2001 Leptonica. All rights reserved.",
    "libjpeg": "this software is based in part on the work of the Independent JPEG Group",
    "libpng": "PNG Reference Library License version 2",
    "libtiff": "IN NO EVENT SHALL SAM LEFFLER OR SILICON GRAPHICS BE LIABLE",
    "libwebp": "Neither the name of the copyright holder nor the names of its contributors",
    "fpdf2": "This version of the GNU Lesser General Public License incorporates",
    "the GPL, on which the LGPL builds": "The GNU General Public License is a free, copyleft",
    "fontTools": "Copyright (c) 2017 Just van Rossum",
    "HarfBuzz": "Permission is hereby granted, without written agreement and without license",
    "CodeMirror": "by Marijn Haverbeke <marijn@haverbeke.berlin> and others",
    "zlib": "Altered source versions must be plainly marked as such",
}


@pytest.mark.parametrize("work", WORDS_OF)
def test_the_site_carries_the_licence_text_of(work):
    notices = " ".join((built_site() / "NOTICES.txt").read_text("utf-8").split())
    assert WORDS_OF[work] in notices
