// The front page: a host sets up a table, and a guest picks one that is waiting.

import { capital, h, patch, spaced, svgUrl } from "./dom.js";
import { field, problem, select, tick } from "./fields.js";
import { ask, recall, remember } from "./server.js";

const BOTS = { hinted: "Sensible", random: "Random", search: "Clever (they think ahead)" };
const SPEEDS = { usual: "Usual", gentle: "Gentle, for a child", slow: "Very slow, for a screen reader" };
const LARGEST_FILE = 200_000;

const page = { welcome: null, offer: null, choices: null, error: "", opening: false };
const order = { game: null, overlays: [], options: {}, files: {}, players: null, bots: null, speed: "usual" };
let hostName = recall("name") ?? "";
let hostPlays = true;
let latest = 0;

const chosenGame = () => page.offer?.games.find((game) => game.id === order.game);

function draw() {
  const { welcome, offer } = page;
  patch(
    document.getElementById("page"),
    h(
      "main.sheet",
      null,
      h("h1", null, "Let’s play cards"),
      welcome && waitingTables(welcome),
      offer && games(offer),
      chosenGame() && form(chosenGame()),
      !chosenGame() && problem(page.error),
      welcome?.preset && !offer && !page.error && h("p", { role: "status" }, "Fetching the games…"),
    ),
  );
}

function waitingTables({ waiting, preset }) {
  if (!waiting) return h("p.box", null, "Ask the host for the link to the table, or scan their code.");
  if (!waiting.length) return !preset && h("p.box", { role: "status" }, "Waiting for the host to open a table…");
  const link = ({ table, title, names }) =>
    h(
      "a.button",
      { href: `/t/${table}`, key: table },
      "Join ",
      h("bdi", null, title),
      names.length > 0 && [" with ", h("bdi", null, names.join(", "))],
    );
  return h("section.box", null, h("h2", null, "Tables with a free seat"), h("div.buttons", null, waiting.map(link)));
}

function games({ games, faults }) {
  const tile = (game) =>
    h(
      "button.tile",
      { key: game.id, "aria-pressed": game.id === order.game, onclick: () => chooseGame(game.id) },
      h(
        "span.samples",
        null,
        game.cards.map((svg) => h("img", { src: svgUrl(svg), alt: "" })),
      ),
      h("bdi", null, game.title),
    );
  const upload = h(
    "label.tile.upload",
    null,
    h("span.plus", { "aria-hidden": true }, "+"),
    "Your own rule file",
    h("input.unseen", { type: "file", multiple: true, accept: ".yaml,.yml", onchange: takeFiles }),
  );
  return h("section", { "aria-label": "Games" }, h("div.tiles", null, games.map(tile), upload), faults.map(problem));
}

function form(game) {
  const overlays = page.offer.overlays.filter(
    (each) => game.family.includes(each.for) && !game.built_in.includes(each.name),
  );
  const { options = [], players } = page.choices ?? {};
  const counts = players ? Array.from({ length: players.max - players.min + 1 }, (_, at) => players.min + at) : [];
  const preset = page.welcome.preset.bots.join(", ");
  const bots = preset in BOTS ? BOTS : { "": preset, ...BOTS };
  return h(
    "form.box",
    { onsubmit: openTable, key: game.id },
    h("h2", { dir: "auto" }, game.title),
    h("p", { dir: "auto" }, game.about),
    h(
      "div.fields",
      null,
      field(
        "Your name",
        h("input", {
          value: hostName,
          dir: "auto",
          maxlength: 24,
          required: hostPlays,
          disabled: !hostPlays,
          autocomplete: "nickname",
          oninput: (event) => (hostName = event.target.value),
        }),
      ),
      field(
        "Seats",
        select(
          Object.fromEntries(counts.map((count) => [count, count])),
          seats(),
          (count) => (order.players = Number(count)),
        ),
      ),
      field(
        "Bots",
        select(bots, order.bots ?? (preset in BOTS ? preset : ""), (kind) => (order.bots = kind || null)),
      ),
      field(
        "Speed",
        select(SPEEDS, order.speed, (speed) => (order.speed = speed)),
      ),
    ),
    tick(
      "I only watch",
      "This screen shows the table to everyone, and no hand.",
      !hostPlays,
      (on) => ((hostPlays = !on), draw()),
    ),
    overlays.length > 0 &&
      h(
        "details",
        { key: "overlays", open: page.welcome.preset.overlays.length > 0 },
        h("summary", null, "House rules"),
        overlays.map(houseRule),
      ),
    options.length > 0 &&
      h(
        "details",
        { key: "options", open: Object.keys(page.welcome.preset.options).length > 0 },
        h("summary", null, "Options"),
        options.map(option),
      ),
    problem(page.error),
    h("button.primary", { disabled: page.opening }, "Open the table"),
  );
}

function houseRule({ id, name, about }) {
  return tick(capital(spaced(name)), about, order.overlays.includes(id), (on) => {
    order.overlays = on ? [...order.overlays, id] : order.overlays.filter((other) => other !== id);
    fetchChoices();
  });
}

function option({ name, says, value, min, max, one_of }) {
  const label = capital(spaced(name));
  const set = (chosen) => (order.options[name] = chosen);
  const now = order.options[name] ?? value;
  if (typeof value === "boolean") return tick(label, says, now, set);
  if (one_of.length)
    return field(label, select(Object.fromEntries(one_of.map((each) => [each, spaced(each)])), now, set), says);
  return field(
    label,
    h("input", { type: "number", value: now, min, max, required: true, oninput: (event) => set(event.target.value) }),
    says,
  );
}

function seats() {
  const { min, max, usual } = page.choices?.players ?? {};
  return order.players >= min && order.players <= max ? order.players : usual;
}

async function attempt(work) {
  try {
    page.error = "";
    await work();
  } catch (error) {
    page.error = error.message;
  }
  draw();
}

async function chooseGame(id) {
  if (id !== order.game) [order.game, order.overlays, order.options, page.choices] = [id, [], {}, null];
  await fetchChoices();
  document.querySelector("form")?.scrollIntoView({ block: "nearest" });
}

/** `given` are options as typed on the command line, which come back with their proper types. */
function fetchChoices(given = {}) {
  const mine = ++latest;
  return attempt(async () => {
    const choices = await ask("api/choices", { ...order, options: given });
    if (mine !== latest) return;
    page.choices = choices;
    const kept = choices.options.filter(({ name }) => name in given || name in order.options);
    order.options = Object.fromEntries(kept.map(({ name, value }) => [name, order.options[name] ?? value]));
  });
}

function takeFiles({ target }) {
  return attempt(async () => {
    const added = [...target.files];
    const files = { ...order.files };
    for (const file of added) {
      const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
      files[file.name] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    }
    target.value = ""; // so that the same file can be chosen again once it is mended
    page.offer = await ask("api/games", { files });
    order.files = files;
    const game = page.offer.games.find(({ id }) => added.some((file) => file.name === id));
    if (game) await chooseGame(game.id);
  });
}

function openTable(event) {
  event.preventDefault();
  page.opening = true;
  draw();
  attempt(async () => {
    try {
      const { table, token } = await ask("api/tables", {
        ...order,
        players: seats(),
        name: hostPlays ? hostName : null,
      });
      remember(table, token);
      remember("name", hostName);
      location.assign(`/t/${table}`);
    } finally {
      page.opening = false;
    }
  });
}

async function start() {
  if (/^#[\w-]+$/.test(location.hash)) {
    remember("key", location.hash.slice(1));
    history.replaceState(null, "", "/");
  }
  page.welcome = await ask("api/welcome");
  setInterval(async () => {
    page.welcome = await ask("api/welcome").then(
      (fresh) => ({ ...page.welcome, waiting: fresh.waiting }),
      () => page.welcome,
    );
    draw();
  }, 2000);
  const { preset } = page.welcome;
  if (!preset) return;
  draw();
  page.offer = await ask("api/games", {});
  Object.assign(order, { game: preset.game, overlays: preset.overlays, players: preset.players });
  if (!order.game) return;
  await fetchChoices(preset.options);
  document.querySelector("form")?.scrollIntoView({ block: "nearest" });
}

addEventListener("hashchange", () => location.reload());
attempt(start);
