// @ts-check
// One file's editor: a plain text area, so that screen readers and every keyboard work, over a painted copy.

import { edit } from "./documents.js";
import { Offers } from "./offers.js";
import { difference, paint, rectangleAt, shifted } from "./painting.js";
import { call, isList, studio } from "./state.js";
import { indentOf, obeyKey, pasteLines } from "./typing.js";

const EXPLAIN_AFTER = 180;
const [LONG_LINE, DEEPEST_HANG] = [36, 12];
const made = (tag, className) => Object.assign(document.createElement(tag), { className });
/** @returns {{ text: string, marks: any[] }} */
const noMarks = () => ({ text: "", marks: [] });

export class Editor {
  meaning = null; // of the word at the cursor
  found = noMarks();
  #colours = noMarks();
  #sought = noMarks();
  /** @type {{ caret: number, isDeleting: boolean } | null} what is typed on at `caret` is the same step of the history */
  #run = null;
  #timer = 0;
  #letsTabOut = false;

  constructor(file) {
    this.file = file;
    this.element = made("div", "code");
    this.sheet = made("div", "painted");
    this.area = made("textarea", "");
    const { area } = this;
    const fixed = {
      "aria-describedby": "editor-keys",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: false,
      autocomplete: "off",
    };
    for (const [name, value] of Object.entries(fixed)) area.setAttribute(name, value);
    this.sheet.ariaHidden = true;
    area.value = file.text;
    area.setSelectionRange(0, 0);
    this.offers = new Offers(area, {
      ask: (offset) => call("editor.complete", { name: file.name, text: area.value, offset }),
      where: (offset) => rectangleAt(this.sheet, area.value, offset),
    });
    area.addEventListener("beforeinput", (event) => this.#willType(event));
    area.oninput = (event) => this.#typed(event);
    area.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    area.addEventListener(
      "paste",
      (event) => this.#paste(event.clipboardData.getData("text/plain")) && event.preventDefault(),
    );
    area.onkeyup = area.onclick = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#explain(), EXPLAIN_AFTER);
    };
    area.onscroll = () => area.scrollTo(0, 0);
    const page = made("div", "page");
    page.append(this.sheet, area);
    this.element.append(page);
    this.element.onscroll = () => this.offers.follow();
    this.repaint();
  }

  get faults() {
    return (studio.check?.faults ?? []).filter(({ at }) => at?.file === this.file.name);
  }

  repaint() {
    const { name, text, saved, writable } = this.file;
    const checked = studio.check?.texts.get(name) ?? saved ?? "";
    const underlines = this.faults.map(({ at, severity }) => [at.start, Math.max(at.end, at.start + 1), severity]);
    const layers = [this.#colours, { text: checked, marks: underlines }, this.#sought, this.found];
    paint(
      this.sheet,
      text,
      layers.flatMap((layer) => shifted(layer.marks, layer.text, text)),
    );
    Object.assign(this.area, { readOnly: !writable, ariaLabel: `The text of ${name}` });
    // A text area has one indent for all wrapped lines. It is deeper than any of them began.
    const deepest = text
      .split("\n")
      .reduce((most, line) => (line.length > LONG_LINE ? Math.max(most, indentOf(line)) : most), 0);
    this.element.style.setProperty("--hang", `${Math.min(deepest + 2, DEEPEST_HANG)}ch`);
  }

  async recolour() {
    const { name, text } = this.file;
    this.repaint();
    this.#colours = { text, marks: await call("editor.colours", { name, text }) };
    this.repaint();
  }

  /** The file's text has been changed from outside. */
  follow() {
    const { start, oldEnd, end } = difference(this.area.value, this.file.text);
    this.area.setRangeText(this.file.text.slice(start, end), start, oldEnd, "preserve");
    this.#run = null;
    this.offers.close();
    this.repaint();
  }

  /** `at` has a line, and may have offsets. */
  reveal({ line, start, end }) {
    const { text } = this.file;
    start ??= text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    start = Math.min(text.length, start + (end === undefined ? indentOf(text.slice(start)) : 0));
    this.#sought = { text, marks: [[start, start + 1, "sought"]] };
    this.repaint();
    if (matchMedia("(pointer: fine)").matches) this.area.focus({ preventScroll: true }); // a phone's keyboard would hide the line
    this.select(start, start);
    this.#explain();
  }

  /** Scrolls only if it is out of sight. */
  select(start, end) {
    const { element, sheet, file } = this;
    this.area.setSelectionRange(start, end);
    const [{ top, bottom }, box] = [rectangleAt(sheet, file.text, start), element.getBoundingClientRect()];
    const margin = Math.min(60, box.height / 4);
    if (top < box.top + margin || bottom > box.bottom - margin) element.scrollTop += top - box.top - box.height / 3;
  }

  #willType(event) {
    const { selectionStart, selectionEnd } = this.area;
    if (!event.isComposing && (selectionStart !== selectionEnd || selectionStart !== this.#run?.caret))
      this.#run = null;
  }

  /** A step is what is typed at one place, up to the end of a line. A paste, a cut or a drop is one by itself. */
  #typed({ inputType = "" }) {
    const { value, selectionStart: caret } = this.area;
    const [isWhole, isDeleting] = [/Paste|Drop|Cut|Drag/.test(inputType), inputType.startsWith("delete")];
    const endsLine = !isDeleting && /\n *$/.test(value.slice(this.#run?.caret ?? caret, caret));
    if (isWhole || !this.#run || (this.#run.isDeleting && !isDeleting)) this.#run = { caret, isDeleting };
    const run = Object.assign(this.#run, { caret });
    if (isWhole || endsLine) this.#run = null;
    this.#sought = noMarks();
    edit(this.file, value, { label: "typing", run, isTyped: true });
    this.repaint();
    if (!isDeleting) this.#keepInSight(caret);
  }

  /** The browser does so only for what it has put in itself. */
  #keepInSight(caret) {
    const below = rectangleAt(this.sheet, this.file.text, caret).bottom - this.element.getBoundingClientRect().bottom;
    if (below > 0) this.element.scrollTop += below + 20;
  }

  #paste(text) {
    const { writable, name } = this.file;
    return writable && !isList(name) && pasteLines(this.area, text, studio.check?.sections ?? []);
  }

  async #explain() {
    const { value: text, selectionStart: offset } = this.area;
    const answer = await call("editor.explain", { name: this.file.name, text, offset }).catch(() => null);
    if (text === this.area.value && offset === this.area.selectionStart) this.meaning = answer;
    studio.draw();
  }

  #key(event) {
    const [{ key, isComposing, defaultPrevented }, letsTabOut] = [event, this.#letsTabOut];
    if (key !== "Shift") this.#letsTabOut = key === "Escape" && !defaultPrevented;
    if (isComposing || defaultPrevented || !this.file.writable || (key === "Tab" && letsTabOut)) return false;
    return obeyKey(this.area, event);
  }
}
