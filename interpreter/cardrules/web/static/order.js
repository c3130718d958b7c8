// @ts-check
// What the front page knows, and the table that the host is ordering.

import { ask, recall, remember, tablePath } from "./server.js";
import { openStore } from "./storage.js";

const LARGEST_FILE = 80_000_000; // of a larger one, enough is sent for the server to say so
const query = new URLSearchParams(location.search);

/** @type {Record<string, any>} */
export const page = {
  languages: null,
  welcome: null,
  offer: null,
  choices: null,
  problem: null, // its `text`, and the part of the page `at` which it is shown
  isOpening: false,
  name: recall("name") ?? "",
  plays: true,
  after: recall(query.get("after")) && query.get("after"), // the table whose people come along
  party: Number(query.get("people")) || 0,
  draw: () => {},
};
/** @type {Record<string, any>} */
export const order = {
  game: null,
  called: "",
  overlays: [],
  options: {},
  files: {},
  players: null,
  bots: null,
  speed: "usual",
};
const uploads = openStore("uploads");
let latest = 0;

export const chosenGame = () => page.offer?.games.find((game) => game.id === order.game);
/** The names of those who come along, in the order in which they get seats. */
export const party = () => page.welcome.waiting?.find(({ table }) => table === page.after)?.names ?? [];
export const problemAt = (at) => page.problem?.at === at && page.problem.text;
export const overlaysFor = (game) =>
  page.offer.overlays.filter(
    (each) => each.for.some((name) => game.lineage.includes(name)) && !game.built_in.includes(each.name),
  );

export function seats() {
  const { min, max, usual } = page.choices?.players ?? chosenGame();
  if (order.players >= min && order.players <= max) return order.players;
  return Math.min(max, Math.max(usual ?? min, page.party));
}

export async function attempt(at, work) {
  try {
    page.problem = null;
    await work();
  } catch (error) {
    page.problem = { at, text: error.message };
  }
  page.draw();
  if (page.problem) document.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
}

export async function fetchOffer(files = order.files) {
  page.offer = await ask("api/games", { files });
  // Where a browser keeps nothing, the files last as long as the page.
  if (files !== order.files) await (await uploads).change((store) => store.put(files, "files")).catch(() => {});
  order.files = files;
  order.overlays = order.overlays.filter((id) => page.offer.overlays.some((each) => each.id === id));
}

/** The files that were added before a reload. */
export async function restoreFiles() {
  order.files = (await (await uploads).get("files").catch(() => null)) ?? {};
  await fetchOffer().catch(() => fetchOffer({}));
}

/** `given` are options as typed on the command line, which come back with their proper types. */
export async function fetchChoices(given = {}) {
  const mine = ++latest;
  const choices = await ask("api/choices", { ...order, options: given });
  if (mine !== latest) return;
  page.choices = choices;
  const kept = choices.options.filter(({ name }) => name in given || name in order.options);
  order.options = Object.fromEntries(kept.map(({ name, value }) => [name, order.options[name] ?? value]));
  const { game, overlays, options } = order;
  if (history.state?.isSettingUp) history.replaceState({ isSettingUp: true, order: { game, overlays, options } }, "");
}

/** A step in the browser's history, so that a phone's back button returns to the list. */
export function chooseGame(id) {
  if (id !== order.game) [order.game, order.overlays, order.options, page.choices] = [id, [], {}, null];
  if (!history.state?.isSettingUp) history.pushState({ isSettingUp: true }, "");
  page.draw();
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */ (document.querySelector("form h2"))?.focus();
  return attempt("form", fetchChoices);
}

export const isSettingUp = () => Boolean(history.state?.isSettingUp && chosenGame());

/** One that is refused stays as it was, with the reason beside it. */
export function setOverlay(id, isOn) {
  const before = order.overlays;
  order.overlays = [...before.filter((other) => other !== id), ...(isOn ? [id] : [])];
  page.draw();
  return attempt(`overlay ${id}`, () =>
    fetchChoices().catch((error) => {
      if (isOn) order.overlays = order.overlays.filter((other) => other !== id);
      throw error;
    }),
  );
}

const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

export async function addFiles(added) {
  await attempt("files", async () => {
    const files = { ...order.files };
    for (const file of added) files[file.name] = await base64(file.slice(0, LARGEST_FILE + 1));
    await fetchOffer(files);
  });
  if (page.problem || page.offer.faults.length) return;
  const isNew = ({ id }) => added.some((file) => file.name === id);
  const rules = page.offer.overlays.filter(isNew);
  const suits = (game) => game && rules.every((rule) => overlaysFor(game).includes(rule));
  const game =
    page.offer.games.find(isNew) ??
    (isSettingUp() && suits(chosenGame()) ? chosenGame() : page.offer.games.find(({ id }) => id === rules[0]?.for[0]));
  if (!game) return;
  await chooseGame(game.id);
  for (const rule of overlaysFor(game).filter(isNew)) await setOverlay(rule.id, true);
}

export function dropFile(name) {
  const files = Object.fromEntries(Object.entries(order.files).filter(([each]) => each !== name));
  return attempt("files", async () => {
    await fetchOffer(files);
    if (chosenGame()) await fetchChoices();
  });
}

export async function openTable() {
  page.isOpening = true;
  page.draw();
  await attempt("form", async () => {
    try {
      const after = page.after ? { table: page.after, token: recall(page.after) } : null;
      const name = page.plays && !after ? page.name : null;
      const { table, token } = await ask("api/tables", { ...order, players: seats(), name, after });
      remember(table, token);
      remember("name", page.name);
      location.assign(tablePath(table));
    } finally {
      page.isOpening = false;
    }
  });
}
