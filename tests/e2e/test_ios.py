"""WebAssembly's garbage collection has crashed tabs on iPhones and iPads.

Pyodide tries it in small modules of their own, and must leave them alone there. Version 314.0.8
does not.
"""

import pytest

from tests.e2e.steps import wait_for_python

pytestmark = pytest.mark.exhaustive

IPHONE = {"userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Safari/604.1"}
MAC = {"userAgent": "Mozilla/5.0 (Macintosh) Safari/605.1.15", "platform": "MacIntel"}
IPAD = MAC | {"maxTouchPoints": 5}  # it calls itself a Mac

NOTE_SMALL_MODULES = """
window.smallModules = [];
function note(bytes) {
    if (bytes.byteLength < 10_000) smallModules.push([...new Uint8Array(bytes)]);
}
for (const name of ["Module", "compile", "instantiate"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: (target, self, given) => (note(given[0]), Reflect.apply(target, self, given)),
        construct: (target, given) => (note(given[0]), Reflect.construct(target, given)),
    });
}
"""
REF_TEST = b"\xfb\x14"  # the garbage collection instruction that those modules exist for


@pytest.mark.parametrize(
    ("navigator", "uses_it"),
    [(IPHONE, False), (IPAD, False), (MAC, True)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_python_starts_without_garbage_collection_on_ios(new_page, site, navigator, uses_it):
    page = new_page()
    for name, value in navigator.items():
        page.add_init_script(f"Object.defineProperty(navigator, {name!r}, {{value: {value!r}}})")
    page.add_init_script(NOTE_SMALL_MODULES)
    page.goto(site + "#/solve")
    wait_for_python(page)
    assert any(REF_TEST in bytes(module) for module in page.evaluate("smallModules")) == uses_it
