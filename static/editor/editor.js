// CodeMirror, set up for Python. The build bundles this; wordsearch/web/code_editor.py drives it.
import { indentLess, indentMore, moveLineDown, moveLineUp, standardKeymap, toggleComment } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { countColumn, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import css from "./editor.css";

const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool], class: "keyword" },
  { tag: [tags.string, tags.number], class: "literal" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], class: "defined" },
]);

// What Python last asked for: one level of indentation, and [line, CSS class] pairs in order.
const setDisplay = StateEffect.define();
const display = StateField.define({
  create: () => ({ indent: "    ", marks: [] }),
  update: (old, { effects }) => effects.find((effect) => effect.is(setDisplay))?.value ?? old,
});

class NumberMark extends GutterMarker {
  constructor(name) {
    super();
    this.elementClass = name;
  }
  eq(other) {
    return other.elementClass === this.elementClass;
  }
}

const markLines = (facet, markOf) => facet.compute([display, "doc"], (state) => RangeSet.of(
  state.field(display).marks
    .filter(([line]) => line <= state.doc.lines)
    .map(([line, name]) => markOf(name).range(state.doc.line(line).from)),
));

// The rest of a long line hangs further in than a block would. Tabs keep their width only if it
// hangs at a tab stop.
const indentation = Decoration.mark({ class: "indentation" });
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const ranges = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const [blanks] = text.match(/^[ \t]*/);
    if (!blanks) continue;
    const style = `--columns: ${countColumn(blanks, tabSize) + (blanks.includes("\t") ? 8 : 6)}`;
    ranges.push(Decoration.line({ attributes: { style } }).range(from), indentation.range(from, from + blanks.length));
  }
  return Decoration.set(ranges);
});

// By itself, CodeMirror lets Tab leave for only two seconds after Escape. Any other key ends this.
function letTabLeave(view) {
  view.setTabFocusMode(Number.MAX_SAFE_INTEGER);
  return true;
}

// Left to type over a selection, Chromium copies its colours inline, which the security policy forbids.
function typeOverSelection({ inputType, data, cancelable }, view) {
  if (inputType !== "insertText" || !data || !cancelable || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

// Undo and Ctrl+Enter are left to the page.
const keys = [
  { key: "Escape", run: letTabLeave },
  { key: "Tab", run: indentMore, shift: indentLess },
  { key: "Mod-]", run: indentMore },
  { key: "Mod-[", run: indentLess },
  { key: "Mod-/", run: toggleComment },
  { key: "Alt-ArrowUp", run: moveLineUp },
  { key: "Alt-ArrowDown", run: moveLineDown },
  ...standardKeymap,
];

// Takes the place of a text area, which stays in the document, unseen, and hears of every edit.
export function replaceTextArea(box, hintText) {
  // Only in a shadow root does CodeMirror do without <style>, which the security policy forbids.
  const root = box.parentElement.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  const view = new EditorView({
    parent: root,
    root,
    doc: box.value,
    selection: box === document.activeElement ? { anchor: box.selectionStart, head: box.selectionEnd } : { anchor: 0 },
    extensions: [
      pythonLanguage,
      syntaxHighlighting(colours),
      lineNumbers(),
      EditorView.lineWrapping,
      hangingIndents,
      bracketMatching(),
      indentOnInput(),
      placeholder(box.placeholder),
      keymap.of(keys),
      display,
      indentUnit.from(display, ({ indent }) => indent),
      markLines(EditorView.decorations, (name) => Decoration.line({ class: name })),
      markLines(gutterLineClass, (name) => new NumberMark(name)),
      EditorView.contentAttributes.of({ "aria-label": box.getAttribute("aria-label"), "aria-describedby": "hint", tabindex: "0" }),
      EditorView.domEventHandlers({
        beforeinput: typeOverSelection,
        blur: () => view.setTabFocusMode(false),
        drop: ({ dataTransfer }) => dataTransfer.files.length > 0, // a file is the page's to read
      }),
      // On a touch screen, the type grows with the focus, which may push the caret out of view.
      EditorView.updateListener.of(({ focusChanged }) => {
        if (!focusChanged || !matchMedia("(pointer: coarse)").matches) return;
        view.requestMeasure(); // lines wrap at other places
        if (view.hasFocus) view.dispatch({ scrollIntoView: true });
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || box.value === state.doc.toString()) return;
        box.value = state.doc.toString();
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ],
  });
  root.append(Object.assign(document.createElement("p"), { id: "hint", textContent: hintText }));
  return {
    view,
    display: (shown) => view.dispatch({ effects: setDisplay.of(shown) }),
    // CodeMirror's own scrollIntoView would move the window too. This runs at most once a frame.
    reveal: (line) => view.requestMeasure({
      key: "reveal",
      read() {
        const { state: { doc }, scrollDOM: { scrollTop, clientHeight }, documentPadding, defaultLineHeight: height } = view;
        const { top, bottom } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
        const margin = 2 * height + documentPadding.top;
        return Math.min(Math.max(scrollTop, bottom + margin - clientHeight), top - height);
      },
      write: (scrollTop) => { view.scrollDOM.scrollTop = scrollTop; },
    }),
  };
}
