// House rules and options, without typing. Each change is a change to the file's text.

import { capital, h, spaced } from "../static/dom.js";
import { faultRow } from "./rules.js";
import { ownMain } from "./start.js";
import { acting, call, fetched, pending, studio } from "./state.js";
import { edit, flush } from "./documents.js";

// A house rule that was just switched on may break the file, and must stay in sight to be switched off.
let last = { main: null, form: null };
const form = fetched(async () => {
  const { main } = studio;
  last = { main, form: (await call("variants.form")) ?? (last.main === main && last.form) };
  return last.form;
});
let changing = Promise.resolve();

const change = acting((name, args) => {
  const work = async () => {
    const file = await ownMain();
    edit(file, await call(name, { text: file.text, ...args }));
    await flush();
  };
  return (changing = changing.catch(() => {}).then(work));
});

const label = (name) => capital(spaced(name));
const row = (key, title, says, control) => h("label.setting", { key }, control, h("span", null, h("b", null, title), h("bdi", null, says)));

function houseRule(rule) {
  const { name, about, on, fixed } = rule;
  const onchange = ({ target }) => change("variants.switch", { name, on: (rule.on = target.checked) });
  const box = h("input", { type: "checkbox", checked: on || fixed, disabled: fixed, onchange });
  return row(name, label(rule.label), fixed ? `${about} This game always has it.` : about, box);
}

function option(given) {
  const { name, says, value, min, max, one_of } = given;
  const set = (to) => change("variants.set_option", { name, value: (given.value = to) });
  const number = ({ target }) => target.reportValidity() && set(Number(target.value));
  const control = one_of.length
    ? h("select", { value, onchange: ({ target }) => set(target.value) }, one_of.map((each) => h("option", { value: each }, each)))
    : typeof value === "boolean"
      ? h("input", { type: "checkbox", checked: value, onchange: ({ target }) => set(target.checked) })
      : h("input", { type: "number", required: true, value, min, max, onchange: number });
  return row(name, label(name), says, control);
}

export function formTab() {
  const found = form();
  const { house_rules = [], options = [] } = found.value || {};
  const errors = studio.check?.faults.filter(({ severity }) => severity === "error") ?? [];
  return [
    h(
      "div.scrolling",
      null,
      pending(found),
      house_rules.length > 0 && [h("h2", null, "House rules"), house_rules.map(houseRule)],
      options.length > 0 && [h("h2", null, "Options"), options.map(option)],
      found.value && !house_rules.length && !options.length && h("p.faint", null, "This game has no house rules or options yet. Those under 'options:' in its text show here."),
    ),
    errors.length > 0 && h("ul.faults", { role: "alert" }, errors.map(faultRow)),
  ];
}
