// What is wrong with the text of the page as it stands: { untranslated, clipped }, each a list.
() => {
  const range = document.createRange();
  const style = (element) => getComputedStyle(element);
  const name = (element) => element.closest("[id]")?.id ?? element.tagName;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  // Program code, a grid's letters, and what is marked as being in another language or the user's own.
  const NOT_OURS = "code, pre, kbd, textarea, bdi, [role=grid], [dir=ltr], [translate=no], body [lang]:not(:lang(ru))";
  // These show only a part of the user's own words or code, on purpose.
  const EXCERPTS = "textarea, .code-editor, #strip, [translate=no]";
  const NAMES = /“[^”]*”|\w+\([^)]*\)|\w+\.\w+|https?:\S+/g;
  const untranslated = new Set();
  const clipped = new Set();

  function checkWording(text, element) {
    if (element.closest(NOT_OURS)) return;
    if (/[aeiou]/.test(text.replace(NAMES, ""))) untranslated.add(`${name(element)}: ${text.trim()}`);
  }

  /** The boxes that a text must stay within: its control, what hides overflow, and the window. */
  function* bounds(element) {
    const control = element.closest("button, .button, .choices label, summary");
    if (control && style(control).display !== "inline") yield [control.getBoundingClientRect(), true, true];
    let [across, down] = [true, true];
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const { overflowX, overflowY } = style(outer);
      across &&= !/auto|scroll/.test(overflowX);
      down &&= !/auto|scroll/.test(overflowY);
      yield [outer.getBoundingClientRect(), across && overflowX !== "visible", down && overflowY !== "visible"];
    }
    yield [new DOMRect(0, 0, document.documentElement.clientWidth, 0), across, false];
  }

  function isOutside(line, [box, across, down]) {
    const middle = line.top + line.height / 2; // a line's own box is often taller than its letters
    return (across && (line.left < box.left - 1.5 || line.right > box.right + 1.5))
      || (down && (middle < box.top || middle > box.bottom));
  }

  function checkFit(node) {
    const element = node.parentElement;
    if (element.closest(EXCERPTS) || element.closest(".unseen, svg")) return;
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()];
    const isCutOff = [...bounds(element)].some((bound) => lines.some((line) => isOutside(line, bound)));
    if (isCutOff) clipped.add(`${name(element)} cuts off: ${node.data.trim()}`);
    if (element.closest("code, pre") || style(element).hyphens === "auto") return;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = [...range.getClientRects()].filter(({ width }) => width).map(({ top }) => Math.round(top));
      if (Math.max(...tops) - Math.min(...tops) > 8) clipped.add(`${name(element)} breaks: ${word}`);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  function checkOneLine(text, control, part) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(control, part);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = control.clientWidth - parseFloat(style(control).paddingLeft) - parseFloat(style(control).paddingRight);
    if (ruler.measureText(text).width > room + 2) clipped.add(`${name(control)} cuts off: ${text}`);
  }

  function checkMenu(menu) {
    const choice = menu.selectedOptions[0]?.label ?? "";
    const wraps = style(menu).whiteSpace === "normal";
    for (const line of wraps ? choice.split(/[ -]/) : [choice]) checkOneLine(line, menu);
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const holder = node.parentElement.closest("select") ?? node.parentElement;
    if (!node.data.trim() || !isShown(holder)) continue;
    checkWording(node.data, node.parentElement);
    if (!holder.matches("select")) checkFit(node);
  }
  for (const element of [...scope.querySelectorAll("*")].filter(isShown)) {
    for (const attribute of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
      checkWording(element.getAttribute(attribute) ?? "", element.parentElement);
    }
    if (element.matches("select")) checkMenu(element);
    if (element.matches("textarea:placeholder-shown") && element.scrollHeight > element.clientHeight + 2) {
      clipped.add(`${name(element)} cuts off: ${element.placeholder}`);
    }
    if (element.matches("input:placeholder-shown")) checkOneLine(element.placeholder, element, "::placeholder");
  }
  checkWording(document.title.replace("wordsearch", ""), document.body);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) clipped.add("the page scrolls sideways");
  return { untranslated: [...untranslated], clipped: [...clipped] };
}
