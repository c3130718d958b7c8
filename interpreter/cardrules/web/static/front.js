// @ts-check
// The front page: a way back to your own table, the tables that are open, and for a host the games.

import { h, patch } from "./dom.js";
import { apart, languageChooser, problem } from "./fields.js";
import { finder } from "./finder.js";
import {
  attempt,
  chosenGame,
  fetchChoices,
  fetchOffer,
  isSettingUp,
  order,
  page,
  party,
  problemAt,
  restoreFiles,
} from "./order.js";
import { ask, ROOT, recall, remember } from "./server.js";
import { ownFiles, setup } from "./setup.js";
import { tables } from "./tables.js";
import { listed, setLanguage, word } from "./words.js";

const LOOK_EVERY = 2000;

page.draw = () =>
  patch(document.getElementById("page"), h("main.sheet", null, page.welcome ? content() : problem(problemAt("page"))));

function content() {
  const heading = [
    h(
      "div.top",
      null,
      isSettingUp() && allGames(),
      languageChooser(page.languages, () => attempt("page", translate)),
    ),
    h("h1", null, word("lobby-welcome")),
    problem(problemAt("page")),
  ];
  if (!page.welcome.preset) return [heading, tables(), guestsNote()];
  const comers = party().length > 0 && h("p", null, word("lobby-party-comes", { players: listed(party().map(apart)) }));
  if (!page.offer) return [heading, comers, tables(), h("p", { role: "status" }, word("lobby-fetching"))];
  if (isSettingUp()) return [heading, comers, page.welcome.preset.game && tables(), setup(chosenGame()), ownFiles()];
  return [heading, comers, tables(), ownFiles(), finder()];
}

const allGames = () => h("button.small", { onclick: () => history.back() }, word("lobby-all-games"));

function guestsNote() {
  const { waiting, expired } = page.welcome;
  const note = expired ? "lobby-expired" : waiting ? !waiting.length && "lobby-no-tables" : "lobby-ask-for-link";
  return note && h("p.box", { role: "status" }, word(note));
}

async function fetchWords() {
  const { language, languages } = await ask("api/words");
  setLanguage(language);
  page.languages = languages;
}

async function translate() {
  await fetchWords();
  page.draw();
  if (page.offer) await fetchOffer();
  if (chosenGame()) await fetchChoices();
}

/** A host who scans the guests' code stays a host. */
async function takeKey() {
  if (!/^#[\w-]+$/.test(location.hash)) return;
  const key = location.hash.slice(1);
  history.replaceState(null, "", ROOT);
  if (!(recall("key") && (await ask("api/welcome")).preset)) remember("key", key);
}

async function look() {
  if (!document.hidden) page.welcome = await ask("api/welcome").catch(() => page.welcome);
  page.draw();
  setTimeout(look, LOOK_EVERY);
}

async function start() {
  await takeKey();
  [page.welcome] = await Promise.all([ask("api/welcome"), fetchWords()]);
  setTimeout(look, LOOK_EVERY);
  const { preset } = page.welcome;
  if (!preset) return;
  page.draw();
  await restoreFiles();
  const before = history.state?.order; // the page has been reloaded
  if (before && page.offer.games.some(({ id }) => id === before.game)) {
    Object.assign(order, before);
    return fetchChoices();
  }
  if (page.after || !preset.game) return history.replaceState(null, "");
  Object.assign(order, { game: preset.game, overlays: preset.overlays, players: preset.players });
  if (!history.state?.isSettingUp) history.pushState({ isSettingUp: true }, "");
  await fetchChoices(preset.options);
}

addEventListener("hashchange", () => location.reload());
addEventListener("popstate", page.draw);
attempt("page", start);
