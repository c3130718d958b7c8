// @ts-check
// Starting something new: a variant, a house rule or a copy of a bundled game, or a blank one.

import { capital, h, spaced } from "../static/dom.js";
import { adoptMain, open, openMain } from "./documents.js";
import { filePicker } from "./files.js";
import { call, isBundled, once, openDialog, shortName, stemOf, studio, toast } from "./state.js";

/** @type {Record<string, [string, string]>} */
const WAYS = {
  variant: ["A variant of a game", "Keeps all its rules, and changes only what you say."],
  "house-rule": ["A house rule", "Can be switched on in a game, and mixed with others."],
  copy: ["A copy of a game", "Its whole text, to change as you like."],
  blank: ["A blank", "A tiny game that works, to build on."],
};
const chosen = { how: "variant", source: null, title: null };
/** @type {any} the bundled games and house rules */
let shelf = null;
/** @type {Promise<any> | null} */
let making = null;

/** The main file. If that is a bundled one, a variant of it is made, and the game goes on in that. */
export async function ownMain() {
  const { main } = studio;
  if (open.get(main).writable) return open.get(main);
  if (!isBundled(main)) throw new Error(`${shortName(main)} cannot be changed here.`);
  making ??= makeOwn().finally(() => (making = null));
  return making;
}

async function makeOwn() {
  const { main, check } = studio;
  const how = main.includes("overlays/") ? "copy" : "variant";
  const name = await call("variants.create", {
    how,
    source: stemOf(main),
    title: `My ${how === "copy" ? stemOf(main) : check.title}`,
  });
  await adoptMain(name);
  toast(`Your changes go into a file of your own, ${name}.`);
  return open.get(name);
}

export const isStarting = () => studio.dialog === dialog;

const begin = once(async ({ target: { dataset } }) => {
  const name = await call("variants.create", { how: dataset.how, title: dataset.title, source: dataset.source });
  Object.assign(studio.tabs, { left: "rules", right: "play", side: "left" });
  openDialog(null);
  await openMain(name);
});

export async function askToStart() {
  shelf ??= await call("variants.listing");
  chosen.title = null;
  openDialog(dialog);
}

function dialog() {
  const games = shelf.families.flatMap(({ games }) => games);
  const rules = chosen.how === "house-rule" ? shelf.house_rules : [];
  const source =
    [...games, ...rules].find(({ name }) => name === chosen.source) ?? games.find(({ name }) => name === shelf.first);
  const isRule = rules.includes(source);
  const usual =
    chosen.how === "blank"
      ? "My game"
      : isRule
        ? `My ${spaced(source.name)}`
        : chosen.how === "house-rule"
          ? "My rule"
          : `My ${source.title}`;
  const title = chosen.title ?? usual;
  const choose =
    (name) =>
    ({ target }) => {
      chosen[name] = target.value;
      studio.draw();
    };
  const way = ([how, [label, says]]) =>
    h(
      "label.way",
      { key: how },
      h("input", { type: "radio", name: "how", value: how, checked: how === chosen.how, onchange: choose("how") }),
      h("span", null, h("b", null, label), says),
    );
  const option = (name, label) => h("option", { key: name, value: name, selected: name === source.name }, label);
  const groups = [
    shelf.families.map(({ family, games }) =>
      h(
        "optgroup",
        { label: family },
        games.map(({ name, title }) => option(name, title)),
      ),
    ),
    rules.length > 0 &&
      h(
        "optgroup",
        { label: "Or a copy of a house rule" },
        rules.map((rule) => option(rule.name, `${capital(spaced(rule.name))}, for ${rule.for}`)),
      ),
  ];
  return {
    title: "Start something new",
    body: h(
      "form.fields",
      { onsubmit: begin, "data-how": isRule ? "copy" : chosen.how, "data-title": title, "data-source": source.name },
      h("div.ways-to-start", { role: "radiogroup", "aria-label": "What to start" }, Object.entries(WAYS).map(way)),
      chosen.how !== "blank" && [
        h("label.field", { key: "source" }, "Game", h("select", { onchange: choose("source") }, groups)),
        h("p.faint", { dir: "auto" }, source.about),
      ],
      h(
        "label.field",
        { key: "title" },
        "Name",
        h("input", { value: title, dir: "auto", required: true, maxlength: 60, oninput: choose("title") }),
      ),
      h("button.primary", null, "Start"),
      filePicker("Or begin with a spreadsheet of cards…"),
    ),
  };
}
