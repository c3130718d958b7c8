// A rule book. A published game shows one before Python runs, so this needs nothing of the studio.

import { h } from "../static/dom.js";

/** @param {(rule: string) => unknown} lead may give what follows an entry that has a rule */
export function bookSections(sections, lead = () => null) {
  const entry = ({ label, text, marks, details, rule }) =>
    h(
      "li",
      { dir: "auto" },
      label && h("b", null, `${label}: `),
      text,
      marks.map(({ worded }) => [" ", h("mark", null, worded)]),
      rule && lead(rule),
      details.length > 0 && h("ul", null, details.map(entry)),
    );
  return sections.map(({ heading, entries }) => [h("h2", { dir: "auto" }, heading), h("ul", null, entries.map(entry))]);
}
