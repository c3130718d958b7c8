// This page's visit to its table: the language, the link, and the screens that come instead of the board.

import { toast } from "./announce.js";
import { h } from "./dom.js";
import { lobby } from "./lobby.js";
import { ask, noteTable, recall, remember, ROOT, TABLE, tablePath, transport } from "./server.js";
import { cover } from "./standing.js";
import { state } from "./state.js";
import { chosenLanguage, language, setLanguage, word } from "./words.js";

const RETRY_AFTER = 2000;
const FINAL = [403, 404, 410];
let hadPlace = null;

const hasWords = () => "lobby-finding" in language().words;

/** `unpack` gets the kit, and `hear` every frame. */
export async function joinTable(unpack, hear) {
  let kit;
  try {
    kit = await transport.kit(chosenLanguage());
  } catch (error) {
    if (error.status === 404) noteTable(null);
    if (transport.isServed) {
      if (!hasWords()) await ask("api/words").then(({ language }) => setLanguage(language), () => {});
      if (!FINAL.includes(error.status)) setTimeout(joinTable, RETRY_AFTER, unpack, hear);
    }
    state.closed = error.message;
    return state.draw();
  }
  state.closed = "";
  setLanguage(kit.language);
  unpack(kit);
  const hearFirst = (frame) => {
    if (frame.type === "lost") return toast(word("lobby-lost"));
    if (frame.type === "table" && transport.isServed) follow(frame, kit.title);
    hear(frame);
  };
  state.send = transport.connect(hearFirst, (linked) => ((state.linked = linked), linked || state.draw()));
  state.draw();
}

/** Keeps the front page's way back, and goes after a host who has opened another game. */
function follow({ mine, host, moved_to }, title) {
  const hasPlace = (host || mine.length > 0) && !moved_to;
  if (hasPlace !== hadPlace) noteTable((hadPlace = hasPlace) && title);
  if (!moved_to) return;
  if (recall(TABLE) && !recall(moved_to)) remember(moved_to, recall(TABLE));
  location.replace(tablePath(moved_to));
}

/** Null when the board is to be shown. */
export function insteadOfBoard() {
  if (state.closed) return closed();
  if (state.roster?.started === false) return lobby();
  if (state.frame) return cover();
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
