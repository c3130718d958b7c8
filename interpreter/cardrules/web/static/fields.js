// The parts of a form.

import { h } from "./dom.js";
import { chooseLanguage, language, number, word } from "./words.js";

export const problem = (text) => text && h("pre.problem", { role: "alert", dir: "auto" }, text);

export const field = (label, control, hint) =>
  h("label.field", { key: label }, h("bdi", null, label), control, hint && h("small", { dir: "auto" }, hint));

/** `labels` are pairs of a value and its label. */
export const select = (labels, value, set) =>
  h(
    "select",
    { value: String(value), onchange: (event) => set(event.target.value) },
    labels.map(([value, label]) => h("option", { value: String(value), key: value }, label)),
  );

export const tick = (label, hint, checked, set) =>
  h(
    "label.tick",
    { key: label },
    h("input", { type: "checkbox", checked, onchange: (event) => set(event.target.checked) }),
    h("span", { dir: "auto" }, h("b", null, label), h("small", null, hint)),
  );

export const nameInput = (value, set, more) =>
  h("input", {
    value,
    dir: "auto",
    maxlength: 24,
    required: true,
    autocomplete: "nickname",
    oninput: (event) => set(event.target.value),
    ...more,
  });

export const range = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => least + at);
export const numbered = (numbers) => numbers.map((each) => [each, number(each)]);

/** For a gap in a sentence: a name that runs the other way would turn the words beside it round. */
export const apart = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) === (language().direction === "rtl") ? name : `\u2068${name}\u2069`;

/** The globe is for somebody who cannot read the page yet. `changed` is called once the choice is kept. */
export const languageChooser = (languages, changed) =>
  h(
    "label.language",
    null,
    h("span", { "aria-hidden": true }, "🌐"),
    h("span.unseen", null, word("lobby-language")),
    select(Object.entries(languages), language().code, (code) => (chooseLanguage(code), changed())),
  );

export const submitting = (work) => (event) => {
  event.preventDefault();
  work();
};
