// Keeps one whole release for use offline. The build fills in each file's hash.
// Files are stored by hash, so a new release downloads only what has changed.
const FILES = {};
const ON_FIRST_USE = /^(runtime\/tesseract\/|data\/english|NOTICES)/;
const scope = new URL("./", location);
const opened = caches.open(`wordsearch ${scope.pathname}`);
const keyOf = (name) => new URL(`${name}?${FILES[name]}`, scope).href;

async function download(name) {
  // The browser's own cache comes first, since the page has just loaded most of these.
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(new URL(name === "index.html" ? "./" : name, scope), { cache });
    const body = await response.arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    const digits = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (digits.startsWith(FILES[name])) {
      const type = name.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
      return new Response(body, { headers: { "Content-Type": type } });
    }
  }
  throw new Error(`${name} belongs to another release`);
}

async function obtain(name, mustKeep) {
  const cache = await opened;
  const kept = await cache.match(keyOf(name));
  if (kept) return kept;
  const response = await download(name);
  await cache.put(keyOf(name), response.clone()).catch((error) => mustKeep && Promise.reject(error));
  return response;
}

// If any file fails, so does the installation, and the old release stays.
addEventListener("install", (event) => event.waitUntil((async () => {
  const used = new Set((await (await opened).keys()).map(({ url }) => url.split("?")[0]));
  const names = Object.keys(FILES).filter((name) => !ON_FIRST_USE.test(name) || used.has(new URL(name, scope).href));
  await Promise.all(names.map((name) => obtain(name, true)));
})()));

// A new release waits until no page of the old one is open, or the only one is just starting.
addEventListener("message", (event) => event.waitUntil((async () => {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length < 2;
  event.source.postMessage(isAlone);
  if (isAlone) skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  const [cache, wanted] = [await opened, new Set(Object.keys(FILES).map(keyOf))];
  for (const { url } of await cache.keys()) {
    if (!wanted.has(url) && !registration.installing) await cache.delete(url);
  }
  await clients.claim();
})()));

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const name = url.pathname.slice(scope.pathname.length) || "index.html";
  if (event.request.method === "GET" && url.href.startsWith(scope) && Object.hasOwn(FILES, name)) {
    event.respondWith(obtain(name));
  }
});
