// Keeps one whole release for use offline. The build fills in each file's hash.
// Files are stored by hash, so a new release downloads only what has changed. Which release is in
// use is one stored list, so switching is a single write, whichever worker the browser is running.
const FILES = {};
const ON_FIRST_USE = /^(runtime\/tesseract\/|runtime\/on-demand\/(editor|pypdf|mammoth|openpyxl|uharfbuzz|fpdf2|fonttools|sandbox|(fonts|models)\/.+)|data\/(english|glossary|pictures\/.+)|languages\/[a-z]+\/|static\/preview)/;
const scope = new URL("./", location).href;
const IN_USE = `${scope}?in-use`;
const opened = caches.open(`wordsearch ${scope}`);
const keyOf = (name, files) => `${scope}${name}?${files[name]}`;
const filesInUse = async () => (await (await opened).match(IN_USE))?.json() ?? FILES;
const useThisRelease = async () => (await opened).put(IN_USE, new Response(JSON.stringify(FILES)));

async function download(name, hash) {
  // The browser's own cache comes first, since the page has just loaded most of these.
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(name === "index.html" ? scope : scope + name, { cache });
    const body = await response.arrayBuffer();
    const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(hash)) {
      const type = name.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
      return new Response(body, { headers: { "Content-Type": type } });
    }
  }
  throw new Error(`${name} belongs to another release`);
}

async function obtain(name, files, mustKeep) {
  const [cache, key] = [await opened, keyOf(name, files)];
  const kept = await cache.match(key);
  if (kept) return kept;
  const response = await download(name, files[name]);
  await cache.put(key, response.clone()).catch((error) => mustKeep && Promise.reject(error));
  return response;
}

// So that a language's themes are there offline, even if no page has asked for them yet.
async function keepWhole(folder) {
  const files = await filesInUse();
  await Promise.allSettled(Object.keys(files).filter((name) => name.startsWith(folder)).map((name) => obtain(name, files)));
}

// If any file fails, so does the installation, and the old release stays.
addEventListener("install", (event) => event.waitUntil((async () => {
  // A part that has been used is kept whole, even if its files have new names in this release.
  const kept = await (await opened).keys();
  const wasUsed = (part) => kept.some(({ url }) => url.startsWith(scope + part));
  const names = Object.keys(FILES).filter((name) => !ON_FIRST_USE.test(name) || wasUsed(name.match(ON_FIRST_USE)[0]));
  await Promise.all(names.map((name) => obtain(name, FILES, true)));
})()));

// A page that is just starting asks a waiting release to take over. It does if no other is open.
addEventListener("message", (event) => event.waitUntil((async () => {
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  const switches = pages.length < 2 && JSON.stringify(await filesInUse()) !== JSON.stringify(FILES);
  if (switches) await useThisRelease();
  event.source.postMessage(switches);
})()));

// This comes only once no page of an older release is open.
addEventListener("activate", (event) => event.waitUntil((async () => {
  await useThisRelease();
  const [cache, wanted] = [await opened, new Set([IN_USE, ...Object.keys(FILES).map((name) => keyOf(name, FILES))])];
  for (const { url } of await cache.keys()) {
    if (!wanted.has(url) && !registration.installing) await cache.delete(url);
  }
  await clients.claim();
})()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  const [, languageFolder] = name.match(/^(languages\/[a-z]+\/)body\.html$/) ?? [];
  if (languageFolder) event.waitUntil(keepWhole(languageFolder));
  event.respondWith(filesInUse().then((files) => Object.hasOwn(files, name) ? obtain(name, files) : fetch(request)));
});
