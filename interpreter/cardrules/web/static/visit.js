// This page's visit to its table: the language, the link, and the screens that come instead of the board.

import { toast } from "./announce.js";
import { h } from "./dom.js";
import { lobby } from "./lobby.js";
import { ROOT, transport } from "./server.js";
import { state } from "./state.js";
import { chosenLanguage, setLanguage, word } from "./words.js";

/** `unpack` gets the kit, and `hear` every frame. */
export async function joinTable(unpack, hear) {
  state.on.lost = () => toast(word("lobby-lost"));
  try {
    const kit = await transport.kit(chosenLanguage());
    setLanguage(kit.language);
    unpack(kit);
    state.send = transport.connect(hear, (linked) => ((state.linked = linked), linked || state.draw()));
  } catch (error) {
    state.closed = error.message;
  }
  state.draw();
}

/** Null when the board is to be shown. */
export function insteadOfBoard() {
  if (state.closed)
    return h("main.sheet", null, h("p.box", { role: "alert" }, state.closed), h("a.button", { href: ROOT }, "To the front page"));
  if (state.roster?.started === false) return lobby();
  return state.frame ? null : h("main.sheet", null, h("p", { role: "status" }, "Finding the table…"));
}

export function warning() {
  const text = !state.linked ? "The link is down. Trying again…" : state.roster?.unsaved && "The server cannot save this game.";
  return text && h("p.warning", { role: "alert" }, text);
}
