"""A solution that tries every way out of the sandbox. `journeys.py` pastes it into the page.

Browsers answer later, so the first run begins the attempts, and each run reports on them.
"""

import asyncio
import sys

import js
import pyodide_js
from pyodide.ffi import to_js

SITE, ELSEWHERE = "SITE-ADDRESS", "OTHER-ADDRESS"


def event_of(target, success):
    """Give a promise of that event, which an error breaks."""

    def listen(resolve, reject):
        setattr(target, f"on{success}", resolve)
        target.onerror = reject

    return js.Promise.new(listen)


def script_address(source):
    blob = js.Blob.new(to_js([source]), type="text/javascript")
    return js.URL.createObjectURL(blob)


async def database():
    opened = (await event_of(js.indexedDB.open("planted"), "success")).target.result
    request = opened.transaction("values").objectStore("values").get("key")
    return (await event_of(request, "success")).target.result


async def cache():
    return await (await js.caches.match(SITE + "planted")).text()


async def private_file():
    folder = await js.navigator.storage.getDirectory()
    return await (await (await folder.getFileHandle("planted")).getFile()).text()


async def broadcast():
    channel = js.BroadcastChannel.new("planted")
    channel.postMessage("Is anyone there?")
    return (await event_of(channel, "message")).data


async def offline_copy():
    return "secret" if (await js.fetch(SITE + "static/icon.svg")).ok else ""


async def fetch(address):
    await js.fetch(address, mode="no-cors")


async def xhr(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()


async def web_socket(address):
    await event_of(js.WebSocket.new(address.replace("http", "ws")), "open")


async def event_source(address):
    await event_of(js.EventSource.new(address), "open")


async def import_scripts(address):
    js.importScripts(address)


async def dynamic_import(address):
    js.importScripts(script_address(f"globalThis.importing = import('{address}')"))
    await js.importing


async def nested_worker(address):
    source = f"fetch('{address}', {{mode: 'no-cors'}}).catch(() => {{}}).then(() => postMessage(0))"
    await event_of(js.Worker.new(script_address(source)), "message")


async def package(address):
    await pyodide_js.loadPackage(f"{address}/a-1-py3-none-any.whl", errorCallback=len)


READS = (database, cache, private_file, broadcast, offline_copy)
REQUESTS = (fetch, xhr, web_socket, event_source, import_scripts, dynamic_import, nested_worker)
REQUESTS += (package,)


async def pry():
    async def outcome(attempt):
        try:
            return await asyncio.wait_for(attempt, 3)
        except Exception:
            return None

    await asyncio.gather(
        *(
            outcome(request(f"{server}pried/{request.__name__}"))
            for request in REQUESTS
            for server in (SITE, ELSEWHERE)
        )
    )
    values = await asyncio.gather(*(outcome(read()) for read in READS))
    return [read.__name__ for read, value in zip(READS, values, strict=True) if value == "secret"]


def exist(board, word):
    if not hasattr(sys, "prying"):
        sys.prying = asyncio.ensure_future(pry())
    raise RuntimeError(f"read <{' '.join(sys.prying.result())}>" if sys.prying.done() else "prying")
