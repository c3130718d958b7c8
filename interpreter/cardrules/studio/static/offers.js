// @ts-check
// Completions for a text field: a list that opens as words are typed, and its keys.

import { h, patch } from "../static/dom.js";
import { put } from "./typing.js";

const ASK_AFTER = 60;
let lists = 0;

export class Offers {
  /** @type {any} `{ text, start, options, chosen }` */
  #offer = null;
  #timer = 0;

  /**
   * `ask` gives `{ start, options }` for the cursor's offset, and `where` the rectangle of an offset on the screen.
   * Make it before the field gets other key handlers, which should leave alone an event whose default is prevented.
   */
  constructor(field, { ask, where = (_offset) => field.getBoundingClientRect() }) {
    this.field = field;
    this.ask = ask;
    this.where = where;
    this.list = Object.assign(document.createElement("ul"), {
      className: "offers",
      role: "listbox",
      id: `offers-${++lists}`,
      ariaLabel: "Completions",
    });
    field.addEventListener("input", (event) => this.#typed(event));
    field.addEventListener(
      "keydown",
      (event) => !event.isComposing && this.#key(event) && event.preventDefault(),
      true,
    );
    for (const name of ["blur", "pointerdown"]) field.addEventListener(name, () => this.close());
  }

  get isOpen() {
    return Boolean(this.#offer);
  }

  close() {
    clearTimeout(this.#timer);
    this.#offer = null;
    this.list.remove();
    this.field.removeAttribute("aria-activedescendant");
  }

  /** After the field has moved. */
  follow() {
    if (this.#offer) this.#show(this.#offer);
  }

  #typed({ inputType, data }) {
    const isWord = inputType?.startsWith("insert") && /^[\p{L}\p{M}._-]$/u.test(data ?? "");
    if (!isWord && !(this.#offer && inputType === "deleteContentBackward")) return this.close();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#complete(), ASK_AFTER);
  }

  async #complete(isAsked = false) {
    const { value: text, selectionStart: offset } = this.field;
    const answer = await this.ask(offset).catch(() => null);
    if (text !== this.field.value || offset !== this.field.selectionStart || document.activeElement !== this.field)
      return;
    const typed = text.slice(answer?.start, offset);
    const isWanted = answer?.options.length && (isAsked || !answer.options.some(({ word }) => word === typed));
    if (isWanted) this.#show({ ...answer, text, chosen: 0 });
    else this.close();
  }

  #show(offer) {
    const { list, field } = this;
    this.#offer = offer;
    const row = ({ word, kind, text }, at) => {
      const onmousedown = (event) => {
        event.preventDefault();
        this.#accept(at);
      };
      return h(
        "li",
        { role: "option", id: `${list.id}-${at}`, "aria-selected": at === offer.chosen, onmousedown },
        h("code", null, word),
        h("i", null, kind),
        at === offer.chosen && text && h("p", null, text),
      );
    };
    patch(list, offer.options.map(row));
    if (!list.isConnected) document.body.append(list);
    field.setAttribute("aria-activedescendant", `${list.id}-${offer.chosen}`);
    const { left, top, bottom } = this.where(offer.start);
    list.style.left = `${Math.max(4, Math.min(left - 8, innerWidth - list.offsetWidth - 4))}px`;
    list.style.top = `${bottom + list.offsetHeight < innerHeight ? bottom + 2 : top - list.offsetHeight - 2}px`;
    list.children[offer.chosen].scrollIntoView({ block: "nearest" });
  }

  #accept(at) {
    const { start, options } = this.#offer;
    const { word, kind } = options[at];
    const end = this.field.selectionStart;
    put(this.field, start, end, kind === "key" && this.field.value[end] !== ":" ? `${word}: ` : word);
  }

  /** Says whether the key was for the list. */
  #key({ key, ctrlKey, shiftKey }) {
    const offer = this.#offer;
    const count = offer?.options.length;
    if (key === " " && ctrlKey && !this.field.readOnly) this.#complete(true);
    else if (!offer) return false;
    else if (key === "ArrowDown" || key === "ArrowUp")
      this.#show({ ...offer, chosen: (offer.chosen + (key === "ArrowUp" ? count - 1 : 1)) % count });
    // What was offered for fewer letters than have been typed by now may no longer be meant.
    else if (offer.text === this.field.value && (key === "Enter" || key === "Tab") && !shiftKey)
      this.#accept(offer.chosen);
    else {
      if (/^(Escape|Arrow|Home|End|Page)/.test(key)) this.close();
      return key === "Escape";
    }
    return true;
  }
}
