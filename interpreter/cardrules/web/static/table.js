// @ts-check
// A table's page: fetches the game's drawings, joins the table, and draws whatever the table sends.

/** @import { Kit } from "./types.js" */
import { board } from "./board.js";
import { patch, svgUrl } from "./dom.js";
import { fit } from "./fit.js";
import { keepFocus } from "./keys.js";
import { drawPanel } from "./panel.js";
import { hearOfGame } from "./scenes.js";
import { state } from "./state.js";
import { insteadOfBoard, joinTable, warning } from "./visit.js";

const loaded = []; // ahead of time, so that a card in a race appears at once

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
  if (frame.started === false) state.scene = null;
  if (frame.type === "closed") state.closed = frame.text;
  state.draw();
}

/** @param {Kit} kit */
function unpack(kit) {
  state.kit = kit;
  kit.cards.forEach((face, place) => {
    const url = svgUrl(face.svg);
    state.faces.set(face.id, { ...face, place, url });
    loaded.push(Object.assign(new Image(), { src: url }));
  });
  document.title = `${kit.title} – cardrules`;
}

addEventListener("resize", () => state.draw());
joinTable(unpack, hear);
