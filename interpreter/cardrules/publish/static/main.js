// @ts-check
// A published page. What follows the # says which game it shows: play=GAME, shared=FILES, own=FILE or the page's only
// one. With `studio`, that game is opened in the studio.

import { h, patch } from "../static/dom.js";
import { recall, remember } from "../static/server.js";
import { setLanguage, word } from "../static/words.js";
import { flush } from "../studio/documents.js";
import { TableFrame } from "../studio/frame.js";
import { Link } from "../studio/link.js";
import { studio } from "../studio/state.js";
import { cover, gallery, progress, strip } from "./cover.js";
import { parts, startWorker, Unfetched } from "./engine.js";
import { shelved } from "./shelf.js";
import { enterStudio, fromLink } from "./workshop.js";

const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const contents = JSON.parse(part("contents").textContent ?? "");
/** @type {{ share: number | null, trouble: string }} */
const loading = { share: null, trouble: "" };
const link = new Link();
const slot = h("div.table-slot", { keeps: true });
/** @type {Record<string, any>} What the address asks for, and how far that has come. */
let visit = {};
/** @type {TableFrame | null} */
let table = null;

function draw() {
  const { game, isStudio, isAwaited, isOpen, isWanted, isUnkept, inStudio, level } = visit;
  const isPlaying = isOpen && isWanted;
  part("cover").hidden = Boolean(isStudio && isOpen);
  part("studio").hidden = !part("cover").hidden;
  part("cover").className = isPlaying ? "playing" : "";
  if (isStudio || isAwaited) return patch(part("cover"), waiting(isStudio ? "The studio" : word("published-shared")));
  if (!game) return patch(part("cover"), gallery(contents.games, loading));
  const warning = isUnkept && h("p.unkept", { role: "alert" }, word("published-unkept"));
  const front = !isPlaying && cover(game, { ...loading, isReady: isOpen }, play, isWanted);
  patch(part("cover"), strip(game, contents.is_site, level, chooseLevel, inStudio), warning, front, slot);
}

function waiting(heading) {
  const isTold = loading.trouble || loading.share !== null;
  return h("main.cover", null, h("h1", null, heading), isTold ? progress(loading) : h("progress"));
}

function play() {
  visit.isWanted = true;
  draw();
  if (visit.isOpen) table?.focus();
}

function chooseLevel(level) {
  visit.level = level;
  remember("bots", level);
  if (visit.isOpen) link.call("table.set_bots", { level });
}

/** The game that is kept under `key` in this browser, which then keeps each later save. */
function keptGame(mine, key) {
  const keeping = (work) => {
    try {
      return work();
    } catch {
      if (mine.isUnkept) return null;
      mine.isUnkept = true;
      draw();
      return null;
    }
  };
  Object.assign(link.on, { keep: ({ save }) => keeping(() => localStorage.setItem(key, save)) });
  return keeping(() => localStorage.getItem(key));
}

async function openTable(mine, asked) {
  const { main, files, mark, kit, code } = mine.game;
  const [seed, players] = ["seed", "players"].map((name) => asked.get(name)?.match(/^\d{1,70}$/)?.[0] ?? null);
  const kept = keptGame(mine, ["cardrules game", mark, seed, players, asked.get("watch")].join(" "));
  const name = asked.has("watch") ? "" : (recall("name") ?? word("published-player"));
  const quick = asked.get("watch") === "quick";
  const how = { main, files, code, name, kept, seed, players: players && Number(players), quick };
  const opened = engine.then(() => mine === visit && link.call("worker.play", how));
  opened.catch(() => {}); // it is awaited below
  const page = (await parts).table;
  if (mine !== visit) return;
  const load = (frame) => Object.assign(frame, { srcdoc: page });
  table = new TableFrame(link, "table", part("cover").querySelector(".table-slot"), load);
  const [goesOn] = await Promise.all([opened, table.show(kit, /** @type {any} */ (opened))]);
  if (mine === visit) link.call("table.set_bots", { level: mine.level });
  mine.isWanted ||= goesOn;
  performance.mark("table");
}

/** A game that the page does not hold. One that has faults is opened in the studio, which shows them. */
async function fetchGame(mine, asked) {
  const own = asked.get("own");
  const { main, files } = own ? { main: own, files: await shelved() } : await fromLink(asked.get("shared"));
  await engine;
  const made = await link.call("worker.game", { main, files }).catch(() => null);
  if (mine !== visit) return;
  if (!made) return location.replace(mine.inStudio);
  Object.assign(mine, { game: made.games[0], isAwaited: false });
  setLanguage(made.language);
  document.title = made.title;
  draw();
}

async function openInStudio(mine, asked) {
  await engine;
  if (mine !== visit) return;
  const game = asked.has("shared") ? await fromLink(asked.get("shared")) : mine.game;
  history.replaceState(null, "", "#studio"); // a reload then opens the file that was open last
  await enterStudio(link, game, contents.is_site ? "All games" : "Play this game");
}

async function follow() {
  const asked = new URLSearchParams(location.hash.slice(1));
  if (visit.isStudio && location.hash.length < 2 && !contents.is_site && studio.main) {
    await flush().catch(() => {});
    return location.replace(`#own=${encodeURIComponent(studio.main)}`); // the game as the studio has it now
  }
  const named = (name) => contents.games.find((game) => game.name === name);
  const isStudio = asked.has("studio");
  const isAwaited = !isStudio && (asked.has("shared") || asked.has("own"));
  const held = isStudio ? named(asked.get("studio")) : contents.is_site ? named(asked.get("play")) : contents.games[0];
  const game = isAwaited ? null : held;
  const level = asked.get("bots") ?? ((!asked.has("watch") && recall("bots")) || "normal");
  const inStudio = asked.has("shared")
    ? `#studio&shared=${asked.get("shared")}`
    : `#studio${game ? `=${encodeURIComponent(game.name)}` : ""}`;
  const mine = { game, isStudio, isAwaited, inStudio, level, isOpen: false };
  visit = mine;
  table?.close();
  studio.table?.close();
  setLanguage(isStudio ? (contents.english ?? contents.language) : contents.language);
  document.title = game && !isStudio ? game.book.title : contents.title;
  scrollTo(0, 0);
  draw();
  const { learnt } = (contents.is_site ? held : contents.games[0]) ?? {};
  if (learnt !== undefined) engine.then(() => link.call("worker.carry", { learnt })).catch(() => {}); // told below
  try {
    if (isAwaited) await fetchGame(mine, asked);
    await (isStudio ? openInStudio(mine, asked) : mine.game ? openTable(mine, asked) : engine);
    [mine.isOpen, loading.trouble] = [true, ""];
  } catch (error) {
    loading.trouble ||= error.message;
  }
  draw();
}

function showProgress(share) {
  loading.share = share;
  draw();
}

const engine = startWorker(link, showProgress).catch((error) => {
  loading.trouble =
    error instanceof Unfetched
      ? word("published-no-network", { host: error.message })
      : `${word("published-failed")} (${error.message})`;
  throw error;
});
addEventListener("hashchange", follow);
follow();
performance.mark("book");
