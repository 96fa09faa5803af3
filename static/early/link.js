// Reads the puzzle in a Play link. It mirrors formats/link*.py; the golden links hold it to that.
"use strict";

/** The puzzle in a link. This throws if the link is damaged or large: Python deals with those. */
async function readPlayLink(link, constants) {
  const fields = await unpackLink(link);
  const cells = fields.G ?? [...fields.g[0]].map((cell) => cell.trim());
  const cols = Number(fields.c[0]);
  const rows = cells.length / cols;
  if (!Number.isInteger(rows) || cells.length > constants.maxCells || fields.w.length > constants.maxWords) {
    throw new Error("left to Python");
  }
  const rule = fields.r?.[0] ?? "eight";
  const switchedOff = fields.o ?? [];
  const kind = fields.n ?? [];
  const [game, , theme] = fields.b?.[0].split(" ") ?? [];
  return {
    cells,
    rows,
    cols,
    rule,
    bends: constants.bendingRules.includes(rule),
    rightToLeft: isRightToLeft(cells.join("")),
    words: fields.w,
    clues: fields.q ?? [],
    title: fields.t?.[0] ?? "",
    message: fields.m?.[0] ?? "",
    showList: !switchedOff.includes("l"),
    hints: !switchedOff.includes("h"),
    game,
    language: fields.l?.[0] ?? (theme && (theme.match(/^([a-z]{2,3})\/./)?.[1] ?? "en")),
    everyCell: kind.includes("e"),
    spanning: kind.includes("s"),
    guess: kind.includes("g"),
    dropsArticles: "i" in fields,
    twoForOne: fields.f?.[0] ?? "",
  };
}

/** Each field of a link as a list of texts, by its one-letter tag. */
async function unpackLink(link) {
  const escaped = link.match(/^#\/play\/v1\/([A-Za-z0-9]{1,20000})$/)[1];
  const base64 = escaped.replace(/z([abc])/g, (_, letter) => ({ a: "z", b: "+", c: "/" })[letter]);
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const packed = bytes.subarray(4);
  if (crc32(packed) !== new DataView(bytes.buffer).getInt32(0)) throw new Error("damaged");
  const inflated = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const text = await new Response(inflated).text();
  if (text.length > 50_000) throw new Error("left to Python");
  return Object.fromEntries(text.split("\x1e").map((field) => [field[0], field.slice(1).split("\x1f")]));
}

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc;
}

/** Whether most of the letters belong to a script such as Hebrew or Arabic. */
function isRightToLeft(text) {
  const letters = text.match(/\p{L}/gu) ?? [];
  return 2 * letters.filter((letter) => /[\u0590-\u08ff]/.test(letter)).length > letters.length;
}
