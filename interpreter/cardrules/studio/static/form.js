// @ts-check
// House rules and options, without typing. Each change is a change to the file's text.

import { capital, h, spaced } from "../static/dom.js";
import { askForRule, ownRule } from "./builder.js";
import { rewrite } from "./documents.js";
import { faultRow } from "./rules.js";
import { ownMain } from "./start.js";
import { acting, button, call, fetched, pending, studio } from "./state.js";

// A house rule that was just switched on may break the file, and must stay in sight to be switched off.
let last = { main: null, form: false, own: [] };
let [changes, unfinished] = [0, 0];
const form = fetched(async () => {
  const [{ main }, finished] = [studio, changes - unfinished];
  const before = last.main === main ? last : { form: false, own: [] };
  const [found, own] = await Promise.all([call("variants.form"), call("builder.own_rules").catch(() => before.own)]);
  if (changes > finished && last.main) return last; // what was just ticked must not flick back
  last = { main, form: found ?? before.form, own };
  return last;
});

const label = (name) => capital(spaced(name));
const row = (key, title, says, control) =>
  h("label.setting", { key }, control, h("span", null, h("b", null, title), h("bdi", null, says)));
const change = acting(async (title, name, args) => {
  changes++;
  unfinished++;
  studio.draw(); // or the next drawing would not know that the field has changed
  try {
    await rewrite(ownMain(), `‘${label(title)}’`, (text) => call(name, { text, ...args }));
  } finally {
    unfinished--;
    form.stale();
  }
});

function houseRule(rule) {
  const { name, about, on, fixed } = rule;
  const onchange = ({ target }) => {
    rule.on = target.checked;
    change(rule.label, "variants.switch", { name, on: rule.on });
  };
  const box = h("input", { type: "checkbox", checked: on || fixed, disabled: fixed, onchange });
  return row(name, label(rule.label), fixed ? `${about} This game always has it.` : about, box);
}

function option(given) {
  const { name, says, value, min, max, one_of } = given;
  const set = (to) => {
    given.value = to;
    change(name, "variants.set_option", { name, value: to });
  };
  const number = ({ target }) => target.reportValidity() && set(Number(target.value));
  const control = one_of.length
    ? h(
        "select",
        { value, onchange: ({ target }) => set(target.value) },
        one_of.map((each) => h("option", { value: each }, each)),
      )
    : typeof value === "boolean"
      ? h("input", { type: "checkbox", checked: value, onchange: ({ target }) => set(target.checked) })
      : h("input", { type: "number", required: true, value, min, max, onchange: number });
  return row(name, label(name), says, control);
}

export function formTab() {
  const found = form();
  const { house_rules = [], options = [] } = found.value?.form || {};
  const own = found.value?.own ?? [];
  const errors = studio.check?.faults.filter(({ severity }) => severity === "error") ?? [];
  return [
    h(
      "div.scrolling",
      null,
      h("div.lead", null, h("h2", null, "Your own rules"), button("Add a rule", askForRule, { class: "primary" })),
      pending(found),
      own.map(ownRule),
      found.value &&
        !own.length &&
        h("p.faint", null, "Pick what happens and when, from lists. You need not know the rule language."),
      options.length > 0 && [h("h2", null, "Options"), options.map(option)],
      house_rules.length > 0 && [h("h2", null, "House rules"), house_rules.map(houseRule)],
    ),
    errors.length > 0 && h("ul.faults", { role: "alert" }, errors.map(faultRow)),
  ];
}
