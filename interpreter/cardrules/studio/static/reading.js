// @ts-check
// The tabs that only show: scenarios, the rule book and the deck.

import { capital, h, spaced } from "../static/dom.js";
import { bookSections } from "./book.js";
import { download } from "./bytes.js";
import { faultRow } from "./rules.js";
import {
  acting,
  button,
  call,
  counted,
  faceUrl,
  fetched,
  pending,
  placeLink,
  shortName,
  stemOf,
  studio,
} from "./state.js";

let [wantsParents, size, deckName] = [false, "plain", ""];
/** @type {{ outcomes: any[], due: number | null } | null} */
let progress = null; // of the scenarios of the game that the rules build on
const scenarios = fetched(async (parents = wantsParents) => ({
  ...(await (parents ? parentsOutcomes() : call("scenarios.own"))),
  parents,
}));
const book = fetched(() => call("tabs.book"));
const deck = fetched(() => call("tabs.deck"));
const find = async (rule) => studio.go((await call("editor.find", { rule })) ?? { file: studio.main, line: 1 });

async function parentsOutcomes() {
  const mine = { outcomes: [], due: null };
  progress = mine;
  try {
    for (let is_new = true; mine === progress && mine.outcomes.length !== mine.due; is_new = false) {
      Object.assign(mine, await call("scenarios.parents", { is_new }));
      studio.draw();
    }
    return { outcomes: mine.outcomes, faults: [], unreached: [] };
  } finally {
    if (mine === progress) progress = null;
  }
}

/** The author's own, if any of those ran. */
function rulesBehind(rules) {
  const own = rules.filter((each) => each.own);
  const links = (own.length ? own : rules).map(({ rule, at }, index) => [index > 0 && ", ", placeLink(at, rule)]);
  return rules.length > 0 && [h("dt", null, own.length ? "Your rule" : "Rules"), h("dd", null, links)];
}

function outcome({ name, at, passed, failure, faults, rules }, parents) {
  const verdict = passed ? "Passed" : parents ? "Changed" : "Failed";
  return h(
    "li",
    { class: verdict.toLowerCase() },
    h("b", null, verdict),
    h(
      "div",
      null,
      placeLink(failure?.at ?? at, h("bdi", null, name)),
      failure &&
        h(
          "dl",
          null,
          h("dt", null, "Expected"),
          h("dd", null, failure.expected),
          h("dt", null, "But"),
          h("dd", null, failure.actual),
          rulesBehind(rules),
        ),
      faults.length > 0 && h("ul.faults", null, faults.map(faultRow)),
    ),
  );
}

function verdict({ file, outcomes, faults, parents }) {
  const missed = outcomes.filter(({ passed }) => !passed).length;
  if (parents)
    return `Your rules change ${missed} of the ${counted(outcomes.length, "scenario")} of the game that they build on.`;
  if (!file)
    return "A scenario is a position, some moves and what should follow. To make one, play to a position and press 'Keep as a scenario'.";
  return faults.length
    ? "The scenarios cannot be run."
    : `${counted(outcomes.length - missed, "scenario")} passed${missed ? `, ${missed} failed` : ""}.`;
}

export function scenariosTab() {
  if (studio.check && !studio.check.sound)
    return h("div.scrolling", null, h("p.notice", null, "The scenarios run when the rules have no faults."));
  const found = scenarios();
  if (progress) {
    const { outcomes, due } = progress;
    return h(
      "div.scrolling.working",
      null,
      h("p", null, due ? `${outcomes.length} of ${counted(due, "scenario")}` : "Starting…"),
      h("progress", { key: !due, ...(due && { value: outcomes.length / due }) }),
    );
  }
  const { file, has_parents, outcomes, faults, unreached, parents } = found.value ?? {};
  const other = () => {
    wantsParents = !parents;
    scenarios.stale();
  };
  return h(
    "div.scrolling",
    null,
    pending(found),
    found.value &&
      !found.error && [
        h(
          "div.lead",
          null,
          h("p", { role: "status" }, verdict(found.value)),
          file && button(`Edit ${shortName(file)}`, () => studio.go({ file, line: 1 })),
          (has_parents || parents) && button(parents ? "My own scenarios" : "What did I change?", other),
        ),
        faults.length > 0 && h("ul.faults", null, faults.map(faultRow)),
        h(
          "ul.outcomes",
          null,
          outcomes.toSorted((a, b) => a.passed - b.passed).map((each) => outcome(each, parents)),
        ),
        unreached.length > 0 && [
          h("h2", null, "No scenario reaches these rules"),
          h(
            "ul",
            null,
            unreached.map(({ rule, at }) => h("li", null, placeLink(at, rule))),
          ),
        ],
      ],
  );
}

export function bookTab() {
  const found = book();
  const lead = (rule) => [
    " ",
    button("↗", () => find(rule), { class: "place", title: rule, "aria-label": `Show ${rule}` }),
  ];
  const { title, about, sections } = found.value ?? {};
  const text = () => [h("h1", { dir: "auto" }, title), h("p", { dir: "auto" }, about), bookSections(sections, lead)];
  return h("div.scrolling", null, pending(found), found.value && h("article.book", null, text()));
}

export function deckTab() {
  const found = deck();
  const decks = found.value?.decks ?? {};
  const copiesOf = ({ id, copies }) => (decks[deckName] ? (decks[deckName][id] ?? 0) : copies);
  const option = (name) =>
    h("option", { value: name, selected: name === deckName }, name ? capital(spaced(name)) : "All cards");
  const whichDeck = h(
    "select",
    { "aria-label": "Deck", onchange: acting(({ target }) => (deckName = target.value)) },
    ["", ...Object.keys(decks)].map(option),
  );
  const card = (each) => {
    const [{ id, name, rule }, copies] = [each, copiesOf(each)];
    const face = h("img", { src: faceUrl(each), alt: name });
    return h(
      "li",
      { key: id },
      button(face, () => find(rule), { class: "place", title: rule }),
      h("code", null, id),
      copies !== 1 && h("b", null, `× ${copies}`),
    );
  };
  const cards = found.value?.cards.filter(copiesOf);
  const forPaper = async () => download(`${stemOf(studio.main)}-cards.html`, await call("tabs.paper", { size }));
  const sizes = Object.entries(found.value?.sizes ?? {}).map(([name, [wide, high]]) =>
    h("option", { value: name }, `${name}, ${wide} × ${high} mm`),
  );
  const chooser = h(
    "select",
    { "aria-label": "Size on paper", value: size, onchange: ({ target }) => (size = target.value) },
    sizes,
  );
  return h(
    "div.scrolling",
    null,
    pending(found),
    cards && [
      h(
        "div.lead",
        null,
        h(
          "p",
          null,
          `${counted(
            cards.reduce((sum, each) => sum + copiesOf(each), 0),
            "card",
          )}, under the names that rules use. Click one to see where it is made.`,
        ),
        Object.keys(decks).length > 0 && whichDeck,
        chooser,
        button("Download to print", forPaper),
      ),
      h("ul.deck", { class: cards.some(({ text }) => text) && "worded" }, cards.map(card)),
    ],
  );
}
