// This page's visit to its table: the language, the link, and the screens that come instead of the board.

import { toast } from "./announce.js";
import { h } from "./dom.js";
import { lobby } from "./lobby.js";
import { ask, forgetTable, noteTable, recall, remember, ROOT, TABLE, tablePath, transport } from "./server.js";
import { cover } from "./standing.js";
import { state } from "./state.js";
import { chosenLanguage, language, setLanguage, word } from "./words.js";

const RETRY_AFTER = 2000;
const FINAL = [403, 404, 410];
let hadPlace = null;
let lastChange = Infinity; // a page that has just come is told none

const hasWords = () => "lobby-finding" in language().words;

/** `unpack` gets the kit, and `hear` every frame. */
export async function joinTable(unpack, hear) {
  let kit;
  try {
    kit = await transport.kit(chosenLanguage());
  } catch (error) {
    if (error.status === 404) forgetTable(TABLE);
    if (transport.isServed) {
      if (!hasWords()) await ask("api/words").then(({ language }) => setLanguage(language), () => {});
      if (!FINAL.includes(error.status)) setTimeout(joinTable, RETRY_AFTER, unpack, hear);
    }
    state.closed = error.message;
    return state.draw();
  }
  state.closed = "";
  if (transport.isServed) remember("visited", TABLE);
  setLanguage(kit.language);
  unpack(kit);
  const hearFirst = (frame) => {
    if (frame.type === "lost") return toast(word("lobby-lost"));
    if (frame.type === "table" && transport.isServed) follow(frame, kit.title);
    if (frame.type === "table") tellChanges(frame);
    hear(frame);
  };
  state.send = transport.connect(hearFirst, (linked) => ((state.linked = linked), linked || state.draw()));
  state.draw();
}

/** Keeps the front page's way back, and goes after a host who has opened another game. */
function follow({ mine, host, moved_to, name }, title) {
  const hasPlace = (host || mine.length > 0) && !moved_to;
  if (hasPlace !== hadPlace) hasPlace ? noteTable(title, name) : forgetTable(TABLE);
  hadPlace = hasPlace;
  if (!moved_to) return;
  if (recall(TABLE) && !recall(moved_to)) remember(moved_to, recall(TABLE));
  location.replace(tablePath(moved_to));
}

/** Who has come or gone. The list of players keeps these lines. */
function tellChanges({ changes }) {
  const fresh = changes.filter(([number]) => number > lastChange);
  if (fresh.length) toast(fresh.map(([, text]) => text).join(" "));
  lastChange = changes.at(-1)?.[0] ?? 0;
}

/** Null when the board is to be shown. */
export function insteadOfBoard() {
  if (state.closed) return closed();
  if (state.roster?.started === false) return lobby();
  if (state.scene) return cover();
  return h("main.sheet", null, h("p", { role: "status" }, hasWords() ? word("lobby-finding") : "…"));
}

const closed = () =>
  h(
    "main.sheet.lobby",
    null,
    h("p.box", { role: "alert", dir: "auto" }, state.closed),
    hasWords() &&
      h(
        "div.buttons",
        null,
        h("button", { onclick: () => location.reload() }, word("lobby-try-again")),
        transport.isServed && h("a.button", { href: ROOT }, word("lobby-front-page")),
      ),
  );

export function warning() {
  const name = !state.linked ? "lobby-link-down" : state.roster?.unsaved && "lobby-unsaved";
  return name && !state.closed && h("p.warning", { role: "alert" }, word(name));
}
