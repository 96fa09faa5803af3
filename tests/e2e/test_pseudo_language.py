"""On a narrow phone, no text of any page is untranslated or cut off."""

import pytest

from sitebuild.translations import read_translations
from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE
from tests.languages.pseudo import CODE, pseudo_translations, put_into_site
from tests.languages.tour import Tour

NARROW = {**PHONE, "reduced_motion": "reduce"}


def test_every_page_in_a_longer_language(visit, host):
    translations = pseudo_translations()
    put_into_site(host.folder, translations)
    page = visit(host.address, locale=CODE, **NARROW)
    tour = Tour(page, host.address, translations)
    faults = {
        f"{kind}: {text}": stop
        for stop in tour.stops()
        for kind, texts in tour.inspect().items()
        for text in texts
    }
    assert faults == {}


@pytest.mark.exhaustive
def test_every_page_mirrored(visit, site):
    page = visit(locale="ar", **NARROW)
    tour = Tour(page, site, read_translations("ar"))
    for stop in tour.stops():
        assert tour.inspect()["clipped"] == [], stop
        if stop.endswith(("first", "begun")):
            check_accessible(page)


def test_the_inspection_notices_each_kind_of_fault(new_page):
    page = new_page(**NARROW, locale=CODE)
    page.set_content("""
        <p id="plain">Forgotten</p> <p id="fine">Tráánsláátééd “word”</p>
        <a id="label" href="#" aria-label="Missed">×</a>
        <p id="hidden" style="width: 20px; overflow: hidden">Nóóóóóóó</p>
        <p id="broken" style="width: 30px; overflow-wrap: break-word">Nóóóóóóó</p>
        <button id="tight" style="width: 20px">Nóóóóóóó</button>
        <select id="menu" style="width: 30px"><option>Nóóóóóóó</select>""")
    found = Tour(page, "", None).inspect()
    assert [text.split(": ")[-1] for text in found["untranslated"]] == ["Forgotten", "Missed"]
    assert [text.split()[0] for text in found["clipped"]] == ["hidden", "broken", "tight", "menu"]
