"""Things that the tests of the page "Your code" do."""

import asyncio

from tests.app.tab import Device, Sandbox, Tab
from wordsearch.app.effects import Announce, Focus
from wordsearch.app.events import Paste
from wordsearch.app.markup import walk
from wordsearch.app.pages.code.page import PAGE
from wordsearch.app.sandbox import Answer
from wordsearch.content import code_samples
from wordsearch.student import wire
from wordsearch.student.requests import Request

NEVER = None  # as an answer: the sandbox goes on working
_KNOWN = {}  # the same code gives the same answer, so each is worked out once


class KnownSandbox(Sandbox):
    """Notes each request's kind. `answers` holds, by kind, one to give at once or to wait for."""

    def __init__(self, **answers):
        self.answers, self.asked, self.starts = answers, [], 0

    async def start(self):
        self.starts += 1

    async def ask(self, request, seconds):
        kind = type(wire.read(request, Request)).__name__
        self.asked.append(kind)
        if kind in self.answers:
            return self.answers[kind] or await asyncio.Future()
        if request not in _KNOWN:
            _KNOWN[request] = await super().ask(request, seconds)
        return _KNOWN[request]


def answer_of(value):
    return Answer(wire.write(value))


def opened(code=None, grid=None, words=None, **answers):
    device = Device()
    device.sandbox = KnownSandbox(**answers)
    tab = Tab(PAGE, "#/code", device)
    if code is not None:
        paste(tab, code)
    for box, text in (("#grid", grid), ("#words", words)):
        if text is not None:
            tab.fill(box, text.replace("/", "\n"))
    return tab


def ran(code=None, grid=None, words=None, **answers):
    """Run and check, with the slow count of work left out."""
    tab = opened(code, grid, words, **{"Measure": answer_of(())} | answers)
    tab.click("#run")
    return tab


def paste(tab, text, at=0):
    """Paste into the editor as a browser would, at the caret or over what the page selects."""
    before, tab.effects = tab.value("#code"), []
    tab.send("#code", "paste", Paste(text))
    is_all_selected = Focus("code", select_all=True) in tab.effects
    tab.fill("#code", text if is_all_selected else before[:at] + text + before[at:])


def choose(tab, name):
    number = next(n for n, sample in enumerate(code_samples()) if sample.name.startswith(name))
    tab.fill("#sample", str(number))
    return code_samples()[number]


def marked_lines(tab):
    return tab.find("#code").widget


def headline(tab):
    return next(node for _, node in walk(tab.find("#verdict")) if node.name == "h2").children[0]


def said(tab):
    return tab.last(Announce).text


def narrations(tab):
    """Step from the first step to the last, and give each sentence."""
    tab.click("#first")
    sentences = [tab.text("#narration")]
    for _ in range(tab.state.recording.step_count - 1):
        tab.click("#next")
        sentences.append(tab.text("#narration"))
    return [sentence.replace("\xa0", " ") for sentence in sentences]
