// What must happen before Python runs: show the page, load the runtime, and explain a failure.
// Its syntax is that of 2019, so that a browser too old for the site can read it and say so.
"use strict";
(async () => {
  if (window.pageIsWorded) await window.pageIsWorded; // static/language.js is replacing the body
  const html = document.documentElement;
  const loading = document.getElementById("loading");
  const isReady = () => html.hasAttribute("data-ready");
  const constants = document.getElementById("constants");
  const sentences = constants && JSON.parse(constants.textContent).sentences;

  function fail(message) {
    if (isReady()) return;
    if (loading) loading.hidden = true;
    Object.assign(document.getElementById("trouble"), { textContent: message, hidden: false });
  }

  const cannotLoad = () => fail(sentences.cannotLoad);

  // Scripts that a full link never needs. They are fetched together, and run in order.
  function runOnce(...names) {
    for (const src of names.map((name) => `static/${name}.js`)) {
      if (document.querySelector(`script[src="${src}"]`)) continue;
      document.head.append(Object.assign(document.createElement("script"), { src, async: false }));
    }
  }

  // Only the page in view is in the document; the others wait here, with what was typed in them.
  const door = document.querySelector("main > [data-page]");
  const pages = new Map([["home", door]]);
  const isDoorAddress = () => /^(#\/?)?$/.test(location.hash);
  const isDailyAddress = (address) => /^#\/play\/[a-z]{3}/.test(address);
  const isGameAddress = (address) => /^#\/play\/v\d/.test(address);
  const isPlainAddress = () => /^(#\/\w*\/?)?$/.test(location.hash);
  function showPage() {
    const [, asked] = location.hash.match(/^#\/([a-z]+)/) || [];
    const name = document.getElementById(`page-${asked}`) ? asked : "home";
    document.getElementById("no-such-page").hidden = name !== "home" || isDoorAddress();
    if (name === "home") runOnce("daily_titles", "door");
    if (isDailyAddress(location.hash) && !isReady()) runOnce("daily_titles", "title_page");
    if (!pages.has(name)) {
      const template = document.getElementById(`page-${name}`);
      pages.set(name, document.importNode(template.content.firstElementChild, true));
      if (!isReady() && isPlainAddress()) {
        showDraft(name, pages.get(name));
        showTyped(name, pages.get(name));
      }
    }
    const [shown, page] = [document.querySelector("main > [data-page]"), pages.get(name)];
    if (shown !== page) {
      if (shown) shown.remove();
      document.querySelector("main").append(page);
      if (shown) scrollTo(0, 0);
    }
    const inMenu = name === "code" ? "learn" : name; // Your code is the second half of Learn
    for (const link of document.querySelectorAll(".masthead nav a")) {
      link.ariaCurrent = link.hash === `#/${inMenu}` ? "page" : null;
    }
    document.title = `${page.dataset.title} · wordsearch`;
    dispatchEvent(new Event("page-shown"));
  }

  // A frame has no menu, and no Back button of its own. From Play and the front door this leads to
  // where the frame began, and from any other page to the game that was last open.
  function offerWayBack() {
    const link = document.getElementById("way-back");
    const here = () => location.hash || "#/";
    // Browsers often refuse a frame any storage, but its name outlasts a reload.
    const prefix = "wordsearch:";
    const mayRename = !window.name || window.name.startsWith(prefix); // links may target a given name
    const isReturn = performance.getEntriesByType("navigation").some(({ type }) => ["reload", "back_forward"].includes(type));
    const ways = mayRename && isReturn ? JSON.parse(window.name.slice(prefix.length) || "{}") : {};
    function show() {
      if (mayRename) window.name = prefix + JSON.stringify(ways);
      link.hidden = !ways.first || here() === ways.first;
      if (!link.hidden) link.href = /^#\/(play|$)/.test(here()) ? ways.first : ways.lastGame || ways.first;
    }
    addEventListener("hashchange", ({ oldURL }) => {
      const left = new URL(oldURL).hash || "#/";
      if (!isDailyAddress(left)) { // which only leads on to its game
        ways.first = ways.first || left;
        if (left.startsWith("#/play/")) ways.lastGame = left;
      }
      show();
    });
    show();
  }

  // So that what is typed while Python loads adds to the saved draft, and does not replace it.
  function showDraft(name, page) {
    try {
      const stored = (key) => JSON.parse(localStorage.getItem(`wordsearch:${key}`));
      const [, id] = String(history.state).match(/^puzzle:(.+)/) || [];
      const open = id ? { id } : stored(`open:${name}`);
      const { draft } = open.id ? stored(`puzzle:${open.id}`) : open;
      for (const box of page.querySelectorAll("[data-field]")) {
        const value = draft[box.dataset.field];
        if (value !== undefined) box[box.type === "checkbox" ? "checked" : "value"] = value;
      }
    } catch {
      // There is no draft, or storage is blocked.
    }
  }

  // Python saves nothing until it is up, and a slow start is just when people reload.
  const typedKey = (name, box) => `wordsearch:typed:${name}:${box.id}`;
  function withTabStorage(use) {
    try {
      use(sessionStorage);
    } catch {
      // Storage is blocked or full.
    }
  }
  function showTyped(name, page) {
    withTabStorage((storage) => {
      for (const box of page.querySelectorAll("textarea")) {
        const text = storage.getItem(typedKey(name, box));
        if (text === null) continue;
        box.value = text;
        box.setAttribute("data-typed", "");
      }
    });
  }
  addEventListener("input", ({ target }) => {
    if (isReady()) return;
    target.setAttribute("data-typed", "");
    if (!isPlainAddress() || !target.matches("textarea")) return;
    const { page } = target.closest("[data-page]").dataset;
    withTabStorage((storage) => storage.setItem(typedKey(page, target), target.value));
  });
  addEventListener("python-ready", () => withTabStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith("wordsearch:typed:")) storage.removeItem(key);
  }));

  // As it starts, PyScript opens a database for packages and a channel for workers. Browsers refuse
  // those where site data is blocked, and we use neither, so it gets stand-ins until Python is up.
  function startWithoutSiteData() {
    function succeed(result) {
      const request = { result };
      queueMicrotask(() => request.onsuccess({ target: request }));
      return request;
    }
    const store = { getAllKeys: () => succeed([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    const standIns = { indexedDB: { open: () => succeed(database) }, BroadcastChannel: class {} };
    for (const [name, value] of Object.entries(standIns)) {
      const original = Object.getOwnPropertyDescriptor(window, name);
      Object.defineProperty(window, name, { value, configurable: true });
      if (original) addEventListener("python-ready", () => Object.defineProperty(window, name, original));
    }
  }

  // The runtime's files are fetched here, all at once, and handed over when the runtime asks for them.
  // That also gives true progress, and catches failures that the runtime would only log.
  function fetchRuntime({ sizes, sizesByPage, modules }) {
    // A linked game needs no more Python than every visit gets.
    const { page } = document.querySelector("main > [data-page]").dataset;
    if (!isGameAddress(location.hash)) Object.assign(sizes, sizesByPage[page]);
    loading.hidden = false;
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    const bar = loading.querySelector("progress");
    async function track(response) {
      if (!response.ok) throw new Error(response.statusText);
      if (navigator.serviceWorker && navigator.serviceWorker.controller) return; // all is on the device
      const reader = response.clone().body.getReader();
      for (let part; !(part = await reader.read()).done; ) {
        bar.value += (0.9 * part.value.length) / total;
      }
    }
    // A zip is served as NAME.zip.z, compressed whole. Some hosts do not know WebAssembly's type.
    function usable(address, response) {
      if (address.endsWith(".zip")) return new Response(response.body.pipeThrough(new DecompressionStream("deflate")));
      const type = "application/wasm";
      const isFine = !address.endsWith(".wasm") || response.headers.get("Content-Type") === type;
      return isFine ? response : new Response(response.body, { headers: { "Content-Type": type } });
    }
    const downloads = Object.keys(sizes).map((path) => [path, fetch(path)]);
    Promise.all(downloads.map(([, response]) => response.then(track)))
      .then(() => setTimeout(cannotLoad, 60000), cannotLoad);
    const early = new Map(downloads.map(([path, response]) => [new URL(path, location).href, response]));
    const plainFetch = fetch.bind(window);
    window.fetch = (url, options) => {
      const address = new URL(url, location).href;
      const served = address.replace(/\.zip$/, ".zip.z");
      const response = early.has(served) ? early.get(served).then((each) => usable(address, each)) : plainFetch(url, options);
      early.delete(served);
      if (!isReady() && address.includes("/runtime/")) response.then(({ ok }) => ok || cannotLoad(), cannotLoad);
      return response;
    };
    const preload = (href) => Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(...modules.map(preload));
  }

  function startRuntime() {
    addEventListener("unhandledrejection", cannotLoad);
    addEventListener("error", ({ filename }) => filename.includes("/runtime/") && cannotLoad());
    addEventListener("py:done", cannotLoad, true);
    addEventListener("python-ready", () => { loading.hidden = false; }); // for a page's own waits
    startWithoutSiteData();
    // Given this, Pyodide runs each task on a stack of its own. We never suspend Python, and
    // Chromium's heap profiler, which some sessions have on, crashes the tab on such a stack.
    delete WebAssembly.Suspending;
    document.head.append(Object.assign(document.createElement("script"), {
      type: "module", src: "runtime/pyscript/core.js", onerror: cannotLoad,
    }));
  }

  // A waiting release takes over now, before anything has begun, if this is the only page open.
  async function takeNewRelease() {
    const { serviceWorker } = navigator;
    const waiting = serviceWorker.controller && (await serviceWorker.getRegistration()).waiting;
    if (!waiting) return;
    await new Promise((carryOn) => {
      serviceWorker.onmessage = ({ data: hasSwitched }) => hasSwitched ? location.reload() : carryOn();
      waiting.postMessage("starting");
      setTimeout(carryOn, 2000);
    });
  }

  async function keepOffline() {
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      // What was used before the worker took charge is to be kept too.
      for (const { name } of performance.getEntriesByType("resource")) fetch(name).catch(() => {});
    });
    // If the connection drops, the worker is not installed. Once it is, this does nothing.
    const register = () => navigator.serviceWorker.register("sw.js").catch(() => {});
    for (const chance of ["online", "page-shown"]) addEventListener(chance, register);
    await register();
  }

  // These came last, of all that we need, to Safari, Chrome and Firefox in turn.
  const isRecentEnough = () => "DecompressionStream" in window
    && CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("zoom", "1");

  if (door && !isDoorAddress()) door.remove();
  html.classList.add("booted");
  html.classList.toggle("embedded", top !== window);
  if (top !== window && door) offerWayBack();
  const settings = document.getElementById("runtime");
  const runtime = settings && JSON.parse(settings.textContent);
  if (!runtime) {
    // The other sentences come from the build.
    fail("This is a checkout that has not been built. Run “make serve” in it, and open the address that it prints.");
  } else if (location.protocol === "file:") {
    fail(sentences.openedAsFile);
  } else if (!isRecentEnough()) {
    fail(sentences.browserTooOld.replace("{browsers}", runtime.browsers));
  } else if (!window.WebAssembly) {
    fail(sentences.noWebAssembly);
  } else {
    addEventListener("hashchange", showPage);
    showPage();
    // Without HTTPS, or in a private window, there are no service workers and the site is online only.
    // A linked puzzle is painted first, with the connection and the processor to itself.
    Promise.allSettled([window.earlyBoard, takeNewRelease()]).then(() => {
      fetchRuntime(runtime);
      startRuntime();
    });
    addEventListener("pages-fetched", () => keepOffline().catch(() => {}));
  }
})();
