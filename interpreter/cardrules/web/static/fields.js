// The parts of a form.

import { h } from "./dom.js";

export const problem = (text) => text && h("pre.problem", { role: "alert" }, text);

export const field = (label, control, hint) =>
  h("label.field", { key: label }, h("bdi", null, label), control, hint && h("small", { dir: "auto" }, hint));

export const select = (labels, value, set) =>
  h(
    "select",
    { value: String(value), onchange: (event) => set(event.target.value) },
    Object.entries(labels).map(([value, label]) => h("option", { value, key: value }, label)),
  );

export const tick = (label, hint, checked, set) =>
  h(
    "label.tick",
    { key: label },
    h("input", { type: "checkbox", checked, onchange: (event) => set(event.target.checked) }),
    h("span", { dir: "auto" }, h("b", null, label), h("small", null, hint)),
  );
