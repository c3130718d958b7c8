// One file's editor: a plain text area, so that undo, screen readers and every keyboard work, over a painted copy.

import { h, patch } from "../static/dom.js";
import { difference, paint, rectangleAt, shifted } from "./painting.js";
import { call, studio } from "./state.js";
import { obeyKey, put } from "./typing.js";
import { edit } from "./documents.js";

const EXPLAIN_AFTER = 180;
const COMPLETE_AFTER = 60;
const made = (tag, className) => Object.assign(document.createElement(tag), { className });

export class Editor {
  meaning = null; // of the word at the cursor
  #colours = { text: "", marks: [] };
  #sought = { text: "", marks: [] };
  #offer = null; // completions: `{ text, offset, start, options, chosen }`
  #timers = {};
  #letsTabOut = false;

  constructor(file) {
    this.file = file;
    [this.element, this.sheet, this.area, this.list] = [made("div", "code"), made("div", "painted"), made("textarea", ""), made("ul", "offers")];
    const { area, list } = this;
    const fixed = { "aria-label": `The text of ${file.name}`, "aria-describedby": "editor-keys", autocapitalize: "off", autocorrect: "off" };
    for (const [name, value] of Object.entries({ ...fixed, spellcheck: false, autocomplete: "off" })) area.setAttribute(name, value);
    Object.assign(list, { role: "listbox", id: `offers-${Math.random()}`, ariaLabel: "Completions", hidden: true });
    this.sheet.ariaHidden = true;
    area.value = file.text;
    area.setSelectionRange(0, 0);
    area.oninput = (event) => this.#typed(event);
    area.addEventListener("keydown", (event) => !event.isComposing && this.#key(event) && event.preventDefault());
    area.onkeyup = area.onclick = () => this.#later("explain", EXPLAIN_AFTER, () => this.#explain());
    area.onblur = area.onpointerdown = () => this.#showOffer(null);
    area.onscroll = () => (area.scrollTop = 0);
    const page = made("div", "page");
    page.append(this.sheet, area);
    this.element.append(page, list);
    this.element.onscroll = () => this.#offer && this.#showOffer(this.#offer);
    this.repaint();
  }

  get faults() {
    return (studio.check?.faults ?? []).filter(({ at }) => at?.file === this.file.name);
  }

  repaint() {
    const { name, text, saved, writable } = this.file;
    const checked = studio.check?.texts.get(name) ?? saved ?? "";
    const underlines = this.faults.map(({ at, severity }) => [at.start, Math.max(at.end, at.start + 1), severity]);
    const layers = [this.#colours, { text: checked, marks: underlines }, this.#sought];
    paint(this.sheet, text, layers.flatMap((layer) => shifted(layer.marks, layer.text, text)));
    this.area.readOnly = !writable;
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
    this.repaint();
  }

  /** `at` has a line, and may have offsets. */
  reveal({ line, start, end }) {
    const { text } = this.file;
    start ??= text.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    start = Math.min(text.length, start + (end === undefined ? text.slice(start).match(/^ */)[0].length : 0));
    this.#sought = { text, marks: [[start, start + 1, "sought"]] };
    this.repaint();
    if (matchMedia("(pointer: fine)").matches) this.area.focus({ preventScroll: true }); // a phone's keyboard would hide the line
    this.area.setSelectionRange(start, start);
    const top = rectangleAt(this.sheet, text, start).top - this.element.getBoundingClientRect().top;
    this.element.scrollTop += top - this.element.clientHeight / 3;
    this.#explain();
  }

  #later(name, wait, work) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(work, wait);
  }

  #typed({ inputType, data }) {
    this.#sought.marks = [];
    edit(this.file, this.area.value, true);
    this.repaint();
    const isWord = inputType?.startsWith("insert") && /^[\p{L}\p{M}._-]$/u.test(data ?? "");
    if (isWord || (this.#offer && inputType === "deleteContentBackward")) this.#later("complete", COMPLETE_AFTER, () => this.#complete());
    else clearTimeout(this.#timers.complete), this.#showOffer(null);
  }

  async #ask(name) {
    const [text, offset] = [this.area.value, this.area.selectionStart];
    const answer = await call(name, { name: this.file.name, text, offset }).catch(() => null);
    return { text, offset, answer, isStale: text !== this.area.value || offset !== this.area.selectionStart };
  }

  async #explain() {
    const { answer, isStale } = await this.#ask("editor.explain");
    if (!isStale) this.meaning = answer;
    studio.draw();
  }

  async #complete(isAsked = false) {
    const { text, offset, answer, isStale } = await this.#ask("editor.complete");
    if (isStale || document.activeElement !== this.area) return;
    const typed = text.slice(answer?.start, offset);
    const isWanted = answer?.options.length && (isAsked || !answer.options.some(({ word }) => word === typed));
    this.#showOffer(isWanted ? { ...answer, text, offset, chosen: 0 } : null);
  }

  #showOffer(offer) {
    const { list, area } = this;
    [this.#offer, list.hidden] = [offer, !offer];
    if (!offer) return area.removeAttribute("aria-activedescendant");
    const row = ({ word, kind, text }, at) =>
      h(
        "li",
        { role: "option", id: `${list.id}-${at}`, "aria-selected": at === offer.chosen, onmousedown: (event) => (event.preventDefault(), this.#accept(at)) },
        h("code", null, word),
        h("i", null, kind),
        at === offer.chosen && text && h("p", null, text),
      );
    patch(list, offer.options.map(row));
    area.setAttribute("aria-activedescendant", `${list.id}-${offer.chosen}`);
    const { left, top, bottom } = rectangleAt(this.sheet, area.value, offer.start);
    list.style.left = `${Math.max(4, Math.min(left - 8, innerWidth - list.offsetWidth - 4))}px`;
    list.style.top = `${bottom + list.offsetHeight < innerHeight ? bottom + 2 : top - list.offsetHeight - 2}px`;
    list.children[offer.chosen].scrollIntoView({ block: "nearest" });
  }

  #accept(at) {
    const { start, options } = this.#offer;
    const { word, kind } = options[at];
    const end = this.area.selectionStart;
    put(this.area, start, end, kind === "key" && this.area.value[end] !== ":" ? `${word}: ` : word);
    clearTimeout(this.#timers.complete);
    this.#showOffer(null);
  }

  #key(event) {
    const [{ key }, offer, letsTabOut] = [event, this.#offer, this.#letsTabOut];
    if (key !== "Shift") this.#letsTabOut = key === "Escape" && !offer;
    if (!this.file.writable || (key === "Tab" && letsTabOut)) return false;
    if (key === " " && event.ctrlKey) return this.#complete(true), true;
    if (offer && (key === "ArrowDown" || key === "ArrowUp")) {
      const count = offer.options.length;
      return this.#showOffer({ ...offer, chosen: (offer.chosen + (key === "ArrowUp" ? count - 1 : 1)) % count }), true;
    }
    // What was offered for fewer letters than have been typed by now may no longer be meant.
    if (offer?.text === this.area.value && (key === "Enter" || key === "Tab") && !event.shiftKey) return this.#accept(offer.chosen), true;
    if (offer && /^(Escape|Arrow|Home|End|Page)/.test(key)) this.#showOffer(null);
    return obeyKey(this.area, event);
  }
}
