// A published page. What follows the # says what it shows: play=GAME, studio, studio=GAME or shared=FILES.

import { h, patch } from "../static/dom.js";
import { recall, remember } from "../static/server.js";
import { setLanguage, word } from "../static/words.js";
import { TableFrame } from "../studio/frame.js";
import { Link } from "../studio/link.js";
import { studio } from "../studio/state.js";
import { cover, gallery, progress, strip } from "./cover.js";
import { parts, startWorker, Unfetched } from "./engine.js";
import { enterStudio, fromLink } from "./workshop.js";

const contents = JSON.parse(document.getElementById("contents").textContent);
const [coverPart, studioPart] = ["cover", "studio"].map((id) => document.getElementById(id));
const loading = { share: null, isReady: false, trouble: "" };
const link = new Link();
const slot = h("div.table-slot", { keeps: true });
let visit = {}; // what the address asks for, and how far that has come
let table = null;

function draw() {
  const { game, isStudio, isOpen, isWanted, isUnkept } = visit;
  const isPlaying = isOpen && isWanted;
  studioPart.hidden = !(coverPart.hidden = Boolean(isStudio && isOpen));
  coverPart.className = isPlaying ? "playing" : "";
  const play = () => ((visit.isWanted = true), draw(), isOpen && table.focus());
  if (isStudio) return patch(coverPart, h("main.cover", null, h("h1", null, "The studio"), waiting()));
  if (!game) return patch(coverPart, gallery(contents.games, loading));
  const warning = isUnkept && h("p.unkept", { role: "alert" }, word("published-unkept"));
  const front = !isPlaying && cover(game, { ...loading, isReady: isOpen }, play, isWanted);
  patch(coverPart, strip(game, contents.is_site, visit.level, chooseLevel), warning, front, slot);
}

function chooseLevel(level) {
  remember("bots", (visit.level = level));
  if (visit.isOpen) link.call("table.set_bots", { level });
}

const waiting = () => (loading.trouble || loading.share !== null ? progress(loading) : [h("p", null, "Starting…"), h("progress")]);

async function openTable(mine, asked) {
  const { main, files, mark, kit, code } = mine.game;
  const [seed, players] = ["seed", "players"].map((name) => asked.get(name)?.match(/^\d{1,70}$/)?.[0] ?? null);
  const key = ["cardrules game", mark, seed, players, asked.get("watch")].join(" ");
  let kept = null;
  const keeping = (work) => {
    try {
      work();
    } catch {
      if (!mine.isUnkept) (mine.isUnkept = true), draw();
    }
  };
  keeping(() => (kept = localStorage.getItem(key)));
  link.on.keep = ({ save }) => keeping(() => localStorage.setItem(key, save));
  const name = asked.has("watch") ? "" : (recall("name") ?? word("published-player"));
  const how = { main, files, code, name, kept, seed, players: players && Number(players), quick: asked.get("watch") === "quick" };
  const opened = engine.then(() => mine === visit && link.call("worker.play", how));
  opened.catch(() => {}); // it is awaited below
  const page = (await parts).table;
  if (mine !== visit) return;
  table = new TableFrame(link, "table", coverPart.querySelector(".table-slot"), (frame) => (frame.srcdoc = page));
  const [goesOn] = await Promise.all([opened, table.show(kit, opened)]);
  if (mine === visit) link.call("table.set_bots", { level: mine.level });
  mine.isWanted ||= goesOn;
  performance.mark("table");
}

async function follow() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const named = (name) => contents.games.find((game) => game.name === name);
  const isStudio = asked.has("studio") || asked.has("shared");
  const game = isStudio ? named(asked.get("studio")) : contents.is_site ? named(asked.get("play")) : contents.games[0];
  const mine = (visit = { game, isStudio, level: asked.get("bots") ?? (!asked.has("watch") && recall("bots") || "normal") });
  table?.close();
  studio.table?.close();
  setLanguage(isStudio ? contents.english ?? contents.language : contents.language);
  document.title = game && !isStudio ? game.book.title : contents.title;
  scrollTo(0, 0);
  draw();
  try {
    await (game && !isStudio ? openTable(mine, asked) : engine);
    if (isStudio && mine === visit) {
      const back = contents.is_site ? "All games" : `Play ${contents.title}`;
      history.replaceState(null, "", "#studio"); // a reload then opens the file that was open last
      await enterStudio(link, asked.has("shared") ? await fromLink(asked.get("shared")) : game, back);
    }
    [mine.isOpen, loading.trouble] = [true, ""];
  } catch (error) {
    loading.trouble ||= error.message;
  }
  draw();
}

const engine = startWorker(link, (share) => ((loading.share = share), draw())).catch((error) => {
  const isUnfetched = error instanceof Unfetched;
  loading.trouble = isUnfetched ? word("published-no-network", { host: error.message }) : `${word("published-failed")} (${error.message})`;
  throw error;
});
addEventListener("hashchange", follow);
follow();
performance.mark("book");
