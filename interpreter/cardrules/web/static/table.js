// A table's page: fetches the game's drawings, joins the table, and draws whatever the server says.

import { toast } from "./announce.js";
import { board } from "./board.js";
import { h, patch, svgUrl } from "./dom.js";
import { keepFocus } from "./keys.js";
import { lobby } from "./lobby.js";
import { drawPanel } from "./panel.js";
import { ask, connect } from "./server.js";
import { clearStage, stage } from "./staging.js";
import { state } from "./state.js";

function content() {
  if (state.closed)
    return h(
      "main.sheet",
      null,
      h("p.box", { role: "alert" }, state.closed),
      h("a.button", { href: "/" }, "To the front page"),
    );
  if (state.roster?.started === false) return lobby();
  return state.frame ? board() : h("main.sheet", null, h("p", { role: "status" }, "Finding the table…"));
}

state.draw = () => {
  const warning = !state.linked
    ? "The link is down. Trying again…"
    : state.roster?.unsaved && "The server cannot save this game.";
  patch(document.getElementById("page"), content(), warning && h("p.warning", { role: "alert" }, warning));
  drawPanel();
  if (state.roster?.reading.includes(state.roster.seat) && state.wasPartway && !state.frame?.isPartway) state.send({ type: "ready" });
  state.wasPartway = state.frame?.isPartway;
  keepFocus();
};

function hear(frame) {
  if (frame.type === "game") return stage(frame);
  if (frame.type === "refused") return toast(frame.text);
  if (frame.type === "late") return toast("Too late. No harm done.");
  if (state.on[frame.type]) return state.on[frame.type](frame);
  if (frame.type === "table") state.roster = frame;
  if (frame.started === false) clearStage();
  if (frame.type === "closed") state.closed = frame.text;
  state.draw();
}

function unpack(kit) {
  state.kit = { ...kit, backUrl: svgUrl(kit.back) };
  kit.cards.forEach((face, place) => {
    const url = svgUrl(face.svg);
    // Loaded ahead, so that a card in a race appears at once.
    state.cards.set(face.id, { ...face, place, url, loaded: Object.assign(new Image(), { src: url }) });
  });
  document.title = `${kit.title} – cardrules`;
}

addEventListener("resize", state.draw);
try {
  state.draw();
  unpack(await ask(`/api/tables/${state.table}`));
  state.send = connect(state.table, hear, (linked) => ((state.linked = linked), linked || state.draw()));
} catch (error) {
  state.closed = error.message;
  state.draw();
}
