// A table's page: fetches the game's drawings, joins the table, and draws whatever the server says.

import { board } from "./board.js";
import { patch, svgUrl } from "./dom.js";
import { fit } from "./fit.js";
import { keepFocus } from "./keys.js";
import { drawPanel } from "./panel.js";
import { hearOfGame } from "./staging.js";
import { state } from "./state.js";
import { insteadOfBoard, joinTable, warning } from "./visit.js";

state.draw = () => {
  if (!state.linked && state.draft?.awaits) state.draft = null; // its answer will never come
  patch(document.getElementById("page"), insteadOfBoard() ?? board(), warning());
  drawPanel();
  fit();
  keepFocus();
};

function hear(frame) {
  if (hearOfGame(frame)) return;
  if (state.on[frame.type]) return state.on[frame.type](frame);
  if (frame.type === "table") state.roster = frame;
  if (frame.type === "closed") state.closed = frame.text;
  state.draw();
}

function unpack(kit) {
  state.kit = { ...kit, backUrl: svgUrl(kit.back) };
  kit.cards.forEach((face, place) => {
    const url = svgUrl(face.svg);
    // Loaded ahead, so that a card in a race appears at once.
    state.cards.set(face.id, { ...face, place, url, tileUrl: face.tile ? svgUrl(face.tile) : null, loaded: Object.assign(new Image(), { src: url }) });
  });
  document.title = `${kit.title} – cardrules`;
}

addEventListener("resize", state.draw);
joinTable(unpack, hear);
