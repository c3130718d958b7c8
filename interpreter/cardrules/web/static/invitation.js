// The table's link, to scan or to copy.

import { h } from "./dom.js";
import { smallButton } from "./seats.js";
import { transport } from "./server.js";
import { state } from "./state.js";
import { word } from "./words.js";

const SAID_FOR = 3000;
let said = null; // on the button itself, since a toast would lie behind a dialog

function say(name) {
  said = name;
  state.draw();
  if (name) setTimeout(say, SAID_FOR, null);
}

export function invitation(tag) {
  if (!transport.isServed) return null;
  const { link, qr, shared } = state.kit.invitation;
  const copy = () => navigator.clipboard.writeText(link).then(() => say("lobby-copied"), () => say("lobby-not-copied"));
  const [before, after] = word("lobby-not-shared", { flag: "\0" }).split("\0");
  return h(
    tag,
    null,
    h("h2", null, word("lobby-invite")),
    shared
      ? h("img", { src: qr, alt: word("lobby-code") })
      : h("p", null, before, h("code", { dir: "ltr" }, "--host 0.0.0.0"), after),
    h("p.link", { dir: "ltr" }, link),
    navigator.clipboard && smallButton(word(said ?? "lobby-copy"), copy, { "aria-live": "polite" }),
  );
}
