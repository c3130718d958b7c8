// @ts-check
// The running game, with what only its author may do: stop it, step back, look at every card, and ask why.

import { capital, h, spaced } from "../static/dom.js";
import { hooks, lookNow, openFile, rewrite, settled } from "./documents.js";
import { TableFrame } from "./frame.js";
import { ownMain } from "./start.js";
import {
  acting,
  button,
  call,
  counted,
  faceUrl,
  once,
  openDialog,
  placeLink,
  shortName,
  studio,
  toast,
} from "./state.js";

/** @type {any[]} */
let [preview, note, kit] = [null, null, null];
let [drawnFor, trouble, isOpen, seatCount] = ["", "", false, 0];
/** @type {{ deals: number } | null} */
let search = null; // how far Show me has come

export function setUpTable(slot) {
  const { link, showTable } = studio.host;
  studio.table = new TableFrame(link, "preview", slot, showTable);
  link.on.preview = (status) => {
    preview = status;
    studio.draw();
  };
  link.on.note = (said) => {
    note = said.text ? said : null;
    studio.draw();
  };
}

/** The table's page is loaded again only when it would draw something else. */
async function showTable(isAfresh = false) {
  kit = await call("preview.kit", { code: "" });
  const wanted = JSON.stringify([kit, preview.names, preview.seats]);
  if (isAfresh || wanted !== drawnFor || !studio.table.isShown) studio.table.show(kit);
  drawnFor = wanted;
}

hooks.onRest = async (isAfresh) => {
  if (isAfresh) {
    [preview, note] = [null, null];
    studio.table.close();
  }
  if (!studio.check?.sound) return;
  try {
    await call("preview.follow", { afresh: isAfresh });
    if (isAfresh) await call("preview.show_hands", { is_open: isOpen });
    await showTable(isAfresh);
    trouble = "";
  } catch (error) {
    trouble = studio.isCutOff ? "" : error.message;
  }
  studio.draw();
};

/** Deals until the rule comes into play, and stops the game there. */
export const showMe = acting(async (rule) => {
  Object.assign(studio.tabs, { right: "play", side: "right" });
  const mine = { deals: 0, most: 1, found: false };
  search = mine;
  studio.draw();
  try {
    await settled();
    for (let is_new = true; mine === search && !mine.found && mine.deals < mine.most; is_new = false) {
      Object.assign(mine, await call("preview.show_me", { rule, is_new }));
      studio.draw();
    }
    if (mine.found) await showTable();
    else if (mine === search)
      note = {
        text: `The rule did not come into play in ${counted(mine.deals, "deal")}. Can its condition ever be true?`,
        rule,
        at: await call("editor.find", { rule }),
      };
  } finally {
    if (mine === search) search = null;
  }
});

const andShow = (name, args) => call(name, args).then(() => showTable());

const capture = once(async () => {
  await ownMain();
  await settled();
  const name = await call("scenarios.file");
  if (!(name in studio.files)) await call("folder.write", { name, text: "", version: null });
  let line = 1;
  await rewrite(openFile(name), "keeping a scenario", async (text) => {
    const kept = await call("scenarios.capture", { text });
    line = kept.line;
    return kept.text;
  });
  await lookNow();
  toast(`This position is now a scenario in ${shortName(name)}. It fails if these moves ever do something else.`);
  await studio.go({ file: name, line });
});

function dealDialog() {
  const [least, most] = preview.players;
  const field = (label, more) => h("label.field", null, label, h("input", { type: "number", ...more }));
  const onsubmit = acting(async (event) => {
    event.preventDefault();
    const { players, seed } = event.target.elements;
    const decks = [...event.target.querySelectorAll("select")].map(({ value }) => value || null);
    await andShow("preview.deal", {
      players: Number(players.value),
      seed: seed.value ? Number(seed.value) : null,
      decks,
    });
    openDialog(null);
  });
  const { all, asked, taken } = preview.decks;
  const deck = (_, seat) => {
    const option = (name) =>
      h("option", { value: name, selected: name === (asked[seat] ?? "") }, name ? capital(spaced(name)) : "By lot");
    const label = `${preview.names[seat] ? `${preview.names[seat]}'s deck` : `The deck of seat ${seat + 1}`}${taken[seat] ? `. This time it was ${spaced(taken[seat])}.` : ""}`;
    return h("label.field", { key: seat }, label, h("select", null, ["", ...all].map(option)));
  };
  const oninput = ({ target }) => {
    if (target.checkValidity()) seatCount = Number(target.value);
    studio.draw();
  };
  return {
    title: "Deal again",
    body: h(
      "form.fields",
      { onsubmit },
      field("Players", {
        name: "players",
        min: least,
        max: most,
        value: preview.names.length,
        required: true,
        oninput,
      }),
      all.length > 0 && Array.from({ length: seatCount }, deck),
      field(`Seed, for a deal that you know. This one was ${preview.seed}.`, {
        name: "seed",
        min: 0,
        max: 999_999_999,
        placeholder: "any",
      }),
      h("button.primary", null, "Deal"),
    ),
  };
}

function controls() {
  const { names, seats, made, ahead, paused, over } = preview;
  const seatings = [
    ...names.map((name, seat) => [`Play as ${name}`, [seat]]),
    ["Play every seat", names.map((_, seat) => seat)],
    ["Watch the bots", []],
  ];
  const sit = acting(({ target }) => andShow("preview.sit", { seats: JSON.parse(target.value) }));
  const sign = (text, label, work, disabled) =>
    button(text, work, { class: "sign", "aria-label": label, title: label, disabled });
  return h(
    "div.tools",
    null,
    h(
      "select",
      { "aria-label": "Seat", value: JSON.stringify(seats), onchange: sit },
      seatings.map(([label, each]) => h("option", { value: JSON.stringify(each) }, label)),
    ),
    h(
      "span.joined",
      null,
      sign("⇤", "Back to the deal", () => call("preview.go_to", { moves: 0 }), !made),
      sign("←", "Step back", () => call("preview.go_to", { moves: made - 1 }), !made),
      button(paused ? "Go on" : "Pause", () => call("preview.pause", { is_paused: !paused }), {
        class: ["pause", paused && "primary"],
      }),
      sign("→", "Step forward", () => call("preview.step"), over && !ahead),
    ),
  );
}

/** A phone has these below the table. */
function moreControls() {
  const look = ({ target }) => {
    isOpen = target.checked;
    return call("preview.show_hands", { is_open: isOpen });
  };
  const askToDeal = () => {
    seatCount = preview.names.length;
    openDialog(dealDialog);
  };
  return h(
    "div.tools.more",
    null,
    h("label.check", null, h("input", { type: "checkbox", checked: isOpen, onchange: acting(look) }), "All hands"),
    h("span.gap"),
    button("Deal…", askToDeal),
    h("button", { type: "button", onclick: capture }, "Keep as a scenario"),
  );
}

function allHands() {
  const faces = new Map(kit.cards.map((card) => [card.id, card]));
  const picture = (id) =>
    faces.has(id) && h("img", { src: faceUrl(faces.get(id)), alt: faces.get(id).name, title: faces.get(id).name });
  const row = ({ written, cards }) =>
    h(
      "li",
      { key: written },
      h("bdi", null, written, h("small", null, ` ${cards.length}`)),
      h("div", { tabindex: 0 }, cards.toReversed().map(picture)),
    );
  const zones = preview.zones
    .filter(({ cards }) => cards.length)
    .sort((a, b) => Number(a.owner === null) - Number(b.owner === null));
  return h("ul.hands", { "aria-label": "Every card, with the top ones first" }, zones.map(row));
}

function events() {
  const row = ({ text, kind, rule, at, number }) =>
    h("li", { key: number, class: kind }, placeLink(at, h("bdi", null, text), at && rule && h("small", null, rule)));
  const onsubmit = acting((event) => {
    event.preventDefault();
    return call("preview.try_move", { text: event.target.elements.move.value });
  });
  return h(
    "section.events",
    { "aria-label": "Events" },
    h(
      "form",
      { onsubmit },
      h("h2", null, `After ${counted(preview.made, "move")}`),
      h("input", {
        name: "move",
        required: true,
        "aria-label": "A move to ask about",
        placeholder: preview.example,
        autocapitalize: "off",
        autocomplete: "off",
      }),
      h("button", null, "Why not?"),
    ),
    h("ol", null, preview.events.toReversed().map(row)),
  );
}

function notice() {
  if (studio.check && !studio.check.sound)
    return h(
      "p.note.cut",
      null,
      preview
        ? "The rules have faults, so the game goes by the last sound ones."
        : "The game starts when the rules have no faults.",
    );
  if (search)
    return h(
      "p.note.fine",
      { role: "status" },
      `Dealing until the rule comes into play… ${search.deals || ""} `,
      button("Stop", () => (search = null), { class: "place" }),
    );
  if (trouble) return h("pre.note.cut", { role: "alert" }, trouble);
  const dismiss = button("×", () => (note = null), { class: "dismiss", "aria-label": "Dismiss the note" });
  return (
    note &&
    h(
      "p.note",
      { class: note.kind, role: "status" },
      dismiss,
      h("bdi", null, note.text),
      " ",
      note.at && placeLink(note.at, note.rule || "Show the rule"),
    )
  );
}

export const playTab = () => [
  h("div.controls", null, preview && [controls(), moreControls()]),
  h("div.table-slot", { keeps: true }),
  h(
    "div.below",
    { class: preview?.zones && "open" },
    notice(),
    preview && h("div.lists", null, preview.zones && kit && allHands(), events()),
  ),
];
