// @ts-check
// The front page's form for one game, and the host's own files.

import { capital, h } from "./dom.js";
import { apart, field, nameInput, numbered, problem, range, select, submitting, tick } from "./fields.js";
import { facts } from "./finder.js";
import {
  addFiles,
  dropFile,
  openTable,
  order,
  overlaysFor,
  page,
  party,
  problemAt,
  seats,
  setOverlay,
} from "./order.js";
import { language, listed, word } from "./words.js";

const SPEEDS = ["usual", "gentle", "slow"];

export function setup(game) {
  const { options = [], players = game } = page.choices ?? {};
  const overlays = overlaysFor(game);
  const isGiven = Object.keys(page.welcome.preset.options).length > 0;
  const name = nameInput(page.name, (typed) => (page.name = typed), { required: page.plays, disabled: !page.plays });
  const tableName = nameInput(order.called, (typed) => (order.called = typed), {
    required: false,
    autocomplete: "off",
  });
  game.isUnfolded ||= order.overlays.length > 0; // once it has opened by itself, only the host folds it
  const unseated = party().slice(seats());
  const speeds = SPEEDS.map((speed) => [speed, word(`lobby-speed-${speed}`)]);
  return h(
    "form.box",
    { onsubmit: submitting(openTable), key: game.id },
    h("h2", { dir: "auto", tabindex: -1 }, game.title),
    h("p", { dir: "auto" }, game.about, h("small.facts", null, facts(game))),
    h(
      "div.fields",
      null,
      !page.after && field(word("lobby-your-name"), name),
      field(
        word("lobby-seats"),
        select(numbered(range(players.min, players.max)), seats(), (count) => {
          order.players = Number(count);
          page.draw();
        }),
      ),
      field(word("lobby-bots"), bots()),
      field(
        word("lobby-speed"),
        select(speeds, order.speed, (speed) => (order.speed = speed)),
      ),
      !page.after && field(word("lobby-table-name"), tableName),
    ),
    unseated.length > 0 &&
      h("p.problem", { role: "alert" }, word("lobby-no-seat-for", { players: listed(unseated.map(apart)) })),
    !page.after &&
      tick(word("lobby-only-watch"), word("lobby-only-watch-means"), !page.plays, (isOn) => {
        page.plays = !isOn;
        page.draw();
      }),
    folded("lobby-house-rules", game.isUnfolded, overlays.map(houseRule)),
    folded("lobby-options", isGiven, options.map(option)),
    problem(problemAt("form")),
    h("button.primary", { disabled: page.isOpening || !page.choices }, word("lobby-open")),
  );
}

const folded = (heading, open, content) =>
  content.length > 0 && h("details", { key: heading, open }, h("summary", null, word(heading)), content);

/** What the command line named stays on offer, as the empty value if it is more than a kind. */
function bots() {
  const { bots: kinds, preset } = page.welcome;
  const named = preset.bots.join(", ");
  const labels = kinds.map((kind) => [
    kind,
    language().words[`lobby-bots-${kind}`] ? word(`lobby-bots-${kind}`) : kind,
  ]);
  const isKind = kinds.includes(named);
  return select(isKind ? labels : [...labels, ["", named]], order.bots ?? (isKind ? named : ""), (kind) => {
    order.bots = kind || null;
  });
}

const houseRule = ({ id, title, about }) => [
  tick(capital(title), page.choices?.house_rules[id] ?? about, order.overlays.includes(id), (isOn) =>
    setOverlay(id, isOn),
  ),
  problem(problemAt(`overlay ${id}`)),
];

function option({ name, label, says, value, min, max, one_of }) {
  const set = (chosen) => (order.options[name] = chosen);
  const now = order.options[name] ?? value;
  if (typeof value === "boolean") return tick(capital(label), says, now, set);
  if (one_of.length) return field(capital(label), select(one_of, now, set), says);
  // A browser cannot point at a bad value that is folded away, and would then do nothing at all.
  const oninvalid = ({ target }) => {
    target.closest("details").open = true;
  };
  const oninput = ({ target }) => set(target.value);
  return field(
    capital(label),
    h("input", { type: "number", value: now, min, max, required: true, oninput, oninvalid }),
    says,
  );
}

export function ownFiles() {
  const onchange = async ({ target }) => {
    await addFiles([...target.files]);
    target.value = ""; // so that the same file can be chosen again once it is mended
    document.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  };
  const [names, faults] = [Object.keys(order.files), [problemAt("files"), ...page.offer.faults].filter(Boolean)];
  return h(
    "section.files",
    null,
    h(
      "label.button.upload",
      null,
      `+ ${word("lobby-upload")}`,
      h("input.unseen", { type: "file", multiple: true, onchange }),
    ),
    names.length + faults.length > 0 &&
      h("div.box", null, h("ul.seats", { "aria-live": "polite" }, names.map(ownFile)), faults.map(problem)),
  );
}

function ownFile(file) {
  const { games, overlays } = page.offer;
  const [game, rule] = [games, overlays].map((some) => some.find(({ id }) => id === file));
  const about = game ?? games.find(({ lineage }) => lineage[0] === rule?.for[0]);
  const remove = { onclick: () => dropFile(file), "aria-label": word("lobby-drop-file", { file }) };
  return h(
    "li",
    { key: file },
    h(
      "span.grow",
      null,
      h("bdi", null, file),
      about &&
        h(
          "small",
          null,
          "✓ ",
          word(game ? "lobby-uploaded-game" : "lobby-uploaded-rule", { game: apart(about.title) }),
        ),
    ),
    h("button.small", remove, word("lobby-remove")),
  );
}
