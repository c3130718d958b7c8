// @ts-check
// 'Add a rule': a rule is picked from lists, and Python writes it. See rule_builder.py.

import { capital, h, spaced } from "../static/dom.js";
import { flush, open, rewrite } from "./documents.js";
import { showMe } from "./play.js";
import { faultRow } from "./rules.js";
import { ownMain } from "./start.js";
import { acting, button, call, once, openDialog, studio } from "./state.js";

const KINDS = {
  trigger: { label: "Something happens", when: "When", ifs: "If", dos: "Then" },
  condition: { label: "A limit on a move", when: "The move", ifs: "If" },
  card: { label: "A new card", when: "It acts", dos: "Then" },
  ending: { label: "A way to win", when: "When", ifs: "If", dos: "Winner" },
};
const GAP = /\{([^{}]+)\}/;
const NOUNS = {
  card: "a card",
  "card#2": "another",
  value: "…",
  zone: "a place",
  "zone#2": "another",
  seen: "a place",
  die: "a die",
  source: "a place",
  own: "hand or pile",
  player: "a player",
  "player#2": "another",
  number: "a number",
  "number#2": "another",
  counter: "a number",
  fact: "a fact",
  switch: "a fact",
  s: "s",
  compared: "",
};
/** @type {any} what is picked, what can be, and the rule that it makes */
let [picks, lists, built] = [null, null, null];
let [trouble, asked, busy] = ["", 0, 0];

export async function askForRule() {
  await flush();
  await start("trigger", "");
  await build();
  openDialog(dialog);
}

async function start(kind, name) {
  lists = await call("builder.lists", { kind });
  picks = { kind, name, when: lists.when, ifs: [], dos: [], only: false, copies: 2, values: {}, numbers: {} };
  picks.decks = Object.fromEntries(lists.decks.map((name) => [name, 2]));
  if (kind === "trigger" || kind === "ending") picks.dos.push(rowOf(lists.dos[0]));
  if (kind === "condition" || kind === "ending") picks.ifs.push(rowOf(lists.ifs[0]));
}

const gapsOf = ({ says }) => [...new Set(says.split(GAP).filter((_, at) => at % 2))].filter((gap) => gap !== "s");
const choicesFor = (gap) => lists.gaps[gap.split("#")[0]];

/** With what was picked `before`, where that still fits. */
function rowOf(phrase, before = {}) {
  const filling = (gap) => {
    const choices = choicesFor(gap);
    if (gap === "n" || gap === "text") return before[gap] ?? (gap === "n" ? 1 : "");
    return (choices.find(({ code }) => code === before[gap]) ?? choices[Number(gap.includes("#"))] ?? choices[0]).code;
  };
  return { code: phrase.code, gaps: Object.fromEntries(gapsOf(phrase).map((gap) => [gap, filling(gap)])) };
}

async function moveTo(when) {
  lists = await call("builder.lists", { kind: picks.kind, when });
  picks.when = lists.when;
  for (const part of ["ifs", "dos"])
    picks[part] = picks[part].map(({ code, gaps }) =>
      rowOf(lists[part].find((each) => each.code === code) ?? lists[part][0], gaps),
    );
}

const written = (text) =>
  call("builder.build", {
    text,
    picks: { ...picks, name: picks.name.trim() || (picks.kind === "card" ? "my card" : "my rule") },
  });

async function build() {
  const mine = ++asked;
  const result = await written(open.get(studio.main).text).then(
    (rule) => [rule, ""],
    ({ message }) => [null, message],
  );
  if (mine === asked) [built, trouble] = result;
}

/** Makes a handler that changes the picks by a field's value. */
const picking = (change) =>
  acting(async ({ target }) => {
    busy++;
    try {
      const changing = change(target.value);
      studio.draw();
      await changing;
      await build();
    } finally {
      busy--;
    }
  });

function select(label, value, phrases, change, words = (says) => says) {
  const option = ({ code, says }) => h("option", { key: code, value: code, selected: code === value }, words(says));
  const groups = [...new Set(phrases.map(({ group }) => group))].map((group) => {
    const options = phrases.filter((each) => each.group === group).map(option);
    return group ? h("optgroup", { key: group, label: capital(group) }, options) : options;
  });
  return h("select", { key: label, "aria-label": label, onchange: picking(change) }, groups);
}

const setter = (holder, key) => (value) => Object.assign(holder, { [key]: value });

function number(label, holder, key, min = 0) {
  const change = (value) => setter(holder, key)(Math.trunc(Number(value)) || 0);
  return h("input", {
    key: label,
    type: "number",
    "aria-label": label,
    min,
    max: 9999,
    required: true,
    value: String(holder[key] ?? 0),
    oninput: picking(change),
  });
}

const outline = (says) =>
  capital(says.replace(new RegExp(GAP, "g"), (_, gap) => NOUNS[gap] ?? "…").replace(/ +/g, " "));

function row(part, title, picked, at) {
  const [phrases, rows, name] = [lists[part], picks[part], `${title}${at ? ` ${at + 1}` : ""}`];
  const phrase = phrases.find(({ code }) => code === picked.code);
  const other = (code) =>
    rows.splice(
      at,
      1,
      rowOf(
        phrases.find((each) => each.code === code),
        picked.gaps,
      ),
    );
  const piece = (text, index) => {
    const label = `${name}: ${text === "n" ? "how many" : text.replace("#2", ", the other")}`;
    if (index % 2 === 0) return text.trim() && h("span", null, text);
    if (text === "n") return number(label, picked.gaps, text);
    if (text === "text")
      return h("input", {
        "aria-label": label,
        required: true,
        dir: "auto",
        maxlength: 200,
        oninput: picking(setter(picked.gaps, text)),
      });
    return select(label, picked.gaps[text], choicesFor(text), setter(picked.gaps, text));
  };
  const sentence = phrase.says.replace("{s}", picked.gaps.n === 1 ? "" : "s").split(GAP);
  return h(
    "li",
    null,
    h(
      "div.pick",
      null,
      select(name, picked.code, phrases, other, outline),
      h(
        "button.sign",
        { type: "button", "aria-label": `Take out ${name}`, onclick: picking(() => rows.splice(at, 1)) },
        "×",
      ),
    ),
    sentence.length > 1 && h("div.gaps", { key: picked.code }, sentence.map(piece)),
  );
}

function rows(part) {
  const title = KINDS[picks.kind][part];
  const noun = part === "ifs" ? "a condition" : picks.kind === "ending" ? "a winner" : "an effect";
  const isFull = picks.kind === "ending" && part === "dos" && picks.dos.length > 0;
  const more = h(
    "button.place",
    { type: "button", onclick: picking(() => picks[part].push(rowOf(lists[part][0]))) },
    `Add ${noun}`,
  );
  return (
    title &&
    lists.when &&
    section(
      title,
      h(
        "ul",
        null,
        picks[part].map((each, at) => row(part, title, each, at)),
      ),
      !isFull && more,
    )
  );
}

const section = (title, ...content) => h("div.part", { key: title }, h("b", null, title), h("div", null, content));

function cardFields() {
  const attribute = ({ name, choices }) => {
    const title = capital(spaced(name));
    return section(title, select(title, picks.values[name] ?? choices[0].code, choices, setter(picks.values, name)));
  };
  const inDeck = (name) => section(`In ${spaced(name)}`, number(`Copies in ${spaced(name)}`, picks.decks, name));
  const amount = (name) => section(capital(spaced(name)), number(capital(spaced(name)), picks.numbers, name, -9999));
  return [
    lists.decks.length ? lists.decks.map(inDeck) : section("Copies", number("Copies", picks, "copies", 1)),
    lists.attributes.map(attribute),
    lists.numbers.map(amount),
  ];
}

const add = once(async (event) => {
  let rule = "";
  await rewrite(ownMain(), "adding a rule", async (text) => {
    const made = await written(text);
    rule = made.rule;
    return made.text;
  });
  openDialog(null);
  const at = await call("editor.find", { rule });
  if (at && studio.tabs.left === "rules") await studio.go(at);
  if (event.submitter?.name === "show") showMe(rule);
});

function dialog() {
  const { kind } = picks;
  const way = ([each, { label }]) =>
    h(
      "label.way",
      { key: each },
      h("input", {
        type: "radio",
        name: "kind",
        checked: each === kind,
        onchange: picking(() => start(each, picks.name)),
      }),
      label,
    );
  const limits = [
    { code: "", says: "Is not allowed" },
    { code: "only", says: "Is allowed only" },
  ];
  const disabled = !built || built.faults.some(({ severity }) => severity === "error");
  const hasMoment = lists.when && (kind !== "card" || picks.dos.length > 0);
  const moment =
    hasMoment && section(KINDS[kind].when, select(KINDS[kind].when, picks.when, lists.moments, moveTo, capital));
  return {
    title: "Add a rule",
    body: h(
      "form.builder",
      { onsubmit: add, "aria-busy": busy > 0 },
      h("div.kinds", { role: "radiogroup", "aria-label": "What kind of rule" }, Object.entries(KINDS).map(way)),
      section(
        "Name",
        h("input", {
          "aria-label": "Name",
          dir: "auto",
          maxlength: 40,
          placeholder: kind === "card" ? "my card" : "my rule",
          oninput: picking(setter(picks, "name")),
        }),
      ),
      kind === "card" && cardFields(),
      moment,
      kind === "condition" && section("", select("Limit", picks.only ? "only" : "", limits, setter(picks, "only"))),
      rows("ifs"),
      rows("dos"),
      h(
        "div.result",
        null,
        h("p", { role: "status", dir: "auto" }, built?.says ?? trouble),
        built?.faults.length > 0 && h("ul.faults", null, built.faults.map(faultRow)),
        built && h("details", null, h("summary", null, "What is written in your file"), h("pre", null, built.written)),
      ),
      h(
        "div.choices",
        null,
        h("button.primary", { name: "show", disabled }, "Add it and show me"),
        h("button", { disabled }, "Add it"),
      ),
    ),
  };
}

/** The author's own rules, for the tab of house rules. */
export function ownRule({ rule, says, removable }) {
  const name = capital(spaced(rule.split(".").at(-1)));
  const remove = () => rewrite(ownMain(), "removing a rule", (text) => call("builder.remove", { text, rule }));
  const go = async () => studio.go(await call("editor.find", { rule }));
  return h(
    "div.own-rule",
    { key: rule, role: "group", "aria-label": name },
    h("span", null, h("b", null, button(name, go, { class: "place" })), h("bdi", null, says)),
    button("Show me", () => showMe(rule), { disabled: !studio.check?.sound }),
    removable && button("Remove", remove),
  );
}
