// A table's page: fetches the game's drawings, joins the table, and draws whatever the server says.

import { toast } from "./announce.js";
import { board } from "./board.js";
import { patch, svgUrl } from "./dom.js";
import { keepFocus } from "./keys.js";
import { drawPanel } from "./panel.js";
import { clearStage, stage } from "./staging.js";
import { state } from "./state.js";
import { insteadOfBoard, joinTable, warning } from "./visit.js";

state.draw = () => {
  patch(document.getElementById("page"), insteadOfBoard() ?? board(), warning());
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
joinTable(unpack, hear);
