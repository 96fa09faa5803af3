// Draws the Play page before Python is up. It mirrors app/pages/play/screen/game_view.py and its parts,
// so that nothing moves when Python draws the same things; tests/e2e/test_early.py compares the two.
"use strict";

// All that is drawn on: the parts that get only attributes, and those that get content too.
const ADJUSTED_PARTS = "#unsaved, #game, .game-bar, #board, #board svg, #hint";
const FILLED_PARTS = "#not-kept, #title, #count, #clock, #board svg > g, #board [role=grid], #feedback, #kind, #message, #goals";

function htmlElement(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svgElement(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

class EarlyView {
  constructor(puzzle, constants) {
    this.puzzle = puzzle;
    this.constants = constants;
    this.sentences = constants.sentences;
    this.game = document.getElementById("game");
    this.field = this.part(".field");
    this.grid = this.part("[role=grid]");
    this.blanks = [...document.querySelectorAll(`${ADJUSTED_PARTS}, ${FILLED_PARTS}`)].map((element) => {
      const isFilled = element.matches(FILLED_PARTS);
      return { element, blank: element.cloneNode(isFilled), isFilled };
    });
  }

  part(selector) {
    return this.game.querySelector(selector);
  }

  drawPuzzle() {
    const { cells, rows, cols, rule, title, showList, hints, game, language, rightToLeft } = this.puzzle;
    const board = this.part("#board");
    board.classList.remove("empty");
    board.dir = rightToLeft ? "rtl" : "ltr";
    board.style.cssText = this.game.style.cssText = `--rows: ${rows}; --cols: ${cols}`;
    if (game) this.game.classList.add(`game-${game}`);
    this.part(".field svg").setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    for (let start = 0; start < cells.length; start += cols) {
      const row = cells.slice(start, start + cols).map((text) => this.cell(text));
      this.grid.append(htmlElement("div", { role: "row" }, ...row));
    }
    const heading = this.part("#title");
    heading.textContent = title || this.sentences.untitled;
    heading.style.cssText = `--letters: ${[...heading.textContent].length}`;
    if (language) this.grid.lang = language;
    if (language && title) heading.lang = language;
    this.part("#kind").textContent = this.kindText();
    this.part("#hint").hidden = !hints;
    this.part("#clock").hidden = isClockHidden();
    const large = Math.max(rows, cols) > this.constants.largeSide;
    Object.assign(this.game.dataset, { rule, list: showList, large });
    this.game.hidden = false;
  }

  kindText() {
    const { everyCell, spanning, guess, message, dropsArticles, twoForOne } = this.puzzle;
    const cells = message ? this.sentences.everyCellWithMessage : this.sentences.everyCell;
    const rules = everyCell ? [cells, spanning && this.sentences.spanning] : [];
    const spelling = [dropsArticles && this.sentences.articles, twoForOne && this.sentences.twoForOne, twoForOne];
    return [...rules, guess && this.sentences.guess, ...spelling].filter(Boolean).join(" ");
  }

  cell(text) {
    const isTile = text.length > 1 && [...new Intl.Segmenter().segment(text)].length > 1;
    return htmlElement("div", { role: "gridcell", class: isTile ? "tile" : "" }, text);
  }

  /** Shows the list, the marks and the count of a saved game, or of a new one if it is null. */
  drawProgress(savedGame) {
    const { words, showList, message, bends, everyCell, guess, game } = this.puzzle;
    const hinted = new Map(savedGame?.hinted);
    const found = new Map();
    for (const [word, cells, hint] of savedGame?.moves ?? []) {
      if (found.has(word) || words[word] === undefined) continue;
      if (cells?.length) found.set(word, cells);
      else if (hint === this.constants.wholeWordHint) found.set(word, hinted.get(word));
    }
    const listed = [...words.keys()].filter((word) => !savedGame?.left_out.includes(word));
    const style = (word) => savedGame?.styles?.[word] ?? `c${word % this.constants.colours}`;
    const items = listed
      .filter((word) => showList || found.has(word))
      .map((word) => (found.has(word) ? this.foundItem(word, style(word)) : this.goalItem(word)));
    const hasOwnPanel = game === "every-cell" || game === "find-all"; // which Python draws
    this.part("#goals").replaceChildren(...(hasOwnPanel ? [] : items));

    const missed = new Map(savedGame?.missed);
    const markStyle = (word) => (missed.has(word) ? `${style(word)} missed` : style(word));
    const wordMarks = [...found, ...missed]
      .filter(([, cells]) => game !== "find-all" && this.isOnBoard(cells))
      .map(([word, cells]) => (everyCell || guess ? this.chain(cells, markStyle(word)) : this.mark(cells, markStyle(word), bends)));
    const hintMarks = [...hinted]
      .filter(([word, cells]) => !found.has(word) && !missed.has(word) && this.isOnBoard(cells))
      .map(([, cells]) => this.mark(cells, "hint", false));
    this.part("g.words").replaceChildren(...wordMarks);
    this.part("g.under").replaceChildren(...hintMarks);

    const total = savedGame?.total ?? words.length;
    this.part("#count").textContent = this.sentences.count.replace("{found}", found.size).replace("{total}", total);
    this.part(".game-bar").style.cssText = `--done: ${found.size / total}`;
    this.isOver = found.size === total || savedGame?.gave_up === true;
    this.game.classList.toggle("over", this.isOver);
    this.part("#message").textContent = this.isOver ? message : "";
  }

  word(word) {
    const { words, language } = this.puzzle;
    return htmlElement("bdi", language ? { lang: language } : {}, words[word]);
  }

  foundItem(word, style) {
    const struck = htmlElement("s", {}, this.word(word));
    const spoken = htmlElement("span", { class: "unseen" }, ` ${this.sentences.found}`);
    const card = this.pictureCard(word, true);
    if (card) return htmlElement("li", { class: `pictured found ${style}` }, ...card, spoken);
    return htmlElement("li", { class: `found ${style}` }, struck, spoken);
  }

  goalItem(word) {
    const clue = this.puzzle.clues[word];
    const card = this.pictureCard(word, false);
    const label = card ?? [clue ? htmlElement("bdi", {}, clue) : this.word(word)];
    if (clue && !card) label.unshift(htmlElement("b", {}, `${word + 1}. `));
    const content = this.puzzle.hints ? [htmlElement("button", { type: "button", tabindex: -1 }, ...label)] : label;
    return htmlElement("li", { class: card ? "pictured" : clue ? "clue" : "" }, ...content);
  }

  /** The picture and the caption of a picture clue, or null for any other. */
  pictureCard(word, showsWord) {
    const [, picture, caption = ""] = new RegExp(this.constants.pictureClue, "u").exec(this.puzzle.clues[word] ?? "") ?? [];
    if (!picture) return null;
    const areSeveral = [...new Intl.Segmenter().segment(picture)].length > 1;
    const text = showsWord || caption === this.puzzle.words[word] ? this.word(word) : htmlElement("bdi", {}, caption);
    return [htmlElement("span", { class: areSeveral ? "picture several" : "picture" }, picture), text];
  }

  isOnBoard(cells) {
    const isCell = (cell) => Number.isInteger(cell) && cell in this.puzzle.cells;
    return Array.isArray(cells) && cells.length > 0 && cells.every(isCell);
  }

  /** A rounded outline along some cells or, if they may bend, a band with a ring on its start. */
  mark(cells, style, bends) {
    const radius = this.constants.markRadius;
    const points = this.centresOf(cells);
    const [[x, y], [endX, endY]] = [points[0], points.at(-1)];
    if (bends) {
      const band = svgElement("polyline", { class: "band", points: points.join(" ") });
      const ring = svgElement("circle", { class: "start", cx: x, cy: y, r: radius });
      return svgElement("g", { class: `mark ${style}` }, band, ring);
    }
    const degrees = Math.round((Math.atan2(endY - y, endX - x) * 180) / Math.PI);
    return svgElement("rect", {
      class: `mark ${style}`,
      x: -radius,
      y: -radius,
      rx: radius,
      width: (Math.hypot(endX - x, endY - y) + 2 * radius).toFixed(2),
      height: 2 * radius,
      transform: `translate(${x} ${y}) rotate(${degrees})`,
    });
  }

  /** Linked beads, with a ring on the first. */
  chain(cells, style) {
    const points = this.centresOf(cells);
    const links = svgElement("polyline", { class: "links", points: points.join(" ") });
    const beads = svgElement("path", { class: "beads", d: points.map((point) => `M${point}h0`).join("") });
    const ring = svgElement("circle", { class: "start", cx: points[0][0], cy: points[0][1], r: this.constants.markRadius });
    return svgElement("g", { class: `mark ${style}` }, svgElement("g", { class: "chain" }, links, beads), ring);
  }

  centresOf(cells) {
    const { cols } = this.puzzle;
    return cells.map((cell) => this.centreOf([Math.floor(cell / cols), cell % cols]));
  }

  /** The drawing's [x, y] for a place on the board, which is a [row, column] with fractions. */
  pointOf([row, col]) {
    return [this.puzzle.rightToLeft ? this.puzzle.cols - col : col, row];
  }

  centreOf([row, col]) {
    return this.pointOf([Math.floor(row) + 0.5, Math.floor(col) + 0.5]);
  }

  /** Shows where a gesture went, in ink that says nothing of whether it is right. */
  drawInk([motion, ...place]) {
    if (motion === "lift") this.stroke = null;
    if (motion === "cancel") {
      this.stroke?.line.remove();
      this.stroke = null;
    }
    if (place.length !== 2 || !place.every(Number.isFinite)) return;
    if (motion === "enter") this.addDot(place);
    if (motion === "press") this.stroke = this.addDot(place);
    if (motion === "slide" && this.stroke) {
      const { line, points } = this.stroke;
      // Ink follows the finger where words bend. Elsewhere it runs straight to the finger's cell.
      if (this.puzzle.bends) points.push(this.pointOf(place));
      else points[1] = this.centreOf(place);
      line.setAttribute("points", points.join(" "));
    }
  }

  addDot(place) {
    const points = [this.centreOf(place), this.centreOf(place)];
    const line = svgElement("polyline", { class: "ink", points: points.join(" ") });
    this.part("g.probe").append(line);
    return { line, points };
  }

  clearInk() {
    this.part("g.probe").replaceChildren();
    this.stroke = null;
  }

  drawNote(savedGame) {
    let note = "";
    if (this.part(".ink")) note = this.sentences.checkedSoon;
    else if (savedGame?.moves.length) note = this.sentences.welcomeBack;
    this.setText("#feedback", note);
  }

  /** Python would say this later, and push the board down under the player's finger. */
  warnUnsaved() {
    document.getElementById("unsaved").hidden = false;
  }

  drawNotKept(isSavedByLaterRelease) {
    const notice = document.getElementById("not-kept");
    if (isSavedByLaterRelease && notice.hidden) {
      Object.assign(notice, { textContent: this.sentences.savedByLaterRelease, hidden: false });
    }
  }

  drawClock(seconds) {
    const twoDigits = (number) => String(number).padStart(2, "0");
    const minutes = Math.floor(seconds / 60);
    const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
    this.setText("#clock", `${start}:${twoDigits(Math.floor(seconds % 60))}`);
  }

  /** Leaves the same text alone, or a screen reader would say it again. */
  setText(selector, text) {
    if (this.part(selector).textContent !== text) this.part(selector).textContent = text;
  }

  /** Puts the keyboard's cursor on a cell, and returns that cell's element. */
  drawCursor([row, col]) {
    const cell = this.grid.children[row].children[col];
    this.grid.querySelector("[id]")?.removeAttribute("id");
    cell.id = `board-cursor-${row * this.puzzle.cols + col}`;
    this.grid.setAttribute("aria-activedescendant", cell.id);
    return cell;
  }

  /** Undoes all drawing, since Python patches the page from the blank one that the build wrote. */
  restoreBlank() {
    for (const { element, blank, isFilled } of this.blanks) {
      for (const name of element.getAttributeNames()) {
        if (!blank.hasAttribute(name)) element.removeAttribute(name);
      }
      for (const { name, value } of blank.attributes) {
        // Setting tabindex again while the game is hidden would take the focus away.
        if (element.getAttribute(name) !== value) element.setAttribute(name, value);
      }
      if (isFilled) element.replaceChildren(...blank.childNodes);
    }
  }
}
