// Shows a Play link's puzzle while Python loads, and takes down the words marked meanwhile.
// It mirrors formats/link.py and the Play page's markup; the golden links hold it to both.
"use strict";
window.earlyMarks = [];
let takeDown = () => {};
addEventListener("page-shown", () => {
  earlyMarks.length = 0; // they belong to the link before
  if (document.documentElement.hasAttribute("data-ready")) return;
  takeDown();
  window.earlyBoard = showEarly().catch(() => {});
});

async function readLink(hash) {
  const escaped = hash.match(/^#\/play\/v1\/([A-Za-z0-9]{1,20000})$/)[1];
  const base64 = escaped.replace(/z([abc])/g, (_, letter) => ({ a: "z", b: "+", c: "/" })[letter]);
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt());
  let crc = -1;
  for (const byte of bytes.subarray(4)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 && 0xedb88320);
  }
  if (~crc !== new DataView(bytes.buffer).getInt32(0)) throw new Error("damaged");
  const inflated = new Blob([bytes.subarray(4)]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const text = await new Response(inflated).text();
  if (text.length > 50_000) throw new Error("left to Python");
  return Object.fromEntries(text.split("\x1e").map((field) => [field[0], field.slice(1).split("\x1f")]));
}

async function showEarly() {
  const { hash } = location;
  const { maxWords } = JSON.parse(document.getElementById("constants").textContent);
  const { g, G, c, w: words, q: clues = [], t = [], r: [rule] = ["eight"], o: off = [] } = await readLink(hash);
  const cells = G ?? [...g[0]].map((cell) => cell.trim());
  const [cols, rows, bends] = [Number(c), cells.length / c, rule === "snake" || rule === "boggle"];
  const isPythons = () => location.hash !== hash || document.documentElement.hasAttribute("data-ready");
  if (isPythons() || cells.length > 1300 || rows % 1 || words.length > maxWords) return;

  const find = (selector) => document.querySelector(selector);
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const [board, field] = [find("#board"), find(".field")];
  const count = (pattern) => cells.join("").match(pattern)?.length ?? 0;
  const mirrored = 2 * count(/(?=\p{L})[\u0590-\u08ff]/gu) > count(/\p{L}/gu);
  const isTile = (cell) => cell.length > 1 && [...new Intl.Segmenter().segment(cell)].length > 1;
  board.dir = mirrored ? "rtl" : "ltr";
  board.style.setProperty("--rows", rows);
  board.style.setProperty("--cols", cols);
  find(".field svg").setAttribute("viewBox", `0 0 ${cols} ${rows}`);
  for (let start = 0; start < cells.length; start += cols) {
    const row = cells.slice(start, start + cols).map((cell) => make("div", { role: "gridcell", className: isTile(cell) ? "tile" : "" }, cell));
    find("[role=grid]").append(make("div", { role: "row" }, ...row));
  }
  for (const [n, word] of off.includes("l") ? [] : words.entries()) {
    const label = [...(clues[n] ? [make("b", {}, `${n + 1}. `)] : []), make("bdi", {}, clues[n] || word)];
    find("#goals").append(make("li", { className: clues[n] ? "clue" : "" }, ...(off.includes("h") ? label : [make("button", {}, ...label)])));
  }
  find("#title").textContent = t[0] || "Word search";
  find("#count").textContent = `0 of ${words.length}`;
  [find("#hint").hidden, find("#solve").hidden] = [off.includes("h"), off.includes("s")];
  Object.assign(find("#game").dataset, { rule, list: !off.includes("l"), large: Math.max(rows, cols) > 15 });
  const [game, filled] = [find("#game"), document.querySelectorAll("[role=grid], #goals, g.words")];
  const listening = new AbortController();
  const on = (kind, handler) => field.addEventListener(kind, handler, { signal: listening.signal });
  game.hidden = false;
  takeDown = () => {
    listening.abort();
    game.hidden = true;
    for (const part of filled) part.replaceChildren();
  };

  // Python judges these later. Until then, only those that plainly spell a word stay drawn.
  const plain = (text) => text.normalize("NFD").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
  const spells = (path) => words.some((word) => plain(word) === plain(path.map((cell) => cells[cell]).join("")));
  let [path, line, pressed] = [[], null, false];
  function reach({ clientX, clientY }) {
    const box = field.getBoundingClientRect();
    const [x, y] = [mirrored ? box.right - clientX : clientX - box.left, clientY - box.top].map((d) => d * cols / box.width);
    if (x < 0 || y < 0 || x >= cols || y >= rows || (pressed && bends && Math.hypot(x % 1 - 0.5, y % 1 - 0.5) > 0.45)) return;
    const [cell, first = cell] = [Math.floor(y) * cols + Math.floor(x), path[0]];
    const [down, across] = [Math.floor(y) - Math.floor(first / cols), Math.floor(x) - first % cols];
    const steps = Math.max(Math.abs(down), Math.abs(across));
    if (bends) path = path.includes(cell) ? path.slice(0, path.indexOf(cell) + 1) : [...path, cell];
    else if (down % steps || across % steps) path = pressed ? path : [cell];
    else path = Array.from({ length: steps + 1 }, (_, n) => first + n * (cell - first) / (steps || 1));
    line ??= find("g.words").appendChild(document.createElementNS("http://www.w3.org/2000/svg", "polyline"));
    line.setAttribute("class", "early");
    const point = (at) => `${Math.abs((mirrored ? cols : 0) - at % cols - 0.5)},${Math.floor(at / cols) + 0.5}`;
    line.setAttribute("points", [path[0], ...path].map(point).join(" "));
  }
  on("pointerdown", (event) => {
    if (isPythons()) return;
    field.setPointerCapture(event.pointerId);
    reach(event);
    pressed = true;
  });
  on("pointermove", (event) => pressed && reach(event));
  on("pointerup", () => {
    if (!pressed) return;
    pressed = false;
    earlyMarks.push(path);
    dispatchEvent(new Event("early-mark"));
    const isWord = spells(path) || spells([...path].reverse());
    const goesOn = words.some((word) => plain(word).startsWith(plain(path.map((cell) => cells[cell]).join(""))));
    if (!isWord && !isPythons() && (path.length < 2 || (bends && goesOn))) return;
    if (!isWord || isPythons()) line?.remove();
    [path, line] = [[], null];
  });
  // A hidden tab paints nothing, hence the limit.
  await new Promise((painted) => [requestAnimationFrame(() => setTimeout(painted)), setTimeout(painted, 100)]);
}
