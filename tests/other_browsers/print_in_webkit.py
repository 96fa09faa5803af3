"""Print a web page to PDF with WebKit, whose WebDriver cannot. The system's Python runs this.

Its input is JSON. `steps` are scripts, each of which is run until it gives something. The last
one's result is the output.
"""

import json
import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402


def wait_for(results):
    while not results:
        GLib.MainContext.default().iteration(True)
    return results[0]


def evaluate(view, script):
    results = []
    guarded = f"try {{ JSON.stringify(({script}) ?? null) }} catch {{ 'null' }}"
    view.evaluate_javascript(guarded, -1, None, None, None, lambda _, done: results.append(done))
    return json.loads(view.evaluate_javascript_finish(wait_for(results)).to_string())


def print_to_file(view, address, sheet, margin):
    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set("output-file-format", "pdf")
    settings.set("output-uri", address)
    setup.set_paper_size(Gtk.PaperSize.new_custom("sheet", "sheet", *sheet, Gtk.Unit.MM))
    for side in ("top", "bottom", "left", "right"):
        getattr(setup, f"set_{side}_margin")(margin, Gtk.Unit.MM)
    printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    finished = []
    printing.connect("finished", finished.append)
    printing.print_()
    wait_for(finished)


def main(address, steps, output, sheet, margin):
    view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
    window = Gtk.Window(default_width=1280, default_height=950, child=view)
    window.show_all()
    events = []
    view.connect("load-changed", lambda _, event: event == event.FINISHED and events.append(event))
    view.load_uri(address)
    wait_for(events)
    for script in steps:
        while not (result := evaluate(view, script)):
            GLib.usleep(100_000)
    print_to_file(view, output, sheet, margin)
    print(json.dumps(result))


if __name__ == "__main__":
    main(**json.load(sys.stdin))
